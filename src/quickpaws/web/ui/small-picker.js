// A compact button for a setting whose options open in a dialog.

import { icon } from "../core/art.js";
import { fill, h } from "../core/dom.js";
import { sound } from "../core/sound.js";

/**
 * Creates a button that shows a setting's current value, and calls `onOpen` when pressed.
 * @param {string} label @param {() => void} onOpen
 */
export function smallPicker(label, onOpen) {
  const onclick = () => {
    sound("tap");
    onOpen();
  };
  const node = h(
    "button",
    { type: "button", class: "small-picker", "aria-haspopup": "dialog", onclick },
    label,
  );
  /** @param {string} chosen @param {HTMLElement} [picture] */
  const set = (chosen, picture) =>
    fill(
      node,
      picture,
      h("span", {}, h("small", {}, label), " ", h("b", {}, chosen)),
      icon("next"),
    );
  return { node, set };
}
