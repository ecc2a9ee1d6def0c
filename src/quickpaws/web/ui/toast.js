// Toasts: brief messages at the top of the screen.

import { icon } from "../core/art.js";
import { fill, h } from "../core/dom.js";
import { say } from "../core/speech.js";
import { keepOnTop } from "./dialog.js";

const region = h("div", { class: "toasts", role: "alert" });
keepOnTop(region);
let timer = 0;

/** Removes the toast if it says `text`, which the page now shows elsewhere. @param {string} text */
export function withdrawToast(text) {
  if (region.textContent === text) fill(region);
}

/** Shows a brief message and reads it aloud. @param {string} text */
export function toast(text, picture = "warning") {
  fill(region, h("p", { class: "toast" }, icon(picture), text));
  say(text);
  clearTimeout(timer);
  timer = setTimeout(() => fill(region), 2500 + text.length * 50);
}
