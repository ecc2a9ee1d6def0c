// Draws a "figure": an image with text over it, in a 200 by 200 coordinate space. The text is a
// separate inline SVG, because an <img> cannot use the page's font. This also ensures that a custom
// deck's words are never parsed as markup.

import { svgUrl } from "../../core/art.js";
import { h, patch } from "../../core/dom.js";

/**
 * @typedef {object} Writing One line of text, centred on (x, y).
 * @property {string} text
 * @property {number} size
 * @property {number} [x]
 * @property {number} [y]
 * @property {string} [fill]
 * @property {number} [squeeze] The horizontal scale. A value below 1 makes the letters narrower.
 */

export const INK = "#3b2b2b";
const SVG = "http://www.w3.org/2000/svg";
const MIDDLE_TO_BASELINE = 0.35;

/** @param {string} src */
export const image = (src) => h("img", { src, alt: "", draggable: "false" });

/**
 * Returns an <img> of trusted SVG markup, outlined in the same style as the animal drawings.
 * @param {string} shapes
 */
export const drawing = (shapes) =>
  image(
    svgUrl(
      `<svg xmlns="${SVG}" viewBox="0 0 200 200" fill="none" stroke="${INK}" stroke-width="4" stroke-linejoin="round" stroke-linecap="round">${shapes}</svg>`,
    ),
  );

/** @param {HTMLElement | null} picture @param {Writing[]} lines */
export function figure(picture, lines = []) {
  const writing = document.createElementNS(SVG, "svg");
  patch(writing, { viewBox: "0 0 200 200" });
  for (const { text, size, x = 100, y = 100, fill = INK, squeeze = 1 } of lines) {
    const line = writing.appendChild(document.createElementNS(SVG, "text"));
    const transform = `translate(${x} ${y + size * MIDDLE_TO_BASELINE})scale(${squeeze} 1)`;
    patch(line, { transform, fill, "font-size": size });
    line.textContent = text;
  }
  return h("span", { class: "art figure", "aria-hidden": true }, picture, lines[0] && writing);
}

const DIE_COLOURS = [
  ["#f2b04c", "#fff0cf"],
  ["#5db4ee", "#e2f3ff"],
  ["#6cc65c", "#e6f8df"],
];

/**
 * Draws a die that has not been rolled, in the colours of the animal deck's die with that index.
 * @param {number} die @param {string} shapes
 */
export function blankDie(die, shapes = "") {
  const [edge, top] = DIE_COLOURS[die];
  return drawing(
    `<g stroke-width="7"><rect x="12" y="16" width="176" height="174" rx="38" fill="${edge}"/><rect x="12" y="10" width="176" height="160" rx="38" fill="${top}"/></g>${shapes}`,
  );
}

/**
 * Wraps SVG that is centred on (0, 0) in a group that moves, scales and rotates it.
 * @param {number} x @param {number} y @param {number} scale @param {string} shapes
 */
export const placed = (x, y, scale, shapes, turn = 0) =>
  `<g transform="translate(${x} ${y})scale(${scale})rotate(${turn})" stroke-width="${4.5 / scale}">${shapes}</g>`;
