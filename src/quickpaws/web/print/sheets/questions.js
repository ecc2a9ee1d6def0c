// Generates a worksheet's questions, of the kind that practice asks. The sheet's number decides
// them, so that a teacher can print the same sheet or its answers again.

import { shuffled } from "../../core/random.js";
import { misfit } from "../../decks/parts/places.js";
import { choicesFor, rollFor, tilesOnShow } from "../../practice/tiles/drill.js";
import { couldFit, plainlyFits } from "./arguable.js";

/**
 * @import {Dice} from "../../generated/specific.js"
 * @import {Question} from "../../practice/tiles/drill.js"
 * @typedef {Pick<import("../../decks/parts/deck.js").Deck, "id" | "dice" | "tiles" | "tileName">} Layout
 */

export const LAST_NUMBER = 9999;
const [ROWS, TILES_A_ROW] = [8, 5];

/** Returns a repeatable replacement for `Math.random`, which hashes a counter. @param {number} seed */
function seeded(seed) {
  let counter = seed << 16;
  return () => {
    let bits = counter++;
    for (const prime of [2654435761, 2246822519, 3266489917]) {
      bits = Math.imul(bits ^ (bits >>> 15), prime);
    }
    return (bits >>> 0) / 2 ** 32;
  };
}

/**
 * Returns the deck without the tiles that a pupil could fairly ring: arguable animals, and tiles
 * that read like one that fits. A deck of verb forms may have the same word for two rolls.
 * @param {Layout} deck @param {Dice} dice
 */
function clearlyWrong(deck, dice) {
  const right = deck.tiles.filter((tile) => !misfit(tile, dice)).map(deck.tileName);
  const isFair = (/** @type {string} */ tile) =>
    right.includes(deck.tileName(tile)) || (deck.id === "animals" && couldFit(tile, dice));
  return { ...deck, tiles: deck.tiles.filter((tile) => !isFair(tile)) };
}

/**
 * @param {Layout} deck @param {number} count The number of dice.
 * @param {number} number From 1 to `LAST_NUMBER`.
 * @returns {Question[]}
 */
export function questionsOf(deck, count, number) {
  const random = seeded(number * 3 + count);
  const size = Math.min(TILES_A_ROW, tilesOnShow(deck, count));
  const possible = deck.tiles.flatMap((tile) =>
    deck.dice.flatMap((_, turn) => {
      const dice = rollFor(deck, tile, count, turn);
      if (deck.id === "animals" && !plainlyFits(tile, dice)) return [];
      return { tile, dice, roll: Object.values(dice).join() };
    }),
  );
  /** @type {typeof possible} */
  const chosen = [];
  // Prefer a roll that differs from the row above, and then the least used roll and answer.
  /** @param {typeof possible[0]} next */
  const sameness = ({ tile, roll }) =>
    (roll === chosen.at(-1)?.roll ? 2 * ROWS : 0) +
    chosen.filter((one) => one.roll === roll).length +
    chosen.filter((one) => one.tile === tile).length;
  while (chosen.length < ROWS) {
    const order = shuffled(possible, random);
    chosen.push(order.reduce((best, one) => (sameness(one) < sameness(best) ? one : best)));
  }
  // Each column holds the answer about equally often, so that ringing down one column gains nothing.
  const columns = chosen.flatMap(() => shuffled([...Array(size).keys()], random));
  return chosen.map(({ tile, dice }, row) => {
    const shown = choicesFor(clearlyWrong(deck, dice), tile, dice, size, random);
    const tiles = shown.filter((one) => one !== tile);
    tiles.splice(columns[row] % shown.length, 0, tile);
    return { tile, dice, tiles };
  });
}
