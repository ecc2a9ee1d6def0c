// Draws a face with another expression than its usual, ready one. Each drawing in art/faces marks
// the two groups that are replaced, and says where they are:
//
//   <g data-eyes="x y size">   the centre and diameter of the left eye
//   <g data-mouth="x y size">  the middle of the upper lip, and half the mouth's width

import { artUrl } from "../core/art.js";

/**
 * @typedef {"ready" | "pleased" | "worried" | "oops"} Expression
 * @typedef {{eye: string, mouth: string, extra: string}} Features An eye is drawn round the origin,
 *   10 across, with the nose to its right. A mouth hangs from the origin, and is 20 across.
 */

const INK = 'stroke="#3b2b2b"';

/** @type {Record<Exclude<Expression, "ready">, Features>} */
const FEATURES = {
  pleased: {
    eye: '<path d="M-6 3Q0-9 6 3" stroke-width="4"/>',
    mouth:
      '<path d="M-11-1Q0 2 11-1Q10 13 0 13T-11-1Z" fill="#a83a3e" stroke-width="2.5"/>' +
      '<path d="M-5 10Q0 4 5 10Q0 13-5 10Z" fill="#f4a3a8" stroke="none"/>',
    extra: '<path d="M87 3l3 8 8 3-8 3-3 8-3-8-8-3 8-3Z" fill="#ffd23f" stroke-width="2"/>',
  },
  worried: {
    eye:
      `<circle r="7.5" fill="#fff" ${INK} stroke-width="2"/>` +
      `<path d="M1-1h.1" ${INK} stroke-width="6"/><path d="M-8-10Q0-10 6-16" ${INK}/>`,
    mouth: '<path d="M-10 6q3-5 6.5-1.5t7 0t6.5 1.5" stroke-width="3"/>',
    extra: '<path d="M86 20Q99 39 86 41T86 20Z" fill="#8fdcf0" stroke-width="2.5"/>',
  },
  oops: {
    eye:
      '<path d="M-5-5 5 0-5 5" stroke-width="3.8"/>' +
      '<ellipse cx="-5" cy="13" rx="7" ry="4" fill="#f2606a" stroke="none" opacity=".75"/>',
    mouth: '<ellipse cy="6" rx="5.5" ry="6.5" fill="#a83a3e" stroke-width="2.5"/>',
    extra: '<path d="M80 13 83 3M87 18l8-7M90 26l8-1" stroke-width="3.5"/>',
  },
};

const GROUP = /(<g data-(eyes|mouth)="(\S+) (\S+) (\d+)"[^>]*>).*?(?=<\/g>)/g;

/** @param {string} svg @param {Features} features */
function redraw(svg, { eye, mouth, extra }) {
  const escaped = (/** @type {string} */ text) => text.replaceAll("#", "%23");
  const redrawn = svg.replace(GROUP, (_, tag, part, x, y, size) => {
    /** @param {string} drawing @param {number} left @param {number} flip */
    const place = (drawing, left, flip) =>
      `<g transform="matrix(${(flip * size) / 10} 0 0 ${size / 10} ${left} ${y})">${drawing}</g>`;
    const parts = part === "eyes" ? place(eye, x, 1) + place(eye, 100 - x, -1) : place(mouth, x, 1);
    return tag + escaped(parts);
  });
  return redrawn.replace("</svg>", `${escaped(extra)}</svg>`);
}

/** @type {Map<string, string>} */
const urls = new Map();

/**
 * Returns the URL of a face with an expression.
 * @param {string} face A drawing's name, such as "faces/fox". @param {Expression} expression
 */
export function expressionUrl(face, expression) {
  if (expression === "ready") return artUrl(face);
  const key = `${face} ${expression}`;
  const url = urls.get(key) ?? redraw(artUrl(face), FEATURES[expression]);
  urls.set(key, url);
  return url;
}
