// Reads a file or pasted text, which is either a deck that opens as a draft, or a list of words.

import { h } from "../core/dom.js";
import { isolate, language, list, t } from "../core/i18n.js";
import { go, pageSignal } from "../core/router.js";
import { SheetError } from "../decks/faults.js";
import { readFile, readWords } from "../decks/sending.js";
import { DECK_LIMITS } from "../generated/decks.js";
import { entriesOf } from "./draft/draft.js";
import { draftOf, draftOfGroups, titleOf } from "./draft/formats.js";
import { addDraft, deletePictures, findEarlier, findSame } from "./draft/store.js";
import { ask, editorPath, showMessage } from "./parts.js";

/**
 * @import {ParsedDeck, Reading} from "../decks/sending.js"
 * @import {Draft} from "./draft/draft.js"
 */

// Files that are certainly not spreadsheets. They would otherwise be refused for their size.
const OTHER_TYPES = /^(video|audio)\/|pdf|msword|wordprocessing|presentation|powerpoint/;

/** @param {Blob} file */
const isDeckFile = async (file) =>
  (
    await file
      .slice(0, 100)
      .text()
      .catch(() => "")
  ).includes('"quickpaws-deck"');

/** @param {Blob} file */
function titleFrom(file) {
  const stem = file instanceof File ? file.name.replace(/(\.deck)?\.\w+$/, "") : "";
  return [...stem.replace(/_/g, " ")].slice(0, DECK_LIMITS.title).join("");
}

/**
 * Stores a draft and shows it. Opening a file twice makes no duplicate, and a corrected file may take
 * the place of the earlier deck. Returns false if the teacher cancels.
 * @param {Draft} draft
 */
async function startDraft(draft) {
  const same = await findSame(draft);
  const earlier = !same && findEarlier(draft);
  if (earlier) {
    const title = isolate(titleOf(earlier) || t("deck.untitled"));
    const replace = await ask(t("editor.again", { title }), [
      { value: true, label: t("editor.again.replace"), about: t("editor.again.replace-hint") },
      { value: false, label: t("editor.again.both") },
    ]);
    if (replace === undefined) return false;
    if (replace) {
      const { key, id, published } = earlier;
      Object.assign(draft, { key, id, published, changed: true });
      await deletePictures(earlier, entriesOf(earlier));
    }
  }
  if (!same) await addDraft(draft);
  await go(editorPath((same ?? draft).key));
  return true;
}

/** @param {ParsedDeck} parsed @param {Partial<ParsedDeck["deck"]>} naming */
async function startDeck({ deck, unused_columns, lost_emoji }, naming) {
  if (!(await startDraft(draftOf({ ...deck, ...naming })))) return;
  const columns = list(unused_columns.map(isolate));
  const losses = [columns && t("sheet.unused", { columns }), lost_emoji && t("sheet.lost-emoji")];
  const lines = losses.flatMap((text) => text || []);
  if (lines.length) showMessage(t("sheet.left-out"), lines);
}

/**
 * Opens a deck file or a deck's spreadsheet.
 * @param {Blob} file @param {{title: string, spoken: string}} [sample] What a spreadsheet lacks.
 */
export async function openDeck(file, sample) {
  const signal = pageSignal();
  const parsed = await readFile(file);
  if (signal.aborted) return;
  await startDeck(parsed, sample ? { title: sample.title, language: sample.spoken } : {});
}

/** Describes words for a question, by their number and the first of them. @param {string[]} words */
export const preview = (words) =>
  `${t("editor.word-count", { count: words.length })} · ${words.slice(0, 12).map(isolate).join(" | ")}`;

/** @param {Reading[]} readings */
const choicesOf = (readings) =>
  readings.map((value, at) => ({
    value,
    label: t(`editor.reading.${value.kind}`, {
      number: at + 1,
      names: list(value.groups.map(([name]) => isolate(name))),
    }),
    about: preview(value.words),
  }));

/**
 * Opens a file or pasted text. If it is a list, returns its words for the draft on the page. Text that
 * could be read in several ways gets a question. Rejects with an error for the teacher.
 * @param {Blob} file
 * @param {boolean} [inBox] The text was pasted among other words, so it may not be meant as a deck.
 * @returns {Promise<string[] | undefined>}
 */
export async function openAnything(file, inBox = false) {
  const signal = pageSignal();
  if (file.type.startsWith("image/")) throw new Error(t("editor.picture.not-a-deck"));
  if (OTHER_TYPES.test(file.type)) throw await SheetError.of({ cause: "format", values: {} });
  if (await isDeckFile(file)) return openDeck(file).then(() => undefined);

  const { readings, is_table } = await readWords(file);
  const naming = { title: titleFrom(file), language: language() };
  /** @type {Reading | ParsedDeck | undefined} */
  let chosen = readings[0];
  if (is_table || readings.length > 1) {
    /** @type {ParsedDeck | Error} */
    const parsed = await readFile(file).catch((error) => error);
    if (signal.aborted) return undefined;
    /** @type {{value: Reading | ParsedDeck, label: string, about: string}[]} */
    const choices = choicesOf(readings);
    const isList = parsed instanceof SheetError && parsed.fault.cause === "columns";
    const meantAsDeck = (is_table && !inBox && !isList) || !readings.length;
    if (parsed instanceof Error) {
      const other = readings.length ? t("editor.only-words") : undefined;
      if (meantAsDeck && !(await showMessage(t("common.oops"), [parsed.message], other))) {
        return undefined;
      }
      const why = is_table && isList && h("p", {}, parsed.message);
      chosen = await ask(t("editor.reading"), choices, why);
    } else {
      const about = preview(parsed.deck.tiles.map(({ word = "" }) => word));
      choices.unshift({ value: parsed, label: t("editor.reading.deck"), about });
      chosen = meantAsDeck ? parsed : await ask(t("editor.reading"), choices);
    }
  }
  if (!chosen || signal.aborted) return undefined;
  if ("deck" in chosen) await startDeck(chosen, naming);
  else if (!chosen.groups.length) return chosen.words;
  else await startDraft({ ...draftOfGroups(chosen.groups, language()), title: naming.title });
  return undefined;
}
