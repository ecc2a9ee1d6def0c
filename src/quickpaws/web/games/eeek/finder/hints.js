// When a searcher gets each hint, and which part of the card the hint lights.

/** @import {Spot} from "../../../board/pictures.js" */

// The time spent on a card, in ms, after which each hint is due. The last hint shows the mouse.
export const HINTS_AFTER = [12_000, 22_000, 32_000];
export const SHOWN = HINTS_AFTER.length;
// A wrong touch brings the next hint this many ms nearer.
export const WRONG_TOUCH = 1500;

// The radius of each hint's circle of light, as a fraction of the card's width.
const RADII = [0.38, 0.23, 0.13];

/** Return the number of hints that are due. @param {number} ms */
export const hintsDue = (ms) => HINTS_AFTER.filter((after) => ms >= after).length;

/**
 * Return the circle that a hint lights. It holds the mouse's whole head, but only the last is
 * centred on it. The others lean towards the card's centre, so that little of them is off the card.
 * @param {Spot} spot @param {number} hint From 1 to `SHOWN`. @param {number} chance From 0 to 1.
 */
export function litCircle([x, y, head], hint, chance) {
  const radius = RADII[hint - 1];
  const away = hint === SHOWN ? 0 : 0.75 * (radius - head);
  const angle = Math.atan2(0.5 - y, 0.5 - x) + (chance - 0.5) * 2;
  return { x: x + away * Math.cos(angle), y: y + away * Math.sin(angle), radius };
}
