// A deck that is being made, and may still have gaps.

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

/** The nine faces, then the tiles. @param {DeckData} deck */
export const labelsOf = (deck) => [...deck.dice.flatMap(({ faces }) => faces), ...deck.tiles];

/** Which face of each die a tile must have. @param {number} tile */
export const facesAt = (tile) => [9, 3, 1].map((step) => Math.floor(tile / step) % 3);

export const tidy = (text = "") => text.replace(/\s+/g, " ").trim().normalize();

/** What a player sees of a label, so that two can be compared. @param {Label} label */
const look = ({ word, emoji, picture }) => tidy(word) + (picture || tidy(emoji));

/** @param {Label} label */
export const isFilled = (label) => look(label) !== "";

/** What keeps a deck from being played, from the top of the page down. @param {DeckData} deck */
export function gapsIn(deck) {
  /** @param {Label[]} labels @param {"face" | "tile"} kind @returns {Gap[]} */
  const among = (labels, kind) =>
    labels.flatMap((label) => {
      /** @type {Gap["cause"] | undefined} */
      let cause;
      if (!isFilled(label)) cause = kind;
      else if ([...tidy(label.word)].length > DECK_LIMITS.word) cause = "long";
      else if (labels.some((other) => other !== label && look(other) === look(label)))
        cause = `same-${kind}`;
      return cause ? [{ cause, label }] : [];
    });
  return [...deck.dice.flatMap(({ faces }) => among(faces, "face")), ...among(deck.tiles, "tile")];
}

/** The words of a list that no tile has yet. @param {string[]} words @param {DeckData} deck */
export const unplaced = (words, deck) =>
  words.filter((word) => !deck.tiles.some((tile) => tidy(tile.word) === word));

/** A word on each line, or one line with commas. Bullets and numbering go. @param {string} text */
export function wordsIn(text) {
  const lines = text.trim().split(/[\r\n]+/);
  const words = lines.length > 1 ? lines : lines[0].split(/[,;]/);
  const marker = /^\s*([-*•]|\d+[.)])\s+/;
  const bare = words.every((word) => marker.test(word))
    ? words.map((word) => word.replace(marker, ""))
    : words;
  return [...new Set(bare.map((word) => tidy(word)).filter(Boolean))];
}

/** The text of a deck file. decks/upload.py reads it. @param {DeckData} deck */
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
