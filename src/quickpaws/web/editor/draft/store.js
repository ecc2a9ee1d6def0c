// Stores this device's draft decks. Text is saved to localStorage on every key press. Pictures are
// saved separately, in IndexedDB.

import { loadLarge, saveLarge } from "../../core/large-storage.js";
import { load, save } from "../../core/storage.js";
import { entriesOf, isFilled, tidy } from "./draft.js";
import { deckFile, fromRelease020 } from "./formats.js";

/** @import {Draft, Entry} from "./draft.js" */

const KEY = "deck-drafts";
const STORED_APART = "*";

/**
 * Returns the stored drafts, most recently changed first, without their pictures.
 * @returns {Draft[]}
 */
export function listDrafts() {
  const stored = load(KEY, /** @type {any[]} */ ([]));
  return (Array.isArray(stored) ? stored : []).flatMap((one) => {
    if (one?.deck?.tiles?.length === 27) return fromRelease020(one);
    return one?.version === 2 ? one : [];
  });
}

/** @param {string | null} key */
export const findDraft = (key) => listDrafts().find((draft) => draft.key === key);

/** @param {Draft} draft */
export const otherDrafts = ({ key }) => listDrafts().filter((draft) => draft.key !== key);

/** @param {Draft} draft @param {Entry} entry */
const pictureKey = ({ key }, { id }) => `picture/${key}/${id}`;

/** @param {Draft} draft */
const serialized = (draft) =>
  JSON.stringify(
    { ...draft, tiles: draft.tiles.filter((tile) => isFilled(tile) || tile.note) },
    (name, value) => (name === "picture" && value ? STORED_APART : value),
  );

/** @param {Draft} draft */
export const saveWords = (draft) =>
  save(KEY, [JSON.parse(serialized(draft)), ...otherDrafts(draft)]);

/** Returns whether another tab has changed the stored copy of `draft`. @param {Draft} draft */
export function isStale(draft) {
  const stored = findDraft(draft.key);
  return !stored || serialized(stored) !== serialized(draft);
}

/** @param {Draft} draft @param {Entry} entry */
export const savePicture = (draft, entry) =>
  saveLarge(pictureKey(draft, entry), entry.picture ?? "");

/** @param {Draft} draft @param {Entry[]} entries */
export const deletePictures = (draft, entries) =>
  Promise.all(entries.map((entry) => entry.picture && saveLarge(pictureKey(draft, entry), "")));

/** @param {Draft} draft A draft from `listDrafts`. Its pictures are loaded into it in place. */
export async function withPictures(draft) {
  const loading = entriesOf(draft).map(async (entry) => {
    if (entry.picture) entry.picture = (await loadLarge(pictureKey(draft, entry))) || undefined;
  });
  await Promise.all(loading);
  return draft;
}

/** Returns the stored draft that is the same deck as `draft`, if any. @param {Draft} draft */
export async function findSame(draft) {
  for (const old of listDrafts().filter(({ title }) => title === draft.title)) {
    if (deckFile(await withPictures(old)) === deckFile(draft)) return old;
  }
  return undefined;
}

/**
 * Returns the stored draft of which `draft` looks like a corrected copy: it has the same title, and
 * most of its words are the same.
 * @param {Draft} draft
 */
export function findEarlier({ title, tiles }) {
  const words = new Set(tiles.map(({ word }) => tidy(word)));
  return listDrafts().find((old) => {
    const shared = old.tiles.filter(({ word }) => word && words.has(tidy(word)));
    return old.title === title && shared.length * 2 > Math.max(tiles.length, old.tiles.length);
  });
}

/** Stores a draft with its pictures. @param {Draft} draft */
export async function addDraft(draft) {
  await Promise.all(entriesOf(draft).map((entry) => entry.picture && savePicture(draft, entry)));
  saveWords(draft);
}

/** @param {Draft} draft */
export async function removeDraft(draft) {
  save(KEY, otherDrafts(draft));
  await deletePictures(draft, entriesOf(draft));
}
