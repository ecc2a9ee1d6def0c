// The editor's control for one die face or tile. The word is typed inline. The picture, emoji and
// note are edited in a dialog.

import { icon } from "../core/art.js";
import { fill, h, patch, setText } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { labelArt } from "../decks/own.js";
import { loadFontFor } from "../decks/parts/fitting.js";
import { DECK_LIMITS } from "../generated/decks.js";
import { button } from "../ui/button.js";
import { doneButton, openDialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";
import { isFilled, tidy } from "./draft.js";
import { field, fileButton, takeDrops, textBox } from "./parts.js";
import { scaledPicture } from "./pictures.js";

/**
 * @param {import("../generated/deck-data.js").Label} label The label to edit, which is mutated in
 *   place.
 * @param {{isTile: boolean, onChange: () => void, onPicture: () => void}} how
 */
export function createSlot(label, { isTile, onChange, onPicture }) {
  const [caption, problem] = [h("small", { dir: "auto" }), h("small", { class: "problem" })];
  const art = h("button", { type: "button", class: "editor-slot-art", onclick: openDetails });
  const large = h("div", { class: "editor-slot-art" });
  const word = textBox(label.word, DECK_LIMITS.word, (text) => change({ word: text }));
  const removal = button({
    label: t("editor.picture.remove"),
    icon: "bin",
    kind: "small",
    onPress: () => change({ picture: "" }),
  });
  const node = h("div", { class: "editor-slot" }, art, h("label", {}, caption, word), problem);

  async function draw() {
    await loadFontFor(label.word || " ");
    const shown = { ...label, word: tidy(label.word), emoji: tidy(label.emoji) };
    const hasPicture = Boolean(shown.picture || shown.emoji);
    fill(art, hasPicture ? labelArt({ ...shown, word: "" }) : icon("camera"));
    fill(large, isFilled(label) && labelArt(shown));
    patch(art, { "data-empty": !hasPicture });
    removal.hidden = !label.picture;
  }

  /** @param {typeof label} parts */
  function change(parts) {
    Object.assign(label, parts);
    if (word.value !== (label.word ?? "")) word.value = label.word ?? "";
    if ("picture" in parts) onPicture();
    onChange();
    draw();
  }

  /** @param {File} file */
  const takePicture = (file) =>
    scaledPicture(file).then(
      (picture) => change({ picture }),
      (error) => toast(error.message),
    );

  /** @param {ClipboardEvent} event */
  function pastePicture({ clipboardData }) {
    // Ignore the image if the clipboard also has text. Spreadsheets add an image of copied cells.
    const file = !clipboardData?.getData("text") && clipboardData?.files[0];
    if (file) takePicture(file);
  }

  function openDetails() {
    const box = (/** @type {"word" | "emoji" | "note"} */ part) =>
      textBox(label[part], DECK_LIMITS[part], (text) => change({ [part]: text }), { name: part });
    const choose = { label: t("editor.picture.choose"), icon: "camera", kind: "sun small" };
    const buttons = h(
      "div",
      { class: "stack" },
      fileButton(choose, takePicture, "image/*"),
      removal,
    );
    const dialog = openDialog(caption.textContent ?? "", [
      h("div", { class: "row editor-slot-picture" }, large, buttons),
      field(t("editor.word"), box("word")),
      field(t("editor.emoji"), box("emoji"), t("editor.emoji-hint")),
      isTile && field(t("editor.note"), box("note")),
      h("div", { class: "row" }, doneButton()),
    ]);
    takeDrops(dialog.node, takePicture);
    dialog.node.addEventListener("paste", pastePicture);
  }

  takeDrops(node, takePicture);
  node.addEventListener("paste", pastePicture);
  draw();

  /**
   * @param {string} name The slot's caption: a face's number, or the three faces that a tile must
   *   match.
   * @param {string} wrong @param {string} language
   */
  function show(name, wrong, language) {
    setText(caption, name);
    setText(problem, wrong);
    patch(art, { "aria-label": t("editor.picture.of", { name }) });
    patch(word, { "aria-invalid": wrong !== "", lang: language || null });
  }

  return { label, node, word, change, show };
}

/** @typedef {ReturnType<typeof createSlot>} Slot */
