// Generates the questions of a practice run: the animal to find, the dice, and the tiles on show.

import { ANIMALS, DICE } from "../generated/animals.js";

/** @import {Dice} from "../generated/specific.js" */

/**
 * @typedef {object} Question
 * @property {string} animal The answer. No other tile on show matches the dice, so the player
 *   cannot avoid a difficult animal.
 * @property {Dice} dice
 * @property {string[]} tiles
 */

export const ROLLS = 10;
const TILES = [6, 12, 27];
const ROLLS_BEFORE_REPEAT = 2;
const TRICKY_PER_RUN = 5;

/** @template Item @param {readonly Item[]} items */
function shuffled(items) {
  const rest = [...items];
  return items.flatMap(() => rest.splice(Math.floor(Math.random() * rest.length), 1));
}

/** The sequence of questions in one practice run. */
export class Drill {
  /**
   * @param {number} count The number of dice.
   * @param {string[]} tricky The animals missed in earlier runs, least recently asked first.
   */
  constructor(count, tricky) {
    this.count = count;
    this.size = TILES[count - 1];
    // When all 27 tiles are on show, they keep this layout for the whole run, as in a real game.
    this.layout = shuffled(Object.keys(ANIMALS));
    /**
     * The previously missed animals that this run must ask for. `requeue` may replace any other
     * animal in the queue.
     */
    this.due = new Set(tricky.slice(0, TRICKY_PER_RUN));
    const chosen = new Set([...this.due, ...shuffled(this.layout)]);
    this.queue = shuffled([...chosen].slice(0, ROLLS));
    /**
     * For each missed animal, the dice that were rolled when it was missed.
     * @type {Map<string, (typeof DICE)[number][]>}
     */
    this.missedOn = new Map();
  }

  /** @param {number} roll The index of the roll in this run, from 0. @returns {Question} */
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

  /**
   * Schedule a missed question to be asked again a few rolls later. The question is not repeated if
   * every later roll is already taken by a missed animal.
   * @param {number} roll @param {Question} question
   */
  requeue(roll, { animal, dice }) {
    this.missedOn.set(
      animal,
      DICE.filter((die) => dice[die]),
    );
    this.due.add(animal);
    const free = this.queue.findIndex(
      (other, at) => at > roll + ROLLS_BEFORE_REPEAT && !this.due.has(other),
    );
    if (free >= 0) this.queue[free] = animal;
  }
}
