// A control that turns up under a finger does not take the tap that was meant for the last one.
// This holds on every page, for every control but those of a race, which have `data-timed`.

import { scaled } from "../core/motion.js";

/**
 * @typedef {object} Tap
 * @property {number} x
 * @property {number} y
 * @property {number} at
 * @property {Set<Element>} known The controls round it that were already taking taps.
 */

const CONTROLS = "button:not([data-timed]), a, input, select, textarea, summary, dialog";
const FINGER = 24; // Pixels by which a second tap may miss the first.
const DOUBLE_TAP = 500;
const LONGEST_REFUSAL = 1500; // After refusing taps for this long, a control takes them.
// For `holdBack`.
const [LEAST_HOLD, STILLNESS, LONGEST_HOLD] = [2000, 1000, 8000];

/** @type {Tap[]} */
let taps = [];
/** @type {Map<Element, number>} Since when each control has refused taps. */
let refusing = new Map();
let lastTapAt = -Infinity;
let nextFrame = 0;
let scrolledTo = 0; // As of the last frame.

/** @param {{x: number, y: number}} place */
function controlsAround({ x, y }) {
  const reachable = document.querySelector("dialog[open]") ?? document;
  return [...document.querySelectorAll(CONTROLS)].filter((control) => {
    const { left, right, top, bottom, width } = control.getBoundingClientRect();
    return (
      width > 0 &&
      Math.max(left - x, x - right, top - y, y - bottom) <= FINGER &&
      reachable.contains(control) &&
      !control.closest("[aria-hidden=true]") &&
      getComputedStyle(control).visibility === "visible"
    );
  });
}

/** Mark each control that has newly appeared near a recent tap. Runs every frame while there is one. */
function markNewcomers() {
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
  if (taps.length) nextFrame = requestAnimationFrame(markNewcomers);
}

/** @param {{x: number, y: number}} place */
function noteTap({ x, y }) {
  // A screen reader scrolls to a control and taps it at once. That is not a second tap.
  if (scrollY !== scrolledTo) taps = [];
  markNewcomers();
  lastTapAt = performance.now();
  const known = new Set(controlsAround({ x, y }).filter((control) => !refusing.has(control)));
  taps.push({ x, y, at: lastTapAt, known });
  markNewcomers();
}

/** A key taps the middle of whatever has the focus. @param {KeyboardEvent} event */
function noteKey({ key, target }) {
  if ((key !== "Enter" && key !== " ") || !(target instanceof HTMLButtonElement)) return;
  const { left, top, width, height } = target.getBoundingClientRect();
  noteTap({ x: left + width / 2, y: top + height / 2 });
}

/** Styles keep a finger off a marked control. This stops a key, and a tap beside a new dialog. @param {Event} event */
function refuseClick(event) {
  const target = /** @type {Element} */ (event.target);
  if (!refusing.has(target.closest("button, a") ?? target)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardSecondTaps() {
  // As these bubble, so that a race has had its press before anything is measured.
  addEventListener("pointerdown", noteTap);
  addEventListener("keydown", noteKey);
  addEventListener("click", refuseClick, { capture: true });
}

/**
 * For a screen that ends a game, when fingers may be drumming anywhere: hide the buttons inside
 * `node` until it has been seen and the tapping has stopped.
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
