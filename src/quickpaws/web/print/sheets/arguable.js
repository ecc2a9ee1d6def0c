// Where the game sorts an animal more strictly than nature does. On screen a mistake is explained,
// but a worksheet is only marked, so it must not count a fair answer as wrong.

import { placeOfFace } from "../../decks/parts/places.js";
import { ANIMALS, DICE } from "../../generated/animals.js";

/** @import {Dice} from "../../generated/specific.js" */

/** @type {Record<string, string[]>} The faces, besides its own, that a pupil could fairly give it. */
const ALSO = {
  ant: ["herbivore"],
  bat: ["0-2", "herbivore", "omnivore"],
  beaver: ["land"],
  crab: ["land", "carnivore"],
  crocodile: ["land"],
  cuttlefish: ["0-2"],
  earthworm: ["omnivore"],
  "flying-phalanger": ["land", "herbivore"],
  "flying-squirrel": ["land", "omnivore"],
  goldfish: ["herbivore"],
  krill: ["carnivore", "omnivore"],
  ladybird: ["land", "herbivore", "omnivore"],
  parrot: ["omnivore"],
  "sea-turtle": ["0-2", "land", "herbivore", "carnivore"],
  seagull: ["water", "carnivore"],
  "wild-boar": ["herbivore"],
};

/** Returns whether a pupil could fairly ring an animal for this roll. @param {string} tile @param {Dice} dice */
export const couldFit = (tile, dice) =>
  DICE.every((die) => [null, ANIMALS[tile][die], ...(ALSO[tile] ?? [])].includes(dice[die]));

/**
 * Returns whether at least one rolled die points to an animal beyond doubt.
 * @param {string} tile @param {Dice} dice A roll that the animal fits.
 */
export const plainlyFits = (tile, dice) =>
  DICE.some((die) => dice[die] && !ALSO[tile]?.some((face) => DICE[placeOfFace(face).die] === die));
