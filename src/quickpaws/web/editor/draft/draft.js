// A draft deck, in which faces and boxes may still be empty. A box is one combination of faces, so
// one, two and three dice make 3, 9 and 27 boxes.
//
// Each tile records its own face on each die, and its box follows from those. Adding or removing a
// die therefore changes no tile: one whose face on the new die is unknown waits in the list.

import { newToken } from "../../core/storage.js";

/**
 * @import {Label} from "../../generated/deck-data.js"
 *
 * @typedef {Label & {id: string}} Entry A die's face or a tile. Its `id` outlasts every edit.
 * @typedef {(number | null)[]} Faces The index of a face on each of three dice, or null if unknown.
 * @typedef {Entry & {faces: Faces}} Tile
 * @typedef {Record<string, {id: string, word: string}>} Board The tile at each of the 27 places.
 *
 * @typedef {object} Draft
 * @property {2} version
 * @property {string} key
 * @property {string} title
 * @property {string} language
 * @property {number} count The number of dice in use.
 * @property {{name: string, faces: Entry[]}[]} dice Always three, so that a removed die can return.
 * @property {Tile[]} tiles
 * @property {string} id The id of the deck last published from this draft, or "".
 * @property {Board} published That deck's tiles.
 * @property {boolean} changed Whether the draft has been edited since then.
 */

export const THREE = [0, 1, 2];

/** @param {string} language @returns {Draft} */
export const blankDraft = (language) => ({
  version: 2,
  key: newToken().slice(0, 12),
  title: "",
  language,
  count: 1,
  dice: THREE.map((die) => ({ name: "", faces: THREE.map((at) => ({ id: `${3 * die + at}` })) })),
  tiles: [],
  id: "",
  published: {},
  changed: false,
});

/** @param {string} word @param {Faces} [faces] @returns {Tile} */
export const newTile = (word, faces = []) => ({
  id: newToken().slice(0, 8),
  word,
  faces: THREE.map((die) => faces[die] ?? null),
});

export const tidy = (text = "") =>
  text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize();

/** @param {Label} label */
export const isFilled = ({ word, emoji, picture }) => Boolean(picture || tidy(word) || tidy(emoji));

/** Returns the faces of all three dice, and then the tiles. @param {Draft} draft @returns {Entry[]} */
export const entriesOf = ({ dice, tiles }) => [...dice.flatMap(({ faces }) => faces), ...tiles];

/** Returns the faces of the dice in use. @param {Draft} draft */
export const facesInUse = ({ dice, count }) => dice.slice(0, count).flatMap(({ faces }) => faces);

/** Returns the number of words that fit in one box. @param {{count: number}} draft */
export const roomOf = ({ count }) => 3 ** (3 - count);

/** Returns a box's face on each die in use. @param {{count: number}} draft @param {number} box */
export const facesAt = ({ count }, box) =>
  THREE.slice(0, count).map((die) => Math.floor(box / 3 ** (count - 1 - die)) % 3);

/** Returns a tile's box, or null if it waits in the list. @param {Draft} draft @param {Tile} tile */
export const boxOf = ({ count }, { faces }) =>
  faces
    .slice(0, count)
    .reduce((box, face) => (box === null || face === null ? null : 3 * box + face), 0);

/** Returns the tiles of each box. @param {Draft} draft @param {(tile: Tile) => boolean} [wanted] */
export function boxesOf(draft, wanted = isFilled) {
  const boxes = Array.from({ length: 3 ** draft.count }, () => /** @type {Tile[]} */ ([]));
  for (const tile of draft.tiles.filter(wanted)) boxes[boxOf(draft, tile) ?? -1]?.push(tile);
  return boxes;
}

/** Returns the tiles that have no box yet. @param {Draft} draft */
export const waitingIn = (draft) =>
  draft.tiles.filter((tile) => boxOf(draft, tile) === null && isFilled(tile));

/**
 * Returns whether a tile with these known faces could go in a box.
 * @param {Draft} draft @param {Faces} faces @param {number} box
 */
export const mayGoIn = (draft, faces, box) =>
  facesAt(draft, box).every((face, die) => (faces[die] ?? face) === face);

/** @param {Draft} draft @param {(tile: Tile) => boolean} unwanted */
export function removeTiles(draft, unwanted) {
  draft.tiles = draft.tiles.filter((tile) => !unwanted(tile));
}

/** Puts a tile in a box, in place of the box's empty rows. @param {Draft} draft @param {Tile} tile @param {number} box */
export function place(draft, tile, box) {
  removeTiles(draft, (other) => boxOf(draft, other) === box && !isFilled(other));
  tile.faces = Object.assign([...tile.faces], facesAt(draft, box));
}

/** Returns a tile to the list. @param {Tile} tile */
export function takeOut(tile) {
  tile.faces = THREE.map(() => null);
}

/**
 * Returns the first box, counting round from `from`, with room for a word that is waiting.
 * @param {Draft} draft @param {number} from
 */
export function nextBox(draft, from) {
  const [boxes, waiting] = [boxesOf(draft), waitingIn(draft)];
  return boxes
    .map((_, step) => (from + step) % boxes.length)
    .filter((box) => boxes[box].length < roomOf(draft))
    .find((box) => waiting.some(({ faces }) => mayGoIn(draft, faces, box)));
}

/**
 * Puts each waiting word in the next empty box. Starts at `from` if that leaves a box for every
 * word, and otherwise at the first box, because a list that wrapped round would be out of order.
 * @param {Draft} draft @param {number} from
 */
export function placeInOrder(draft, from) {
  const waiting = waitingIn(draft);
  const empty = boxesOf(draft).flatMap((tiles, box) => (tiles.length ? [] : [box]));
  const later = empty.filter((box) => box >= from);
  const free = later.length >= waiting.length ? later : empty;
  for (const tile of waiting) {
    const at = free.findIndex((box) => mayGoIn(draft, tile.faces, box));
    if (at >= 0) place(draft, tile, free.splice(at, 1)[0]);
  }
}

/**
 * Adds words to the list, except those that the draft has already. A word that is twice in `words`
 * stays twice, so that the words after it keep their order.
 * @param {Draft} draft @param {string[]} words
 */
export function addToList(draft, words) {
  const known = new Set(draft.tiles.map(({ word }) => tidy(word)));
  draft.tiles.push(...words.filter((word) => !known.has(word)).map((word) => newTile(word)));
}

/**
 * Takes a word off the list because it has been typed in a box, where it keeps its picture and note.
 * @param {Draft} draft @param {Tile} typed
 */
export function tickOff(draft, typed) {
  const listed = waitingIn(draft).find(({ word }) => word && tidy(word) === tidy(typed.word));
  if (!listed || listed === typed || typed.picture || typed.emoji || typed.note) return;
  const { id, emoji, picture, note } = listed;
  removeTiles(draft, (tile) => tile === listed);
  Object.assign(typed, { id, emoji, picture, note });
}

/** Removes a die, which becomes the next one to be added. @param {Draft} draft @param {number} die */
export function removeDie(draft, die) {
  draft.count -= 1;
  for (const list of [draft.dice, ...draft.tiles.map(({ faces }) => faces)]) {
    const items = /** @type {unknown[]} */ (list);
    items.splice(draft.count, 0, ...items.splice(die, 1));
  }
}

/**
 * Splits what is being typed in a row at each comma or semicolon. The last part is unfinished. A
 * comma after a digit splits only when a space follows, because "1,5" is a number.
 * @param {string} text
 */
export const splitTyped = (text) =>
  text
    .replace(/(\d),(?=\d|$)/g, "$1\n")
    .split(/[,;，、،]/)
    .map((part) => part.replaceAll("\n", ",").trimStart());
