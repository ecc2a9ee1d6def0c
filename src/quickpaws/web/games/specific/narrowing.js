// The method for finding a tile: take one die at a time, and rule out the tiles that do not fit it.

import { ANIMALS, DICE } from "../../generated/animals.js";

/**
 * @import {Dice} from "../../generated/specific.js"
 *
 * @typedef {object} Step
 * @property {keyof Dice} die
 * @property {string} face
 * @property {Dice} alone The roll with only this die, for `deck.riddle`.
 * @property {string[]} remaining The tiles that fit this die and every earlier one.
 */

/**
 * Return one step for each die that was rolled, in the order in which the dice are drawn.
 * @param {readonly string[]} tiles @param {Dice} dice @returns {Step[]}
 */
export function narrow(tiles, dice) {
  let remaining = [...tiles];
  return DICE.flatMap((die) => {
    const face = dice[die];
    if (!face) return [];
    remaining = remaining.filter((tile) => ANIMALS[tile][die] === face);
    const alone = { legs: null, environment: null, diet: null, [die]: face };
    return { die, face, alone, remaining };
  });
}
