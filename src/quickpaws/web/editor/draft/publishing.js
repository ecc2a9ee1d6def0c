// Turns a draft into a playable deck. A deck's id is its hash, so every edit gives it a new id, and
// whatever this device stored under the old id has to follow.

import { saveLarge } from "../../core/large-storage.js";
import { animals } from "../../decks/decks.js";
import { forgetDeck, rememberDeck } from "../../decks/mine.js";
import { copyKey, sendDeck } from "../../decks/sending.js";
import { chooseDeck, chosenDeck } from "../../games/picks.js";
import { changePerson, knownPeople } from "../../people/store.js";
import { carryPractice } from "../../practice/progress/carry.js";
import { boardOf, deckFile, titleOf } from "./formats.js";
import { otherDrafts, removeDraft, saveWords } from "./store.js";

/** @import {Board, Draft} from "./draft.js" */

/**
 * Returns the new place of the tile that was at each place. A tile is known by its word, or else, if
 * its word was mended, by its id. A tile that was removed has no new place.
 * @param {Board} before @param {Board} after @returns {Record<string, string>}
 */
function movesBetween(before, after) {
  const oldWords = new Set(Object.values(before).flatMap(({ word }) => word || []));
  const moves = Object.entries(before).flatMap(([from, { id, word }]) => {
    const places = Object.entries(after);
    const sameWord = places.filter(([, tile]) => word && tile.word === word);
    const [to] =
      sameWord.find(([, tile]) => tile.id === id) ??
      sameWord[0] ??
      places.find(([, tile]) => tile.id === id && !oldWords.has(tile.word)) ??
      [];
    return to ? [[from, to]] : [];
  });
  return Object.fromEntries(moves);
}

/** Returns whether another draft was published as the same deck. @param {Draft} draft */
const isShared = (draft) => otherDrafts(draft).some(({ id }) => id === draft.id);

/**
 * Moves the albums and practice for one deck to its new version. Everything that is stored under a
 * deck's id belongs here.
 * @param {Draft} before The draft as it was last published. @param {Draft} after
 */
function carryOver(before, after) {
  const [from, to] = [before.id, after.id];
  const moves = movesBetween(before.published, after.published);
  const keep = isShared(before);
  carryPractice(from, to, moves, keep);
  for (const { id } of knownPeople()) {
    changePerson(id, ({ album }) => {
      const stamps = (album[from] ?? []).flatMap((tile) => moves[tile] ?? []);
      if (stamps.length) album[to] = [...new Set([...(album[to] ?? []), ...stamps])];
      if (!keep) delete album[from];
    });
  }
}

/**
 * Removes a draft's published deck from this device, unless another draft shares the deck. Tables
 * that already use the deck are unaffected.
 * @param {Draft} draft @param {string} successor The deck to choose if this one was chosen.
 */
async function withdraw(draft, successor) {
  const { id } = draft;
  if (!id || isShared(draft)) return;
  forgetDeck(id);
  if (chosenDeck() === id) chooseDeck(successor);
  await saveLarge(copyKey(id), "");
}

/** @param {Draft} draft */
export const deleteDraft = (draft) =>
  Promise.all([withdraw(draft, animals.id), removeDraft(draft)]);

/**
 * Uploads a draft as a playable deck, replacing its previously published version. Returns the id.
 * @param {Draft} draft
 */
export async function publish(draft) {
  const [file, published, title] = [deckFile(draft), boardOf(draft), titleOf(draft)];
  const id = await sendDeck(file);
  const before = { ...draft };
  Object.assign(draft, { id, published, changed: deckFile(draft) !== file });
  saveWords(draft);
  rememberDeck({ id, title });
  if (before.id && before.id !== id) {
    carryOver(before, draft);
    await withdraw(before, id);
  }
  return id;
}
