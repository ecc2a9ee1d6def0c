// Helpers for the park's drawings. They are written in modules, so that they arrive with the park's
// code and not with every first visit, as the files under art/ do.

import { artUrl, svgUrl } from "../../core/art.js";
import { h } from "../../core/dom.js";

export const INK = "#3b2b2b";

/** Return the URL of a drawing in the animals' style. @param {string} shapes */
export const drawingUrl = (shapes, line = 3.5, width = 100, height = 100) =>
  svgUrl(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" fill="none" ` +
      `stroke="${INK}" stroke-width="${line}" stroke-linejoin="round" stroke-linecap="round">` +
      `${shapes}</svg>`,
  );

/** Create a decorative picture from shapes in a 100 by 100 box. @param {string} shapes */
export const picture = (shapes, className = "art", line = 3.5) =>
  h("img", { class: className, src: drawingUrl(shapes, line), alt: "", draggable: "false" });

/** Create the silhouette of a drawing under art/. @param {string} name */
export function silhouette(name) {
  const node = h("span", { class: "park-silhouette" });
  node.style.setProperty("--shape", `url(${JSON.stringify(artUrl(name))})`);
  return node;
}

/** @param {string} d @param {string} fill @param {string} [more] Further attributes. */
export const shape = (d, fill, more = "") => `<path d="${d}" fill="${fill}" ${more}/>`;

/** A shape with no outline. @param {string} d @param {string} fill */
export const tint = (d, fill) => shape(d, fill, 'stroke="none"');

/** @param {string} d @param {number} width */
export const line = (d, width, colour = INK) =>
  `<path d="${d}" stroke="${colour}" stroke-width="${width}"/>`;

/** @param {number} x @param {number} y @param {number} r @param {string} fill */
export const disc = (x, y, r, fill, more = "") =>
  `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}" ${more}/>`;
