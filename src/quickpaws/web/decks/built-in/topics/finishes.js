// Paints shapes as wood, metal or glass. Each finish is a pattern of light and dark, so that it can
// be told in grey too: wood has a grain, metal has bright bands, and the backdrop shows through glass.

import { INK } from "../../parts/figure.js";
import { flat, line, oval } from "./marks.js";

/** Every tile has the same stripes behind its thing. Only glass lets them show through. */
export const BACKDROP = `<clipPath id="b"><path d="${oval(100, 100, 94)}"/></clipPath><g clip-path="url(#b)">${flat("M0 0H200V200H0Z", "#f8f4f4")}${line("M0 16H200M0 44H200M0 72H200M0 100H200M0 128H200M0 156H200M0 184H200", "#d8d3e4", 14)}</g>`;

const GRAIN =
  "M0 4Q20 0 40 4T80 4M0 13Q14 15 26 12Q42 6 58 12Q68 15 80 13M0 24Q14 21 26 25Q42 31 58 25Q68 22 80 24M33 18.5Q42 13 51 18.5Q42 24 33 18.5M0 33Q20 37 40 35T80 33";

/**
 * Returns the paints of one kind of wood. Its grain runs `ACROSS` or `UPRIGHT`.
 * @param {string} colour @param {string} grain
 */
export const timber = (colour, grain) =>
  `<pattern id="across" width="80" height="40" patternUnits="userSpaceOnUse">${flat("M-1-1H81V41H-1Z", colour)}<path d="${GRAIN}" fill="none" stroke="${grain}" stroke-width="2"/></pattern><pattern id="upright" href="#across" patternTransform="rotate(90)"/>`;
export const [ACROSS, UPRIGHT] = ["url(#across)", "url(#upright)"];

/**
 * Returns the paints of one kind of metal. Its bright bands run down a `SHEEN` and along a `GLEAM`.
 * @param {string[]} shades The dark, middle and light colours.
 */
export function alloy([dark, middle, light]) {
  const bands = [middle, light, "#fff", light, middle, dark, dark, middle, light];
  const offsets = [0, 0.16, 0.27, 0.38, 0.44, 0.64, 0.74, 0.86, 1];
  const stops = bands.map((colour, at) => `<stop offset="${offsets[at]}" stop-color="${colour}"/>`);
  return `<linearGradient id="sheen">${stops.join("")}</linearGradient><linearGradient id="gleam" href="#sheen" x2="0" y2="1"/>`;
}
export const [SHEEN, GLEAM] = ["url(#sheen)", "url(#gleam)"];

/** Returns an outlined part. A path inside another is a hole. @param {string} path @param {string} paint */
export const part = (path, paint) => `<path d="${path}" fill="${paint}" fill-rule="evenodd"/>`;

/** Returns a part that is in shadow. @param {string} path @param {string} paint */
export const shaded = (path, paint) => part(path, paint) + flat(path, "#4d1f0a40");

/** Returns an outlined rod that follows `path`. @param {string} path @param {string} paint @param {number} width */
export const rod = (path, paint, width) => line(path, INK, width + 7) + line(path, paint, width);

/** Returns a bent metal rod. @param {string} path @param {string[]} shades @param {number} width */
export const wire = (path, [dark, middle], width) =>
  `${rod(path, dark, width)}<g transform="translate(${-width / 9} ${-width / 9})">${line(path, middle, width * 0.65)}${line(path, "#fff", width * 0.25)}</g>`;

/** Returns a flash of reflected light. @param {number} x @param {number} y */
export const sparkle = (x, y) =>
  `<path d="M${x} ${y - 15}q2 13 15 15q-13 2-15 15q-2-13-15-15q13-2 15-15Z" fill="#fff" stroke-width="2"/>`;

/**
 * Returns a piece of glass, whose tint is deepest at its edge.
 * @param {string} path @param {string} tint
 * @param {string} id An id for the clip path, unique within the drawing.
 */
export const pane = (path, tint, id = "g") =>
  `<clipPath id="${id}"><path d="${path}" clip-rule="evenodd"/></clipPath><path d="${path}" clip-path="url(#${id})" fill="${tint}" fill-opacity=".2" stroke="${tint}" stroke-opacity=".6" stroke-width="13"/><path d="${path}"/>`;

/** Returns an edge that is seen through glass. @param {string} path */
export const farEdge = (path) => line(path, `${INK}80`);

/** Returns light reflected in glass. @param {string} path */
export const glint = (path) => line(path, "#fff", 6);

/**
 * Turns parts about the middle of the picture, and shrinks them a little to keep them inside it.
 * @param {number} degrees @param {string[]} parts
 */
export const tilted = (degrees, ...parts) =>
  `<g transform="translate(100 100)rotate(${degrees})scale(.93)translate(-100-100)" stroke-width="3.75">${parts.join("")}</g>`;
