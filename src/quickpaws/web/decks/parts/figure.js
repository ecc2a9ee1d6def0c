// A picture with writing on it, 200 across. The writing is in the page, since an image cannot use
// the page's font, and so a teacher's words are never anything but text.

import { svgUrl } from "../../core/art.js";
import { h, loadStyles, patch } from "../../core/dom.js";

/**
 * @typedef {object} Writing One line, placed by its middle.
 * @property {string} text
 * @property {number} size
 * @property {number} [x]
 * @property {number} [y]
 * @property {string} [fill]
 * @property {number} [squeeze] Below 1, it makes the letters narrower.
 */

export const INK = "#3b2b2b";
const SVG = "http://www.w3.org/2000/svg";
const MIDDLE_TO_BASELINE = 0.35;

export const figureStyles = () => loadStyles("decks/parts/figure.css");

/** @param {string} src */
export const image = (src) => h("img", { src, alt: "", draggable: "false" });

/** Shapes of our own, with the outline that the animals have. @param {string} shapes */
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

/** A die before it is rolled, in the colours of the animals' die at that place. @param {number} die @param {string} shapes */
export function blankDie(die, shapes = "") {
  const [edge, top] = DIE_COLOURS[die];
  return drawing(
    `<g stroke-width="7"><rect x="12" y="16" width="176" height="174" rx="38" fill="${edge}"/><rect x="12" y="10" width="176" height="160" rx="38" fill="${top}"/></g>${shapes}`,
  );
}

/** Put shapes that are drawn round (0, 0) somewhere. @param {number} x @param {number} y @param {number} scale @param {string} shapes */
export const placed = (x, y, scale, shapes, turn = 0) =>
  `<g transform="translate(${x} ${y})scale(${scale})rotate(${turn})" stroke-width="${4.5 / scale}">${shapes}</g>`;
