// Guards against double taps: a control that appears under a finger ignores the second tap, which
// was meant for the previous control. This applies on every page, to all controls except the race
// buttons, which have `data-timed`.

import { scaled } from "../core/motion.js";

/**
 * @typedef {object} Tap
 * @property {number} x
 * @property {number} y
 * @property {number} at
 * @property {Set<Element>} known The controls near the tap that were already active, and so are not
 *   blocked.
 */

const CONTROLS = "button:not([data-timed]), a, input, select, textarea, summary, dialog";
// The distance in pixels within which a second tap counts as being in the same place.
const TAP_RADIUS = 24;
const DOUBLE_TAP = 500;
// The longest time, in milliseconds, for which a control ignores taps.
const LONGEST_REFUSAL = 1500;
// For `holdBack`: the minimum delay, the required pause in tapping, and the maximum delay, in ms.
const [LEAST_HOLD, STILLNESS, LONGEST_HOLD] = [2000, 1000, 8000];

/** @type {Tap[]} */
let taps = [];
/** @type {Map<Element, number>} The time at which each blocked control began to ignore taps. */
let refusing = new Map();
let lastTapAt = -Infinity;
let nextFrame = 0;
let scrolledTo = 0; // The page's `scrollY` at the last check for new controls.

/** @param {{x: number, y: number}} place */
function controlsAround({ x, y }) {
  const reachable = document.querySelector("dialog[open]") ?? document;
  return [...document.querySelectorAll(CONTROLS)].filter((control) => {
    const { left, right, top, bottom, width } = control.getBoundingClientRect();
    return (
      width > 0 &&
      Math.max(left - x, x - right, top - y, y - bottom) <= TAP_RADIUS &&
      reachable.contains(control) &&
      !control.closest("[aria-hidden=true]") &&
      getComputedStyle(control).visibility === "visible"
    );
  });
}

/**
 * Sets `data-too-soon` on each control that has just appeared near a recent tap. Runs on every
 * animation frame while any tap is recent.
 */
function markNewControls() {
  const now = performance.now();
  const before = refusing;
  scrolledTo = scrollY;
  taps = taps.filter(({ at }) => now - at < scaled(DOUBLE_TAP));
  refusing = new Map();
  for (const tap of taps) {
    for (const control of controlsAround(tap).filter((one) => !tap.known.has(one))) {
      const since = before.get(control) ?? now;
      if (now - since < scaled(LONGEST_REFUSAL)) refusing.set(control, since);
      else tap.known.add(control);
    }
  }
  for (const control of [...before.keys(), ...refusing.keys()]) {
    control.toggleAttribute("data-too-soon", refusing.has(control));
  }
  cancelAnimationFrame(nextFrame);
  if (taps.length) nextFrame = requestAnimationFrame(markNewControls);
}

/** @param {{x: number, y: number}} place */
function noteTap({ x, y }) {
  // Forget earlier taps if the page has just scrolled. A screen reader scrolls to a control and
  // taps it at once, which is not a double tap.
  if (scrollY !== scrolledTo) taps = [];
  markNewControls();
  lastTapAt = performance.now();
  const known = new Set(controlsAround({ x, y }).filter((control) => !refusing.has(control)));
  taps.push({ x, y, at: lastTapAt, known });
  markNewControls();
}

/**
 * Records Enter or Space on a button as a tap at the button's centre.
 * @param {KeyboardEvent} event
 */
function noteKey({ key, target }) {
  if ((key !== "Enter" && key !== " ") || !(target instanceof HTMLButtonElement)) return;
  const { left, top, width, height } = target.getBoundingClientRect();
  noteTap({ x: left + width / 2, y: top + height / 2 });
}

/**
 * Cancels a click on a control that is ignoring taps. CSS already blocks most pointer clicks, so
 * this catches keyboard clicks and taps on a new dialog's backdrop.
 * @param {Event} event
 */
function refuseClick(event) {
  const target = /** @type {Element} */ (event.target);
  if (!refusing.has(target.closest("button, a") ?? target)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardSecondTaps() {
  // Listen in the bubbling phase, so that a race press is handled before the slow layout reads.
  addEventListener("pointerdown", noteTap);
  addEventListener("keydown", noteKey);
  addEventListener("click", refuseClick, { capture: true });
}

/**
 * Hides the buttons inside `node` for a short time, and until the tapping has stopped. Used on the
 * screen that ends a game, when players may still be tapping anywhere.
 * @param {Element} node
 */
export function holdBack(node) {
  const shownAt = performance.now();
  function check() {
    const still = Math.max(shownAt + scaled(LEAST_HOLD), lastTapAt + scaled(STILLNESS));
    const left = Math.min(still, shownAt + scaled(LONGEST_HOLD)) - performance.now();
    node.toggleAttribute("data-held-back", left > 0);
    if (left > 0) setTimeout(check, left);
  }
  check();
}
