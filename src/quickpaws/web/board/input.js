// Input handling for boards: timestamped presses, and arrow-key navigation in a grid.

import { timeOf } from "../core/events.js";
import { dialogIsOpen } from "../ui/dialog.js";
import { actAtDown } from "../ui/taps.js";

/**
 * Calls `press` with the event's timestamp when a finger or key goes down on `node`. A finger or
 * key that was already down does not count. If `press` returns a function, that is called when a
 * short press ends, which for a key is at once.
 * @param {HTMLElement} node @param {import("../ui/taps.js").TimedHandler} press
 */
export function onPress(node, press) {
  /** @param {Event} event */
  function pressAndLift(event) {
    const onLift = press(timeOf(event), event);
    if (typeof onLift === "function") onLift(timeOf(event));
  }
  actAtDown(node, press);
  node.addEventListener("keydown", (event) => {
    if (!activates(event)) return;
    event.preventDefault();
    if (!event.repeat) pressAndLift(event);
  });
  node.addEventListener("keyup", (event) => activates(event) && event.preventDefault());
  // Only a screen reader's click gets here, since ui/taps.js cancels a pointer's.
  node.addEventListener("click", pressAndLift);
}

/** @param {KeyboardEvent} event */
const activates = (event) => event.key === "Enter" || event.key === " ";

/**
 * Returns the upper-case letter of a key press, or "" if the game should ignore the press: a
 * repeat, a shortcut, or typing in a dialog or text field.
 * @param {KeyboardEvent} event
 */
export function letterOf(event) {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || dialogIsOpen()) return "";
  if (event.target instanceof HTMLInputElement) return "";
  // On a keyboard with no Latin letters, use the key's physical position (`event.code`).
  return /^[a-z ]$/i.test(event.key)
    ? event.key.toUpperCase()
    : (/^Key(.)$/.exec(event.code)?.[1] ?? "");
}

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Makes each arrow key move the focus to the nearest cell in that direction.
 * @param {HTMLElement[]} cells
 */
export function followArrows(cells) {
  for (const from of cells) {
    from.addEventListener("keydown", (event) => {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      const [x, y] = ARROWS[event.key];
      const along = (/** @type {HTMLElement} */ cell) =>
        (cell.offsetLeft - from.offsetLeft) * x + (cell.offsetTop - from.offsetTop) * y;
      const inLine = cells.filter((cell) =>
        x ? cell.offsetTop === from.offsetTop : cell.offsetLeft === from.offsetLeft,
      );
      const ahead = inLine.filter((cell) => along(cell) > 0);
      ahead.sort((one, other) => along(one) - along(other))[0]?.focus();
    });
  }
}

/**
 * Makes a group of buttons a single Tab stop, with arrow-key navigation inside the group.
 * @param {HTMLElement} group @param {HTMLElement[]} cells
 * @returns {() => HTMLElement} A function that returns the cell that is the current Tab stop.
 */
export function arrowKeys(group, cells, stop = cells[0]) {
  for (const cell of cells) cell.tabIndex = cell === stop ? 0 : -1;
  group.addEventListener("focusin", ({ target }) => {
    stop.tabIndex = -1;
    stop = cells.find((cell) => cell === target) ?? stop;
    stop.tabIndex = 0;
  });
  followArrows(cells);
  return () => stop;
}
