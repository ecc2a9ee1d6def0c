// Handing a file to the one reader of spreadsheets and deck files, which is in Python.

import { ApiError } from "../core/api.js";
import { edition } from "../core/edition.js";
import { loadLarge, saveLarge } from "../core/large-storage.js";
import { DECK_LIMITS } from "../generated/decks.js";
import { SheetError } from "./faults.js";

/**
 * @typedef {object} Reading
 * @property {import("../generated/deck-data.js").DeckData} deck
 * @property {string[]} unused_columns
 * @property {number} lost_emoji
 */

/** @param {string} path @param {Blob} file */
async function post(path, file) {
  if (file.size > DECK_LIMITS.deck) {
    throw new SheetError({
      cause: "deck-too-large",
      values: { limit: DECK_LIMITS.deck / 2 ** 20 },
    });
  }
  // A folder, or a file that has since been moved, fails only when it is read.
  const body = await file.arrayBuffer().catch(() => null);
  if (!body) throw new SheetError({ cause: "format", values: {} });
  const response = await edition.request(path, { method: "POST", body }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  if (answer?.values) throw new SheetError(answer);
  throw new ApiError(response?.status ?? 0, answer?.error ?? response?.statusText, answer?.cause);
}

/** @param {Blob} file @returns {Promise<Reading>} */
export const readFile = (file) => post("api/decks/read", file);

/** @param {string} id */
export const copyKey = (id) => `deck/${id}`;

/** Store a deck, and keep a copy here. @param {string} file @returns {Promise<string>} Its id. */
export async function sendDeck(file) {
  const { id } = await post("api/decks", new Blob([file]));
  await saveLarge(copyKey(id), file);
  return id;
}

/** Store this device's copy again, and say whether it has one. @param {string} id */
export async function restoreDeck(id) {
  const copy = await loadLarge(copyKey(id));
  return copy !== "" && (await sendDeck(copy)) === id;
}
