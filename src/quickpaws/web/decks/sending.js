// Uploads spreadsheets, word lists and deck files to the API. All parsing of them is done in Python.

import { ApiError } from "../core/api.js";
import { edition } from "../core/edition.js";
import { loadLarge, saveLarge } from "../core/large-storage.js";
import { DECK_LIMITS } from "../generated/decks.js";
import { SheetError } from "./faults.js";

/**
 * @typedef {object} ParsedDeck
 * @property {import("../generated/deck-data.js").DeckData} deck
 * @property {string[]} unused_columns
 * @property {number} lost_emoji
 *
 * @typedef {{kind: string, words: string[], groups: string[][]}} Reading See decks/word_list.py.
 * @typedef {{readings: Reading[], is_table: boolean}} WordList
 */

/** @param {string} path @param {Blob} file */
async function post(path, file) {
  if (file.size > DECK_LIMITS.deck) {
    throw await SheetError.of({
      cause: "deck-too-large",
      values: { limit: DECK_LIMITS.deck / 2 ** 20 },
    });
  }
  // Read the file first, because a folder or a file that has been moved fails only when read.
  const body = await file.arrayBuffer().catch(() => null);
  if (!body) throw await SheetError.of({ cause: "format", values: {} });
  const response = await edition.request(path, { method: "POST", body }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  if (answer?.values) throw await SheetError.of(answer);
  throw new ApiError(response?.status ?? 0, answer?.error ?? response?.statusText, answer?.cause);
}

/** @param {Blob} file @returns {Promise<ParsedDeck>} */
export const readFile = (file) => post("api/decks/read", file);

/** @param {Blob} file @returns {Promise<WordList>} */
export const readWords = (file) => post("api/decks/words", file);

/** @param {string} id */
export const copyKey = (id) => `deck/${id}`;

/**
 * Uploads a deck file, and saves a copy in this browser.
 * @param {string} file
 * @returns {Promise<string>} The id of the stored deck.
 */
export async function sendDeck(file) {
  const { id } = await post("api/decks", new Blob([file]));
  await saveLarge(copyKey(id), file);
  return id;
}

/**
 * Uploads this browser's saved copy of a deck again. Returns whether that restored the deck `id`.
 * @param {string} id
 */
export async function restoreDeck(id) {
  const copy = await loadLarge(copyKey(id));
  return copy !== "" && (await sendDeck(copy)) === id;
}
