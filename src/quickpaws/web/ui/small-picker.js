// A compact button for a setting whose options open in a dialog.

import { icon } from "../core/art.js";
import { fill, h } from "../core/dom.js";
import { failedToLoad } from "../core/router.js";
import { sound } from "../core/sound.js";
import { openDialog } from "./dialog.js";

/**
 * Creates a button that shows a setting's current value, and opens its dialog when pressed.
 * @param {string} label
 * @param {() => Promise<() => void>} load Loads the dialog, and returns the function that opens it.
 */
export function smallPicker(label, load) {
  const onclick = async () => {
    sound("tap");
    const open = await load().catch((error) => () => openDialog(label, [failedToLoad(error)]));
    // On a slow link, the user may have left the page meanwhile.
    if (node.isConnected) open();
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
