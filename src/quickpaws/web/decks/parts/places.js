// Maps the face and tile names that the rules use, which are the animal deck's, to positions in any
// deck.

import { ANIMALS, DICE, FACES } from "../../generated/animals.js";
import { PLACES } from "../../generated/decks.js";

/** @import {Dice} from "../../generated/specific.js" */

/**
 * Returns the index of the die that has `face`, and the face's index on that die. Both are 0 to 2.
 * @param {string} face
 */
export function placeOfFace(face) {
  const dice = DICE.map((die) => /** @type {readonly string[]} */ (FACES[die]).indexOf(face));
  const die = dice.findIndex((at) => at >= 0);
  return { die, at: dice[die] };
}

/** @param {string} tile @returns {string[]} */
export const facesOf = (tile) => DICE.map((die) => ANIMALS[tile][die]);

/** @param {Dice} dice @returns {string[]} */
export const rolledFaces = (dice) => DICE.flatMap((die) => dice[die] ?? []);

/**
 * Returns the first die that `tile` does not match, with the tile's face (`has`) and the rolled
 * face (`wanted`). Returns null if the tile matches every rolled die.
 * @param {string} tile @param {Dice} dice
 */
export function misfit(tile, dice) {
  for (const die of DICE) {
    const [has, wanted] = [ANIMALS[tile][die], dice[die]];
    if (wanted && wanted !== has) return { die, has, wanted };
  }
  return null;
}

/**
 * Lays a deck's tiles out on the 27 places. A group with too few tiles repeats them.
 * @param {number} count The number of dice.
 * @param {readonly number[]} [groups] The number of tiles for each combination of faces. By default
 *   there is one for each place.
 */
export function layOut(count, groups = Array(3 ** count).fill(3 ** (3 - count))) {
  const places = /** @type {readonly string[]} */ (PLACES);
  const room = places.length / groups.length;
  /** Returns a tile's position in its group. @param {string} tile */
  function nth(tile) {
    const at = places.indexOf(tile);
    return (at % room) % groups[Math.floor(at / room)];
  }
  /** @param {string} tile */
  function sameAs(tile) {
    const at = places.indexOf(tile);
    return places[at - (at % room) + nth(tile)];
  }
  const tiles = places.filter((tile) => sameAs(tile) === tile);
  return { dice: DICE.slice(0, count), tiles, sameAs, nth };
}
