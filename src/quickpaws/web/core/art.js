import { h } from "./dom.js";

/** @param {string} name A picture under art/, such as "animals/cow". */
export const artUrl = (name) => `static/art/${name}.svg`;

/** A picture with no words of its own. @param {string} name */
export const art = (name, className = "art") =>
  h("img", { class: className, src: artUrl(name), alt: "", draggable: "false" });

/** @param {string} name One of art/icons, or any picture by its folder and name. */
export const icon = (name) => art(name.includes("/") ? name : `icons/${name}`, "icon");

/** @param {string} svg */
export const svgUrl = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;
