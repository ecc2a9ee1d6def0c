// The editor's row for one die face or tile: the tile as it will look, and a field for its word. The
// picture, emoji and note are edited in a dialog.

import { icon } from "../core/art.js";
import { fill, h, patch, setText } from "../core/dom.js";
import { isolate, t } from "../core/i18n.js";
import { labelArt } from "../decks/own.js";
import { loadFontFor } from "../decks/parts/fitting.js";
import { DECK_LIMITS } from "../generated/decks.js";
import { button } from "../ui/button.js";
import { closeDialog, doneButton, openDialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";
import { isFilled, tidy } from "./draft/draft.js";
import { entryName } from "./draft/gaps.js";
import { field, fileButton, takeDrops, textBox } from "./parts.js";
import { scaledPicture } from "./pictures.js";

/**
 * @import {Label} from "../generated/deck-data.js"
 *
 * @typedef {object} SlotActions
 * @property {(parts: Label) => void} change Changes the entry.
 * @property {(text: string) => void} [type] Takes the text of the row's field, in place of `change`.
 * @property {() => void} [takeOut] Returns the tile to the list. A face has neither this nor `remove`.
 * @property {() => void} [remove]
 */

let slots = 0;

/** @param {import("./draft/draft.js").Entry} entry @param {SlotActions} actions */
export function createSlot(entry, { change, type, takeOut, remove }) {
  const problem = h("small", { class: "problem", id: `editor-problem-${++slots}` });
  const art = h("button", { type: "button", class: "editor-slot-art", onclick: openDetails });
  const large = h("div", { class: "editor-slot-art" });
  // The field has no `maxlength`, which would cut a pasted word short without a sign.
  const word = textBox(entry.word, null, type ?? ((text) => change({ word: text })), {
    enterkeyhint: "next",
    "aria-describedby": problem.id,
  });
  const removal = button({
    label: t("editor.picture.remove"),
    icon: "bin",
    kind: "small",
    onPress: () => change({ picture: "" }),
  });
  const node = h("div", { class: "editor-slot" }, art, word, problem);
  /** @type {(string | undefined)[]} */
  let drawn = [];

  async function draw() {
    await loadFontFor(entry.word || " ");
    const shown = { ...entry, word: tidy(entry.word), emoji: tidy(entry.emoji) };
    fill(art, isFilled(entry) && labelArt(shown), icon("camera"));
    fill(large, isFilled(entry) && labelArt(shown));
    patch(art, { "data-empty": !isFilled(entry) });
    removal.hidden = !entry.picture;
  }

  /** @param {File} file */
  const takePicture = (file) =>
    scaledPicture(file).then(
      (picture) => change({ picture }),
      (error) => toast(error.message),
    );

  /** @param {ClipboardEvent} event */
  function pastePicture(event) {
    // Ignore the image if the clipboard also has text. Spreadsheets add an image of copied cells.
    const file = !event.clipboardData?.getData("text") && event.clipboardData?.files[0];
    if (!file) return;
    event.preventDefault();
    takePicture(file);
  }

  /** @param {string} label @param {string} picture @param {(() => void) | undefined} act */
  function closingButton(label, picture, act) {
    function onPress() {
      closeDialog();
      act?.();
    }
    return act && isFilled(entry) && button({ label, icon: picture, kind: "small", onPress });
  }

  function openDetails() {
    /** @param {"word" | "emoji" | "note"} part @param {number | null} limit */
    const box = (part, limit) =>
      textBox(entry[part], limit, (text) => change({ [part]: text }), { name: part });
    const choose = { label: t("editor.picture.choose"), icon: "camera", kind: "sun small" };
    const buttons = h(
      "div",
      { class: "stack" },
      fileButton(choose, takePicture, "image/*"),
      removal,
    );
    const dialog = openDialog(word.getAttribute("aria-label") ?? "", [
      h("div", { class: "row editor-slot-picture" }, large, buttons),
      field(t("editor.word"), box("word", null)),
      field(t("editor.emoji"), box("emoji", DECK_LIMITS.emoji), t("editor.emoji-hint")),
      remove && field(t("editor.note"), box("note", DECK_LIMITS.note)),
      h(
        "div",
        { class: "row" },
        closingButton(t("editor.take-out"), "shuffle", takeOut),
        closingButton(t("editor.delete"), "bin", remove),
        doneButton(),
      ),
    ]);
    takeDrops(dialog.node, takePicture);
    dialog.node.addEventListener("paste", pastePicture);
  }

  takeDrops(node, takePicture);
  node.addEventListener("paste", pastePicture);

  /** @param {{name: string, placeholder: string, wrong: string, language: string}} view */
  function show({ name, placeholder, wrong, language }) {
    if (word.value !== (entry.word ?? "")) word.value = entry.word ?? "";
    setText(problem, wrong);
    const owner = isFilled(entry) ? isolate(entryName(entry)) : name;
    patch(art, { "aria-label": t("editor.picture.of", { name: owner }) });
    patch(word, { placeholder, "aria-label": name, "aria-invalid": wrong !== "" });
    patch(word, { lang: language || null });
    const looks = [entry.word, entry.emoji, entry.picture];
    if (!drawn.length || looks.some((part, at) => part !== drawn[at])) draw();
    drawn = looks;
  }

  return { node, word, show };
}
