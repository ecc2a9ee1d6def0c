// Whether someone's games have become too easy or too hard. The count is never shown.

import { LEVELS, SIZES } from "../generated/table.js";
import { latestOf } from "./album.js";
import { changePerson } from "./store.js";

/**
 * @import {Size} from "./store.js"
 * @typedef {"easy-win" | "close-win" | "loss"} Result
 */

// Results add up to ENOUGH either way after three easy wins, six close ones, or three losses.
const WORTH = { "easy-win": 2, "close-win": 1, loss: -2 };
const ENOUGH = 6;
const EASY_LEAD = 1 / 3; // As a share of the target.

/** @param {{winners: number[], target: number}} view @param {number[]} scores @param {number} seat @returns {Result} */
export function resultOf({ winners, target }, scores, seat) {
  if (!winners.includes(seat)) return "loss";
  const lead = scores[seat] - Math.max(...scores.filter((_, other) => other !== seat));
  return lead >= target * EASY_LEAD ? "easy-win" : "close-win";
}

/**
 * Someone's form after one more game, and the step that it calls for. The run starts again after an
 * offer, so that nobody is asked after every game.
 * @param {{against: string, run: number} | undefined} before @param {string} against @param {Result} result
 */
export function formAfter(before, against, result) {
  const worth = WORTH[result];
  const goesOn = before?.against === against && before.run * worth > 0;
  const run = worth + (goesOn ? before.run : 0);
  const step = Math.abs(run) >= ENOUGH ? Math.sign(run) : 0;
  return { against, run: step ? 0 : run, step };
}

/**
 * Count a game once.
 * @param {string} id
 * @param {{game: string, name: string, against: string, result: Result}} played `game` is this one
 *   game, `name` its kind, and `against` its level and bots.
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
 * The step to offer a table. Its smallest people decide, and an easier game comes first.
 * @param {{size?: Size | null, step?: number | null}[]} people Everyone but the bots.
 */
export function stepFor(people) {
  const rank = (/** @type {(typeof people)[number]} */ { size }) =>
    size ? SIZES.indexOf(size) : SIZES.length;
  const smallest = Math.min(...people.map(rank));
  const steps = people.filter((one) => rank(one) === smallest).map(({ step }) => step);
  return steps.includes(-1) ? -1 : steps.includes(1) ? 1 : 0;
}

/**
 * The strongest bot's level and the one a step from it, if there is one.
 * @param {{level: (typeof LEVELS)[number] | null}[]} players @param {number} step
 */
export function botStep(players, step) {
  const from = LEVELS.filter((level) => players.some((one) => one.level === level)).pop();
  const to = from && LEVELS[LEVELS.indexOf(from) + step];
  return from && to ? { from, to } : null;
}
