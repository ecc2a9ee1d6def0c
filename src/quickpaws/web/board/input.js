// Presses that are timed, and moving round a grid by keyboard.

import { timeOf } from "../core/events.js";
import { dialogIsOpen } from "../ui/dialog.js";

const LONGEST_TAP = 450; // A longer touch is a hand resting on the screen.

/** @param {number} down @param {number} up */
export const isTap = (down, up) => up - down < LONGEST_TAP;

/**
 * Call `press` with the moment that a finger or key goes down. One already down is never a press.
 * @param {HTMLElement} node @param {(at: number, event: Event) => void} press
 */
export function onPress(node, press) {
  let touched = false;
  node.toggleAttribute("data-timed", true);
  node.addEventListener("pointerdown", (event) => {
    touched = true;
    if (event.button === 0) press(timeOf(event), event);
  });
  node.addEventListener("keydown", (event) => {
    if (!activates(event)) return;
    event.preventDefault();
    if (!event.repeat) press(timeOf(event), event);
  });
  node.addEventListener("keyup", (event) => activates(event) && event.preventDefault());
  // A screen reader may click with neither a pointer nor a key.
  node.addEventListener("click", (event) => {
    if (!touched || (event.detail === 0 && !("pointerType" in event && event.pointerType))) {
      press(timeOf(event), event);
    }
    touched = false;
  });
}

/** Browsers make no click of a tap while another hand rests on the screen. @param {HTMLElement} root */
export function clickDespiteRestingHands(root) {
  /** @type {Map<number, number>} */
  const downAt = new Map();
  root.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "touch" && !event.isPrimary) {
      downAt.set(event.pointerId, timeOf(event));
    }
  });
  root.addEventListener("pointerup", (event) => {
    const { pointerId, target } = event;
    const at = downAt.get(pointerId);
    const button = target instanceof Element && target.closest("button");
    downAt.delete(pointerId);
    if (at && isTap(at, timeOf(event)) && button && !("timed" in button.dataset)) button.click();
  });
}

/** @param {KeyboardEvent} event */
const activates = (event) => event.key === "Enter" || event.key === " ";

/** The letter of a fresh key press meant for the game, in upper case. @param {KeyboardEvent} event */
export function letterOf(event) {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || dialogIsOpen()) return "";
  if (event.target instanceof HTMLInputElement) return "";
  // On a keyboard with no Latin letters, go by the key's place.
  return /^[a-z ]$/i.test(event.key)
    ? event.key.toUpperCase()
    : (/^Key(.)$/.exec(event.code)?.[1] ?? "");
}

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Let the arrow keys move the focus the way they point. @param {HTMLElement[]} cells */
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
 * Make a group of buttons one stop for the Tab key, and follow the arrows within it.
 * @param {HTMLElement} group @param {HTMLElement[]} cells
 * @returns {() => HTMLElement} The cell that Tab lands on.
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
