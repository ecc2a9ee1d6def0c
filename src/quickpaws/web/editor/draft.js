// Functions on the data of a draft deck, in which some faces and tiles may still be empty.

import { DECK_LIMITS } from "../generated/decks.js";

/**
 * @import {DeckData, Label} from "../generated/deck-data.js"
 * @typedef {{cause: "face" | "tile" | "same-face" | "same-tile" | "long", label: Label}} Gap
 */

const three = [0, 1, 2];

/** @param {string} language @returns {DeckData} */
export const blankDeck = (language) => ({
  title: "",
  language,
  dice: three.map(() => ({ name: "", faces: three.map(() => ({})) })),
  tiles: Array.from({ length: 27 }, () => ({})),
});

/** Returns all of a deck's labels: the nine die faces, then the 27 tiles. @param {DeckData} deck */
export const labelsOf = (deck) => [...deck.dice.flatMap(({ faces }) => faces), ...deck.tiles];

/**
 * Returns the face index (0 to 2) on each of the three dice for the tile with this index.
 * @param {number} tile
 */
export const facesAt = (tile) => [9, 3, 1].map((step) => Math.floor(tile / step) % 3);

export const tidy = (text = "") => text.replace(/\s+/g, " ").trim().normalize();

/**
 * Returns a label's visible content as one string, for detecting empty and duplicate labels.
 * @param {Label} label
 */
const visibleContent = ({ word, emoji, picture }) => tidy(word) + (picture || tidy(emoji));

/** @param {Label} label */
export const isFilled = (label) => visibleContent(label) !== "";

/**
 * Returns the empty, duplicate and overlong labels that make a deck unplayable, in page order.
 * @param {DeckData} deck
 */
export function gapsIn(deck) {
  /** @param {Label[]} labels @param {"face" | "tile"} kind @returns {Gap[]} */
  const among = (labels, kind) =>
    labels.flatMap((label) => {
      /** @type {Gap["cause"] | undefined} */
      let cause;
      if (!isFilled(label)) cause = kind;
      else if ([...tidy(label.word)].length > DECK_LIMITS.word) cause = "long";
      else if (
        labels.some((other) => other !== label && visibleContent(other) === visibleContent(label))
      )
        cause = `same-${kind}`;
      return cause ? [{ cause, label }] : [];
    });
  return [...deck.dice.flatMap(({ faces }) => among(faces, "face")), ...among(deck.tiles, "tile")];
}

/**
 * Returns the `words` that are not on any of the deck's tiles yet.
 * @param {string[]} words @param {DeckData} deck
 */
export const unplaced = (words, deck) =>
  words.filter((word) => !deck.tiles.some((tile) => tidy(tile.word) === word));

/**
 * Parses a pasted word list: one word per line, or one comma-separated line. Removes bullets,
 * numbering and duplicates.
 * @param {string} text
 */
export function wordsIn(text) {
  const lines = text.trim().split(/[\r\n]+/);
  const words = lines.length > 1 ? lines : lines[0].split(/[,;]/);
  const marker = /^\s*([-*•]|\d+[.)])\s+/;
  const bare = words.every((word) => marker.test(word))
    ? words.map((word) => word.replace(marker, ""))
    : words;
  return [...new Set(bare.map((word) => tidy(word)).filter(Boolean))];
}

/** Serializes a deck to the JSON file format that decks/upload.py reads. @param {DeckData} deck */
export function deckFile({ title, language, dice, tiles }) {
  const written = (/** @type {Label} */ { word, emoji, picture, note }) => ({
    word: tidy(word) || undefined,
    emoji: tidy(emoji) || undefined,
    picture: picture || undefined,
    note: tidy(note) || undefined,
  });
  return JSON.stringify({
    format: "quickpaws-deck",
    version: 1,
    title: tidy(title),
    language,
    dice: dice.map(({ name, faces }) => ({ name: tidy(name), faces: faces.map(written) })),
    tiles: tiles.map(written),
  });
}
