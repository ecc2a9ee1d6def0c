// Loads the SVG drawings under art/, and creates <img> elements for them.

import { asset, getJson, h } from "./dom.js";

/** @type {Record<string, string>} */
let drawings = {};
/** @type {Record<string, string>} */
let sources = {};
/** @type {Promise<void> | undefined} */
let loading;

/** Fetches all drawings in one request, so that no tile or die loads late during a race. */
export function loadArt() {
  loading ??= getJson(asset("art.json")).then(
    (all) => {
      sources = all;
      drawings = Object.fromEntries(Object.keys(all).map((name) => [name, svgUrl(all[name])]));
    },
    () => {}, // If this fails, each drawing is fetched when it is needed.
  );
  return loading;
}

/** @param {string} svg */
export const svgUrl = (svg) => `data:image/svg+xml,${svg.replace(/[%#\n]/g, encodeURIComponent)}`;

/**
 * @param {string} name A drawing's path under art/, without its extension, such as "animals/cow".
 */
export const artUrl = (name) => drawings[name] ?? asset(`art/${name}.svg`);

/**
 * Returns a drawing's SVG markup, or undefined if `loadArt` has not fetched it.
 * @param {string} name @returns {string | undefined}
 */
export const artSource = (name) => sources[name];

/** Creates a decorative <img>, with empty alt text, for the named drawing. @param {string} name */
export const art = (name, className = "art") =>
  h("img", { class: className, src: artUrl(name), alt: "", draggable: "false" });

/** @param {string} name The name of an icon in art/icons, or any drawing as "folder/name". */
export const icon = (name) => art(name.includes("/") ? name : `icons/${name}`, "icon");
