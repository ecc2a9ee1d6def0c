import { h } from "../core/dom.js";
import { topBar } from "../ui/page.js";

/** @param {HTMLElement} root */
export function show(root) {
  root.append(h("div", { class: "page" }, topBar("Quickpaws")));
}
