// Stores this device's draft decks. Text is saved to localStorage on every key press. Pictures are
// saved separately, in IndexedDB.

import { loadLarge, saveLarge } from "../core/large-storage.js";
import { load, newToken, save } from "../core/storage.js";
import { forgetDeck, rememberDeck } from "../decks/mine.js";
import { copyKey, sendDeck } from "../decks/sending.js";
import { deckFile, labelsOf } from "./draft.js";

/**
 * @import {DeckData} from "../generated/deck-data.js"
 * @typedef {object} Draft
 * @property {string} key
 * @property {DeckData} deck
 * @property {string[]} words A pasted list of words for the teacher to assign to tiles.
 * @property {string} id The id of the deck last published from this draft, or "".
 */

const STORED_APART = "*";

/**
 * Returns the stored drafts, most recently changed first, without their pictures.
 * @returns {Draft[]}
 */
export function listDrafts() {
  const stored = load("deck-drafts", /** @type {Draft[]} */ ([]));
  const isValid = (/** @type {Draft} */ one) => one?.deck?.tiles?.length === 27;
  return Array.isArray(stored) ? stored.filter(isValid) : [];
}

/** @param {Draft} draft */
const others = ({ key }) => listDrafts().filter((draft) => draft.key !== key);

/** @param {Draft} draft @param {number} at */
const pictureKey = ({ key }, at) => `picture/${key}/${at}`;

/** @param {Draft} draft */
const withoutPictures = (draft) =>
  JSON.stringify(draft, (name, value) => (name === "picture" && value ? STORED_APART : value));

/** @param {Draft} draft */
export const saveWords = (draft) =>
  save("deck-drafts", [JSON.parse(withoutPictures(draft)), ...others(draft)]);

/** Returns whether another tab has changed the stored copy of `draft`. @param {Draft} draft */
export const isStale = (draft) =>
  JSON.stringify(listDrafts().find(({ key }) => key === draft.key)) !== withoutPictures(draft);

/**
 * @param {Draft} draft
 * @param {number} at The index in `labelsOf(draft.deck)` of the label whose picture is saved.
 */
export const savePicture = (draft, at) =>
  saveLarge(pictureKey(draft, at), labelsOf(draft.deck)[at].picture ?? "");

/** @param {Draft} draft A draft from `listDrafts`. Its pictures are loaded into it in place. */
export async function withPictures(draft) {
  const loading = labelsOf(draft.deck).map(async (label, at) => {
    label.picture = (await loadLarge(pictureKey(draft, at))) || undefined;
  });
  await Promise.all(loading);
  return draft;
}

/**
 * Stores and returns a new draft. If an identical draft exists, returns that one instead, so that
 * opening a file twice makes no duplicate.
 * @param {DeckData} deck @param {string[]} words
 */
export async function addDraft(deck, words = []) {
  for (const old of listDrafts().filter((old) => old.deck.title === deck.title)) {
    const same = deckFile((await withPictures(old)).deck) === deckFile(deck);
    if (same && String(old.words) === String(words)) return old;
  }
  const draft = { key: newToken().slice(0, 12), deck, words, id: "" };
  await Promise.all(labelsOf(deck).map(({ picture }, at) => picture && savePicture(draft, at)));
  saveWords(draft);
  return draft;
}

/**
 * Removes a draft's published deck from this device's deck list, unless another draft shares the
 * deck. Tables that already use the deck are unaffected.
 * @param {Draft} draft
 */
async function withdraw(draft) {
  if (!draft.id || others(draft).some(({ id }) => id === draft.id)) return;
  forgetDeck(draft.id);
  await saveLarge(copyKey(draft.id), "");
}

/** @param {Draft} draft */
export async function deleteDraft(draft) {
  save("deck-drafts", others(draft));
  const pictures = labelsOf(draft.deck).map((_, at) => saveLarge(pictureKey(draft, at), ""));
  await Promise.all([withdraw(draft), ...pictures]);
}

/**
 * Uploads a draft as a playable deck, replacing its previously published version. Returns the id.
 * @param {Draft} draft
 */
export async function publish(draft) {
  const id = await sendDeck(deckFile(draft.deck));
  if (id !== draft.id) await withdraw(draft);
  draft.id = id;
  saveWords(draft);
  rememberDeck({ id, title: draft.deck.title.trim() });
  return id;
}
