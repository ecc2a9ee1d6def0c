// Tracks each person's "form", a hidden score of recent wins and losses, to decide when to offer a
// harder or easier game.

import { LEVELS, SIZES } from "../generated/table.js";
import { latestOf } from "./album.js";
import { changePerson } from "./store.js";

/**
 * @import {Size} from "./store.js"
 * @typedef {"easy-win" | "close-win" | "loss"} Result
 */

// The points for each result. A streak reaches ENOUGH (plus or minus) after three easy wins, six
// close wins, or three losses.
const WORTH = { "easy-win": 2, "close-win": 1, loss: -2 };
const ENOUGH = 6;
// The smallest lead that makes a win easy, as a fraction of the target score.
const EASY_LEAD = 1 / 3;

/** @param {{winners: number[], target: number}} view @param {number[]} scores @param {number} seat @returns {Result} */
export function resultOf({ winners, target }, scores, seat) {
  if (!winners.includes(seat)) return "loss";
  const lead = scores[seat] - Math.max(...scores.filter((_, other) => other !== seat));
  return lead >= target * EASY_LEAD ? "easy-win" : "close-win";
}

/**
 * Returns a person's streak score (`run`) after one more game, and the difficulty change to offer
 * (`step`: 1 is harder, -1 easier, 0 none). The streak resets after an offer, so that the offer
 * does not repeat after every game.
 * @param {{against: string, run: number} | undefined} before @param {string} against
 * @param {Result} result
 */
export function formAfter(before, against, result) {
  const worth = WORTH[result];
  const goesOn = before?.against === against && before.run * worth > 0;
  const run = worth + (goesOn ? before.run : 0);
  const step = Math.abs(run) >= ENOUGH ? Math.sign(run) : 0;
  return { against, run: step ? 0 : run, step };
}

/**
 * Adds a game's result to a person's streak, unless that game was already counted.
 * @param {string} id
 * @param {{game: string, name: string, against: string, result: Result}} played `game` identifies
 *   the single game played, `name` says which kind of game it was, and `against` describes its
 *   level and bots.
 */
export const noteResult = (id, { game, name, against, result }) =>
  changePerson(id, (person) => {
    const latest = latestOf(person, game);
    if (latest.step !== null) return;
    const { run, step } = formAfter(person.form[name], against, result);
    latest.step = step;
    person.form[name] = { against, run };
  });

/**
 * Returns the difficulty change to offer a table: 1 for harder, -1 for easier, or 0. Only the
 * players in the youngest age group (`size`) count, and easier takes priority over harder.
 * @param {{size?: Size | null, step?: number | null}[]} people The table's human players.
 */
export function stepFor(people) {
  const rank = (/** @type {(typeof people)[number]} */ { size }) =>
    size ? SIZES.indexOf(size) : SIZES.length;
  const smallest = Math.min(...people.map(rank));
  const steps = people.filter((one) => rank(one) === smallest).map(({ step }) => step);
  return steps.includes(-1) ? -1 : steps.includes(1) ? 1 : 0;
}

/**
 * Returns the strongest bot's level (`from`) and the level `step` away from it (`to`). Returns null
 * if there is no bot or no such level.
 * @param {{level: (typeof LEVELS)[number] | null}[]} players @param {number} step
 */
export function botStep(players, step) {
  const from = LEVELS.filter((level) => players.some((one) => one.level === level)).pop();
  const to = from && LEVELS[LEVELS.indexOf(from) + step];
  return from && to ? { from, to } : null;
}
