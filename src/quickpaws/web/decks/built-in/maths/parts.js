// Small pieces of SVG that several maths decks share. Each is centred on (0, 0).

import { INK } from "../../parts/figure.js";

/** Path data for each arithmetic sign, about 60 units wide. @type {Record<string, string>} */
export const STROKES = {
  plus: "M-30 0H30M0-30V30",
  minus: "M-30 0H30",
  times: "M-23-23 23 23M23-23-23 23",
  equals: "M-26-18H26M-26 18H26",
};

/**
 * Returns SVG for a thick, outlined arithmetic sign, in the style of a fridge magnet.
 * @param {string} strokes @param {string} colour
 */
export const chunky = (strokes, colour) =>
  `<path d="${strokes}" stroke-width="26"/><path d="${strokes}" stroke="${colour}" stroke-width="18"/>`;

/**
 * Returns SVG for an arithmetic sign in plain ink, which stays clear on a small tile.
 * @param {string} name @param {number} width The line's width, before scaling.
 */
export const inked = (name, width) => `<path d="${STROKES[name]}" stroke-width="${width}"/>`;

/**
 * Returns the x and y of a point on a circle.
 * @param {number} radius
 * @param {number} turns The angle as a fraction of a full turn, clockwise from the top.
 */
export function onCircle(radius, turns) {
  const angle = 2 * Math.PI * turns;
  return [Math.sin(angle), -Math.cos(angle)].map((by) => Number((radius * by).toFixed(1)));
}

const eye = (/** @type {number} */ x) =>
  `<ellipse cx="${x}" cy="-5" rx="5.2" ry="6.4" fill="${INK}" stroke="none"/><path d="M${x - 1.6}-7.4h.1" stroke="#fff" stroke-width="4"/>`;

export const EYES = eye(-12) + eye(12);
export const SMILE = `<path d="M-10 9Q0 19 10 9" stroke-width="4"/>`;
