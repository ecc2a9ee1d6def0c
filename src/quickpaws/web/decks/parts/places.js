// Where a face or tile of the rules lies in a deck.

import { ANIMALS, DICE, FACES } from "../../generated/animals.js";

/** @import {Dice} from "../../generated/specific.js" */

/** Which die has this face, and where: each from 0 to 2. @param {string} face */
export function placeOfFace(face) {
  const dice = DICE.map((die) => /** @type {readonly string[]} */ (FACES[die]).indexOf(face));
  const die = dice.findIndex((at) => at >= 0);
  return { die, at: dice[die] };
}

/** @param {string} tile @returns {string[]} */
export const facesOf = (tile) => DICE.map((die) => ANIMALS[tile][die]);

/** @param {Dice} dice @returns {string[]} */
export const rolledFaces = (dice) => DICE.flatMap((die) => dice[die] ?? []);

/** The first die that a tile does not fit, with both faces. @param {string} tile @param {Dice} dice */
export function misfit(tile, dice) {
  for (const die of DICE) {
    const [has, wanted] = [ANIMALS[tile][die], dice[die]];
    if (wanted && wanted !== has) return { die, has, wanted };
  }
  return null;
}
