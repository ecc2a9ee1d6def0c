// Converts between a draft and a deck, a deck file, or a draft that release 0.2.0 stored.

import { layOut } from "../../decks/parts/places.js";
import { DECK_LIMITS, PLACES } from "../../generated/decks.js";
import { blankDraft, boxesOf, facesAt, newTile, THREE, tidy } from "./draft.js";

/**
 * @import {DeckData, Label} from "../../generated/deck-data.js"
 * @import {Board, Draft, Tile} from "./draft.js"
 */

/**
 * The ids of the faces and tiles are their positions, under which 0.2.0 stored their pictures.
 * @param {DeckData} deck @returns {Draft}
 */
export function draftOf({ title, language, dice, tiles, groups }) {
  const draft = { ...blankDraft(language), title, count: dice.length };
  for (const [die, { name = "", faces }] of dice.entries()) {
    const ours = draft.dice[die].faces;
    draft.dice[die] = { name, faces: ours.map((face, at) => ({ ...faces[at], ...face })) };
  }
  const boxes = (groups ?? tiles.map(() => 1)).flatMap((size, box) => Array(size).fill(box));
  draft.tiles = tiles.map((label, at) => {
    const known = facesAt(draft, boxes[at]);
    return { ...label, id: `${9 + at}`, faces: THREE.map((die) => known[die] ?? null) };
  });
  return draft;
}

/** @param {string[][]} groups Three lists, each of a name and then words. @param {string} language */
export function draftOfGroups(groups, language) {
  const draft = blankDraft(language);
  for (const [at, [name, ...words]] of groups.entries()) {
    draft.dice[0].faces[at].word = name;
    draft.tiles.push(...words.map((word) => newTile(word, [at])));
  }
  return draft;
}

/** @param {(at: number) => Tile} tileAt Returns the tile at an index in `PLACES`. @returns {Board} */
const board = (tileAt) =>
  Object.fromEntries(
    PLACES.map((place, at) => {
      const { id, word, emoji } = tileAt(at);
      return [place, { id, word: tidy(word) || tidy(emoji) }];
    }),
  );

/** @param {Draft} draft A draft that has no gaps. */
export function boardOf(draft) {
  const boxes = boxesOf(draft);
  const sizes = boxes.map(({ length }) => length);
  const { tiles, sameAs } = layOut(draft.count, sizes);
  return board((at) => boxes.flat()[tiles.indexOf(sameAs(PLACES[at]))]);
}

/**
 * Converts a draft from release 0.2.0. Its `words` is the whole pasted list, placed or not.
 * @param {{key: string, id: string, words: string[], deck: DeckData}} stored @returns {Draft}
 */
export function fromRelease020({ key, id, words, deck }) {
  const draft = { ...draftOf(deck), key, id };
  const placed = draft.tiles.map(({ word }) => tidy(word));
  /** Returns whether the word was placed in order, and then mended. @param {number} at */
  const wasMended = (at) =>
    placed[at] &&
    !words.includes(placed[at]) &&
    [at - 1, at + 1].some((near) => placed[near] && placed[near] === words[near]);
  if (id) draft.published = board((at) => draft.tiles[at]);
  for (const [at, word] of words.entries()) {
    if (placed.includes(word) || wasMended(at)) continue;
    draft.tiles.push({ ...newTile(word), id: `word ${at}` });
  }
  return draft;
}

/**
 * Returns a draft's title. An untitled deck with one die or two is named after its first die's faces.
 * With three dice it stays untitled, because 0.2.0 gave such a deck its id without a title.
 * @param {Draft} draft
 */
export function titleOf({ title, count, dice }) {
  const names = count < 3 ? dice[0].faces.flatMap(({ word }) => tidy(word) || []) : [];
  return tidy(title) || tidy([...names.join(", ")].slice(0, DECK_LIMITS.title).join(""));
}

/** Serializes a draft to the JSON file format that decks/upload.py reads. @param {Draft} draft */
export function deckFile(draft) {
  const written = (/** @type {Label} */ { word, emoji, picture, note }) => ({
    word: tidy(word) || undefined,
    emoji: tidy(emoji) || undefined,
    picture: picture || undefined,
    note: tidy(note) || undefined,
  });
  const [boxes, hasGroups] = [boxesOf(draft), draft.count < 3];
  return JSON.stringify({
    format: "quickpaws-deck",
    version: hasGroups ? 2 : 1,
    title: titleOf(draft),
    language: draft.language,
    dice: draft.dice
      .slice(0, draft.count)
      .map(({ name, faces }) => ({ name: tidy(name), faces: faces.map(written) })),
    tiles: boxes.flat().map(written),
    groups: hasGroups ? boxes.map(({ length }) => length) : undefined,
  });
}
