// Form controls and URL helpers that the editor's two pages share.

import { h, patch } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { here } from "../core/router.js";
import { button } from "../ui/button.js";

/** Returns the path of the page that opened the editor, where the finished deck will be played. */
export function origin() {
  const path = here().query.get("for") ?? "";
  return /^\w[\w/-]*$/.test(path) ? path : "";
}

/**
 * @param {string} [edit] The key of the draft to edit. Omit it for the path of the list of drafts.
 */
export const editorPath = (edit) =>
  `decks?${new URLSearchParams({ for: origin(), ...(edit && { edit }) })}`;

/** @param {string} label @param {HTMLElement} control @param {string} [hint] */
export const field = (label, control, hint) =>
  h("label", { class: "editor-field" }, h("b", {}, label), control, hint && h("small", {}, hint));

/**
 * @param {string | undefined} value @param {number} maxlength @param {(text: string) => void} onInput
 * @param {Record<string, unknown>} [attributes]
 */
export function textBox(value, maxlength, onInput, attributes = {}) {
  // Stop a tablet from capitalizing words, or autocorrecting French into English.
  const asTyped = { autocomplete: "off", autocapitalize: "off", autocorrect: "off" };
  const box = h("input", { type: "text", dir: "auto", maxlength, ...asTyped, ...attributes });
  box.value = value ?? "";
  box.addEventListener("input", () => onInput(box.value));
  return box;
}

/**
 * @param {Parameters<typeof button>[0]} looks @param {(file: File) => void} onFile
 * @param {string} [accept] The input's `accept` attribute. Omit it for spreadsheets, because iOS
 *   disables files with extensions that it does not recognize.
 */
export function fileButton(looks, onFile, accept) {
  const onchange = () => {
    const file = picker.files?.[0];
    // Reset the input, so that choosing the same file again after fixing it still fires `change`.
    picker.value = "";
    if (file) onFile(file);
  };
  const picker = h("input", { type: "file", hidden: true, accept, onchange });
  return [button({ ...looks, onPress: () => picker.click() }), picker];
}

/** @param {HTMLElement} node @param {(file: File) => void} onFile @param {AbortSignal} [signal] */
export function takeDrops(node, onFile, signal) {
  /** @param {DragEvent} event */
  function drag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    patch(node, { "data-drop-here": event.type === "dragover" });
    const file = event.type === "drop" && event.dataTransfer.files[0];
    if (file) onFile(file);
  }
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    node.addEventListener(type, drag, { signal });
  }
}

/** @param {string} label @param {(text: string) => void} onText */
export function pasteBox(label, onText) {
  const box = h("textarea", { rows: 4, wrap: "off", autocapitalize: "off", spellcheck: "false" });
  const onPress = () => (box.value.trim() ? onText(box.value) : box.focus());
  const use = button({ label: t("editor.use"), icon: "check", kind: "small", onPress });
  return { box, node: h("div", { class: "editor-paste" }, field(label, box), use) };
}
