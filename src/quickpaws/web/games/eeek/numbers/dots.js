// Draws a number up to 20 as dots in pairs, so that a child can see whether it is odd or even.

import { svgUrl } from "../../../core/art.js";
import { h } from "../../../core/dom.js";

/** The highest number that is shown as dots. */
export const MOST_DOTS = 20;
// The distance between two dots' centres, and the extra space between two stacks.
const [PITCH, GAP] = [10, 3];

/**
 * Return the picture's size, and the centre of each pair's first dot. Pairs are stacked from the
 * bottom, and an odd number's last pair is `single`.
 * @param {number} number
 * @param {number} rows The pairs in a full stack.
 */
export function placeDots(number, rows) {
  const pairs = Array.from({ length: Math.ceil(number / 2) }, (_, pair) => ({
    x: Math.floor(pair / rows) * (2 * PITCH + GAP) + PITCH / 2,
    y: (rows - (pair % rows) - 0.5) * PITCH,
    single: 2 * pair + 1 === number,
  }));
  const stacks = Math.ceil(pairs.length / rows);
  return { pairs, width: stacks * (2 * PITCH + GAP) - GAP, height: rows * PITCH };
}

/**
 * Return a decorative image of `number` dots. Give it a height in CSS, which is that of a full
 * stack, so that every number has dots of the same size. As on the die's face for "odd", the dot
 * with no partner is orange and has an empty place beside it.
 * @param {number} number From 1 to `MOST_DOTS`.
 * @param {number} [rows] The pairs in a full stack. By default, a second stack starts after ten.
 */
export function pairedDots(number, rows = 5) {
  const { pairs, width, height } = placeDots(number, rows);
  const shapes = pairs.map(({ x, y, single }) =>
    single
      ? `<circle cx="${x}" cy="${y}" r="4.1" fill="#f59331" stroke="#3b2b2b"/><circle cx="${x + PITCH}" cy="${y}" r="3.4" fill="none" stroke="#8d7f7a" stroke-width=".6" stroke-dasharray="1.3"/>`
      : `<path d="M${x} ${y}h${PITCH}" stroke="#b5dcff" stroke-width="9.4"/><path d="M${x} ${y}h.01M${x + PITCH} ${y}h.01" stroke="#1c5fb0" stroke-width="7.4"/>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" stroke-linecap="round">${shapes.join("")}</svg>`;
  return h("img", { class: "numbers-dots", src: svgUrl(svg), alt: "", draggable: "false" });
}
