// Which animal to ask for next, and among which others.

import { ANIMALS, DICE } from "../generated/animals.js";

/** @import {Dice} from "../generated/specific.js" */

/**
 * @typedef {object} Question
 * @property {string} animal The only tile that fits, so that a hard one cannot be dodged.
 * @property {Dice} dice
 * @property {string[]} tiles
 */

export const ROLLS = 10;
const TILES = [6, 12, 27];
const OTHERS_BEFORE_A_RETURN = 2;
const TRICKY_A_RUN = 5;

/** @template Item @param {readonly Item[]} items */
function shuffled(items) {
  const rest = [...items];
  return items.flatMap(() => rest.splice(Math.floor(Math.random() * rest.length), 1));
}

/** One run of rolls. */
export class Drill {
  /** @param {number} count How many dice. @param {string[]} tricky Animals missed before, longest unseen first. */
  constructor(count, tricky) {
    this.count = count;
    this.size = TILES[count - 1];
    // With all the tiles out they stay where they lie, as in a game.
    this.layout = shuffled(Object.keys(ANIMALS));
    /** The animals that keep their turn in this run. The others only fill it up. */
    this.due = new Set(tricky.slice(0, TRICKY_A_RUN));
    const chosen = new Set([...this.due, ...shuffled(this.layout)]);
    this.queue = shuffled([...chosen].slice(0, ROLLS));
    /** @type {Map<string, (typeof DICE)[number][]>} The dice on which each animal was missed. */
    this.missedOn = new Map();
  }

  /** @param {number} roll From 0. @returns {Question} */
  question(roll) {
    const animal = this.queue[roll];
    const rolled = this.missedOn.get(animal) ?? shuffled(DICE).slice(0, this.count);
    const faces = DICE.map((die) => [die, rolled.includes(die) ? ANIMALS[animal][die] : null]);
    const dice = /** @type {Dice} */ (Object.fromEntries(faces));
    const { size } = this;
    if (size === this.layout.length) return { animal, dice, tiles: this.layout };
    const others = shuffled(this.layout).filter((other) =>
      rolled.some((die) => ANIMALS[other][die] !== dice[die]),
    );
    return { animal, dice, tiles: shuffled([animal, ...others.slice(0, size - 1)]) };
  }

  /** Ask the same again soon, if a later roll is free. @param {number} roll @param {Question} question */
  bringBack(roll, { animal, dice }) {
    this.missedOn.set(
      animal,
      DICE.filter((die) => dice[die]),
    );
    this.due.add(animal);
    const free = this.queue.findIndex(
      (other, at) => at > roll + OTHERS_BEFORE_A_RETURN && !this.due.has(other),
    );
    if (free >= 0) this.queue[free] = animal;
  }
}
