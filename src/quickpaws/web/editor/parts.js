// Form controls, dialogs and URL helpers that the editor's modules share.

import { h, patch } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { here } from "../core/router.js";
import { button } from "../ui/button.js";
import { closeDialog, openDialog } from "../ui/dialog.js";

// These attributes stop a tablet from capitalizing words, or autocorrecting French into English.
export const AS_TYPED = { autocomplete: "off", autocapitalize: "off", autocorrect: "off" };

/** Returns the path of the page that opened the editor, where the finished deck will be played. */
export function origin() {
  const path = here().query.get("for") ?? "";
  return /^\w[\w/-]*$/.test(path) ? path : "";
}

/**
 * @param {string} [edit] The key of the draft to edit. Omit it for a new deck.
 */
export const editorPath = (edit) =>
  `decks?${new URLSearchParams({ for: origin(), ...(edit && { edit }) })}`;

/** @param {string} label @param {HTMLElement} control @param {string} [hint] */
export const field = (label, control, hint) =>
  h("label", { class: "editor-field" }, h("b", {}, label), control, hint && h("small", {}, hint));

/**
 * @param {string | undefined} value @param {number | null} maxlength
 * @param {(text: string) => void} onInput
 * @param {Record<string, unknown>} [attributes]
 */
export function textBox(value, maxlength, onInput, attributes = {}) {
  const box = h("input", { type: "text", dir: "auto", maxlength, ...AS_TYPED, ...attributes });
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

/**
 * Shows a message in a dialog. A toast would vanish too soon, because the message may name a
 * spreadsheet row that the teacher has to look up. Resolves to whether `other` was pressed.
 * @param {string} title @param {string[]} sentences @param {string} [other] A second button's label.
 * @returns {Promise<boolean>}
 */
export const showMessage = (title, sentences, other) =>
  new Promise((answer) => {
    function onPress() {
      answer(true);
      closeDialog();
    }
    const lines = sentences.map((text) => h("p", { role: "alert", class: "editor-told" }, text));
    const buttons = [
      other && button({ label: other, kind: "small", onPress }),
      button({ label: t("common.done"), icon: "check", onPress: closeDialog }),
    ];
    openDialog(title, [lines, h("div", { class: "row" }, buttons)], {
      onClose: () => answer(false),
    });
  });

/** @param {unknown} error */
export function showError(error) {
  showMessage(t("common.oops"), [/** @type {Error} */ (error).message]);
}

/**
 * Asks a question. Resolves to the chosen value, or to undefined if the dialog is dismissed.
 * @template Value
 * @param {string} question @param {{value: Value, label: string, about?: string}[]} choices
 * @param {import("../core/dom.js").Child} [remark]
 * @returns {Promise<Value | undefined>}
 */
export const ask = (question, choices, remark) =>
  new Promise((answer) => {
    const buttons = choices.map(({ value, label, about }) => {
      function onPress() {
        answer(value);
        closeDialog();
      }
      const node = button({ label, kind: "editor-answer", onPress });
      if (about) node.append(h("small", {}, about));
      return node;
    });
    openDialog(question, [remark, buttons], { onClose: () => answer(undefined) });
  });
