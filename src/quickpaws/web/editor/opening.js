// Creates a draft deck from a file or from pasted spreadsheet cells.

import { h } from "../core/dom.js";
import { isolate, language, list, t } from "../core/i18n.js";
import { go, pageSignal } from "../core/router.js";
import { SheetError } from "../decks/faults.js";
import { readFile } from "../decks/sending.js";
import { DECK_LIMITS } from "../generated/decks.js";
import { button } from "../ui/button.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { blankDeck, wordsIn } from "./draft.js";
import { addDraft } from "./drafts.js";
import { editorPath } from "./parts.js";

/**
 * Shows a message in a dialog. A toast would vanish too soon, because the message may name a
 * spreadsheet row that the teacher has to look up.
 * @param {string} title @param {string[]} sentences
 */
function showMessage(title, ...sentences) {
  const close = button({ label: t("common.done"), icon: "check", onPress: closeDialog });
  const lines = sentences.map((text) => h("p", { role: "alert", class: "editor-told" }, text));
  openDialog(title, [lines, h("div", { class: "row" }, close)]);
}

/** @param {unknown} error */
export const showError = (error) =>
  showMessage(t("common.oops"), /** @type {Error} */ (error).message);

/** @param {import("../generated/deck-data.js").DeckData} deck @param {string[]} [words] */
export const startDraft = async (deck, words) => go(editorPath((await addDraft(deck, words)).key));

/** @param {string} name */
function titleOf(name) {
  const stem = name.replace(/(\.deck)?\.\w+$/, "").replace(/_/g, " ");
  return [...stem].slice(0, DECK_LIMITS.title).join("");
}

/**
 * @param {Blob} file
 * @param {{title?: string, spoken?: string}} [usual] The title and language to use if the file is a
 *   spreadsheet, which contains neither.
 */
export async function openFile(file, { title, spoken = language() } = {}) {
  const signal = pageSignal();
  title ??= file instanceof File ? titleOf(file.name) : "";
  try {
    const { deck, unused_columns, lost_emoji } = await readFile(file);
    if (signal.aborted) return;
    const isDeckFile = (await file.slice(0, 100).text()).includes('"quickpaws-deck"');
    await startDraft(isDeckFile ? deck : { ...deck, title, language: spoken });
    const columns = list(unused_columns.map(isolate));
    const losses = [columns && t("sheet.unused", { columns }), lost_emoji && t("sheet.lost-emoji")];
    if (losses.some(Boolean))
      showMessage(t("sheet.left-out"), ...losses.flatMap((text) => text || []));
  } catch (error) {
    if (signal.aborted) return;
    const words = error instanceof SheetError ? wordsIn(error.words.join("\n")) : [];
    if (words.length) await startDraft({ ...blankDeck(spoken), title }, words);
    else showError(error);
  }
}
