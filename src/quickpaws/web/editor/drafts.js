// The drafts on this device. Words are stored at each key press, and pictures apart from them.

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
 * @property {string[]} words A pasted list, to be put on the tiles.
 * @property {string} id The id of the deck that was last made from it, if any.
 */

const STORED_APART = "*";

/** The latest first, without their pictures. @returns {Draft[]} */
export function listDrafts() {
  const kept = load("deck-drafts", /** @type {Draft[]} */ ([]));
  const whole = (/** @type {Draft} */ one) => one?.deck?.tiles?.length === 27;
  return Array.isArray(kept) ? kept.filter(whole) : [];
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

/** Whether another tab has changed it. @param {Draft} draft */
export const isStale = (draft) =>
  JSON.stringify(listDrafts().find(({ key }) => key === draft.key)) !== withoutPictures(draft);

/** @param {Draft} draft @param {number} at Its place in `labelsOf`. */
export const savePicture = (draft, at) =>
  saveLarge(pictureKey(draft, at), labelsOf(draft.deck)[at].picture ?? "");

/** @param {Draft} draft From `listDrafts`. */
export async function withPictures(draft) {
  const loading = labelsOf(draft.deck).map(async (label, at) => {
    label.picture = (await loadLarge(pictureKey(draft, at))) || undefined;
  });
  await Promise.all(loading);
  return draft;
}

/** Opening one sample or file twice makes one draft. @param {DeckData} deck @param {string[]} words */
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

/** Take a draft's deck off the list of those to play. Tables that have it keep it. @param {Draft} draft */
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

/** Make a draft playable, in place of what it was before. @param {Draft} draft */
export async function publish(draft) {
  const id = await sendDeck(deckFile(draft.deck));
  if (id !== draft.id) await withdraw(draft);
  draft.id = id;
  saveWords(draft);
  rememberDeck({ id, title: draft.deck.title.trim() });
  return id;
}
