// What this device remembers of its practice with the deck in play. Whatever is damaged is dropped,
// and the rest kept.

import { load, save } from "../core/storage.js";
import { deck } from "../decks/in-play.js";
import { ANIMALS } from "../generated/animals.js";

/**
 * @typedef {{dice: number, ms: number, right: number}} Run `ms` is its typical time.
 * @typedef {object} Progress
 * @property {Run[]} runs Oldest first.
 * @property {Record<string, number>} tricky How many clean finds each missed animal still needs.
 *   The one that was asked for longest ago comes first.
 */

const KEY = "practice";
const VERSION = 1;
const RUNS_KEPT = 200;
const MOST_TRICKY = 4;

/** @param {unknown} value @param {number} lowest @param {number} highest */
const whole = (value, lowest, highest) =>
  Number.isInteger(value) && Number(value) >= lowest && Number(value) <= highest;

/** A later release's progress is left as it is, and this one keeps its own beside it. */
function key() {
  const name = deck.id === "animals" ? KEY : `${KEY}/${deck.id}`;
  const { version } = load(name, { version: VERSION });
  return whole(version, VERSION + 1, Infinity) ? `${name}-${VERSION}` : name;
}

/** @returns {Progress} */
export function loadProgress() {
  const stored = /** @type {Record<string, any>} */ (load(key(), {}));
  const runs = (Array.isArray(stored.runs) ? stored.runs : []).filter(
    (run) => whole(run?.dice, 1, 3) && whole(run.ms, 1, 1e8) && whole(run.right, 0, 100),
  );
  const tricky = Object.entries(stored.tricky ?? {}).filter(
    ([animal, owed]) => Object.keys(ANIMALS).includes(animal) && whole(owed, 1, MOST_TRICKY),
  );
  return { runs, tricky: Object.fromEntries(tricky) };
}

/** Read afresh each time, since another tab may practise too. @param {(progress: Progress) => void} change */
function update(change) {
  const progress = loadProgress();
  change(progress);
  save(key(), { version: VERSION, ...progress });
}

/** @param {string} animal @param {boolean} clean Whether it was found at the first touch. */
export const noteAnimal = (animal, clean) =>
  update(({ tricky }) => {
    const owed = Math.min((tricky[animal] ?? 0) + (clean ? -1 : 2), MOST_TRICKY);
    delete tricky[animal]; // So that it goes to the back of the line.
    if (owed > 0) tricky[animal] = owed;
  });

/** How many rolls must be right first time for a run to have a time. @param {number} rolls */
export const neededForATime = (rolls) => Math.floor(rolls / 2) + 1;

/**
 * The median time, with every missed roll counted as slower than any other. A run that was mostly
 * missed has none, so neither guessing nor asking for help can set a record.
 * @param {(number | null)[]} times Null for a missed roll.
 */
export function typicalTime(times) {
  const found = times.filter((ms) => ms !== null).sort((a, b) => a - b);
  if (found.length < neededForATime(times.length)) return null;
  const middle = (times.length - 1) / 2;
  return Math.max(1, Math.round((found[Math.floor(middle)] + found[Math.ceil(middle)]) / 2));
}

/** @param {Run} run */
export const noteRun = (run) =>
  update((progress) => {
    const all = [...progress.runs, run];
    const best = [1, 2, 3].map((dice) => bestOf(all, dice));
    progress.runs = all.filter((one, at) => at >= all.length - RUNS_KEPT || best.includes(one));
  });

/** @param {Run[]} runs @param {number} dice @returns {Run | undefined} */
export const bestOf = (runs, dice) =>
  runs.filter((run) => run.dice === dice).sort((a, b) => a.ms - b.ms)[0];

/** The missed animals, worst first. @param {Progress} progress */
export const trickiest = ({ tricky }) => Object.keys(tricky).sort((a, b) => tricky[b] - tricky[a]);
