import { asset, getJson, h } from "./dom.js";

/** @type {Record<string, string>} */
let drawings = {};
/** @type {Promise<void> | undefined} */
let loading;

/** Fetch every drawing at once: one round trip, and no tile or die ever arrives late. */
export function loadArt() {
  loading ??= getJson(asset("art.json")).then(
    (all) => {
      drawings = Object.fromEntries(Object.keys(all).map((name) => [name, svgUrl(all[name])]));
    },
    () => {}, // If this fails, each drawing is fetched when it is needed.
  );
  return loading;
}

/** @param {string} svg */
export const svgUrl = (svg) => `data:image/svg+xml,${svg.replace(/[%#\n]/g, encodeURIComponent)}`;

/** @param {string} name A picture under art/, such as "animals/cow". */
export const artUrl = (name) => drawings[name] ?? asset(`art/${name}.svg`);

/** A picture with no words of its own. @param {string} name */
export const art = (name, className = "art") =>
  h("img", { class: className, src: artUrl(name), alt: "", draggable: "false" });

/** @param {string} name One of art/icons, or any picture by its folder and name. */
export const icon = (name) => art(name.includes("/") ? name : `icons/${name}`, "icon");
