// Generates the questions of a run with a deck: the tile to find, the dice, and the tiles on show.

import { shuffled } from "../../core/random.js";
import { misfit } from "../../decks/parts/places.js";
import { ANIMALS, DICE } from "../../generated/animals.js";
import { standing } from "../progress/mastery.js";

/**
 * @import {Dice} from "../../generated/specific.js"
 * @import {Scores} from "../progress/mastery.js"
 * @typedef {Pick<import("../../decks/parts/deck.js").Deck, "dice" | "tiles">} Layout
 *
 * @typedef {object} Question
 * @property {string} tile The answer. No other tile on show matches the dice, so the player cannot
 *   avoid a difficult tile.
 * @property {Dice} dice
 * @property {string[]} tiles
 */

const ROLLS = 10;
const MOST_TILES = [6, 12, 27];
const ROLLS_BEFORE_REPEAT = 2;
const [TRICKY_PER_RUN, MASTERED_PER_RUN, UNASKED_PER_RUN] = [4, 1, 2];

/**
 * Return the faces of `tile` on `count` of the deck's dice.
 * @param {Layout} deck @param {string} tile @param {number} count
 * @param {number} turn Each turn starts one die further on.
 */
export function rollFor({ dice }, tile, count, turn) {
  const first = turn % dice.length;
  const rolled = [...dice.slice(first), ...dice.slice(0, first)].slice(0, count);
  const faces = DICE.map((die) => [die, rolled.includes(die) ? ANIMALS[tile][die] : null]);
  return /** @type {Dice} */ (Object.fromEntries(faces));
}

/**
 * Return how many tiles each question shows. A small deck may have too few that do not fit a roll.
 * @param {Layout} deck @param {number} count The number of dice.
 */
export function tilesOnShow(deck, count) {
  const rolls = deck.tiles.flatMap((tile) =>
    deck.dice.map((_, turn) => rollFor(deck, tile, count, turn)),
  );
  const wrong = rolls.map((dice) => deck.tiles.filter((tile) => misfit(tile, dice)).length);
  return Math.min(MOST_TILES[count - 1], 1 + Math.min(...wrong));
}

/**
 * Return `size` tiles in a random order, of which only `tile` fits the dice.
 * @param {Layout} deck @param {string} tile @param {Dice} dice @param {number} size
 */
export function choicesFor(deck, tile, dice, size, random = Math.random) {
  const wrong = shuffled(deck.tiles, random).filter((other) => misfit(other, dice));
  // For each die, show a tile that only this die rules out, so that no die can be ignored.
  const close = DICE.flatMap(
    (die) => wrong.find((other) => !misfit(other, { ...dice, [die]: null })) ?? [],
  );
  return shuffled([...new Set([tile, ...close, ...wrong])].slice(0, size), random);
}

/** The sequence of questions in one run. */
export class Drill {
  /** @param {Layout} deck @param {number} count The number of dice. @param {Scores} scores */
  constructor(deck, count, scores) {
    this.deck = deck;
    this.count = count;
    this.scores = scores;
    this.size = tilesOnShow(deck, count);
    this.length = Math.min(ROLLS, 2 * deck.tiles.length);
    // When all 27 tiles are on show, they keep this layout for the whole run, as in a real game.
    this.layout = shuffled(deck.tiles);

    const level = { items: this.layout, choices: this.size };
    const { unasked, tricky, started, mastered } = standing(level, scores);
    /** The tiles that this run must ask for. `requeue` may replace any other tile in the queue. */
    this.due = new Set([
      ...tricky.slice(0, TRICKY_PER_RUN),
      ...mastered.slice(0, MASTERED_PER_RUN),
    ]);
    // The tiles nearest to mastery come first, so that the first stars need only a few runs.
    started.sort((one, other) => scores[other] - scores[one]);
    const ranked = [
      this.due,
      unasked.slice(0, UNASKED_PER_RUN),
      started,
      unasked,
      tricky,
      mastered,
    ];
    const chosen = [...new Set(ranked.flatMap((tiles) => [...tiles]))];

    /** @type {string[]} */
    this.queue = [];
    while (this.queue.length < this.length) {
      const round = shuffled(chosen.slice(0, this.length - this.queue.length));
      // A small deck needs a second round, which must not repeat the tile just asked for.
      if (round[0] === this.queue.at(-1)) this.queue.reverse();
      this.queue.push(...round);
    }
  }

  /** @param {number} roll The index of the roll in this run, from 0. @returns {Question} */
  question(roll) {
    const { deck, count, layout, size } = this;
    const tile = this.queue[roll];
    // The dice change with the tile's score, so a tile is mastered only once found by every die.
    const place = deck.tiles.indexOf(tile);
    const stagger = place + Math.floor(place / 3) + Math.floor(place / 9);
    const dice = rollFor(deck, tile, count, stagger + Math.max(0, this.scores[tile] ?? 0));
    if (size === Object.keys(ANIMALS).length) return { tile, dice, tiles: layout };
    return { tile, dice, tiles: choicesFor(deck, tile, dice, size) };
  }

  /**
   * Schedule a missed tile to be asked for again a few rolls later, unless it comes again anyway or
   * every later roll is taken by a tile that is due.
   * @param {number} roll
   */
  requeue(roll) {
    const tile = this.queue[roll];
    this.due.add(tile);
    if (this.queue.includes(tile, roll + 1)) return;
    const free = this.queue.findIndex(
      (other, at) => at > roll + ROLLS_BEFORE_REPEAT && !this.due.has(other),
    );
    if (free >= 0) this.queue[free] = tile;
  }
}
