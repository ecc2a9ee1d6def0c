// Practice progress for the active deck, kept in localStorage. Loading drops invalid entries and
// keeps the valid ones.

import { load, save } from "../core/storage.js";
import { deck } from "../decks/in-play.js";
import { ANIMALS } from "../generated/animals.js";

/**
 * @typedef {{dice: number, ms: number, right: number}} Run A finished practice run. `ms` is its
 *   median time per roll.
 * @typedef {object} Progress
 * @property {Run[]} runs The finished runs, oldest first.
 * @property {Record<string, number>} tricky For each missed animal, how many more times the player
 *   must find it at the first try. The least recently asked animal comes first.
 */

const KEY = "practice";
const VERSION = 1;
const RUNS_KEPT = 200;
const MAX_FINDS_NEEDED = 4;

/** @param {unknown} value @param {number} lowest @param {number} highest */
const whole = (value, lowest, highest) =>
  Number.isInteger(value) && Number(value) >= lowest && Number(value) <= highest;

/**
 * Return the storage key for the active deck's progress. If the usual key holds data from a newer
 * release, return a separate key so that the newer data is not overwritten.
 */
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
    ([animal, needed]) =>
      Object.keys(ANIMALS).includes(animal) && whole(needed, 1, MAX_FINDS_NEEDED),
  );
  return { runs, tricky: Object.fromEntries(tricky) };
}

/**
 * Apply `change` to the stored progress. The progress is reloaded first, because another tab may
 * have changed it.
 * @param {(progress: Progress) => void} change
 */
function update(change) {
  const progress = loadProgress();
  change(progress);
  save(key(), { version: VERSION, ...progress });
}

/**
 * @param {string} animal
 * @param {boolean} clean Whether the player found the animal at the first try, without help.
 */
export const recordAnimal = (animal, clean) =>
  update(({ tricky }) => {
    const needed = Math.min((tricky[animal] ?? 0) + (clean ? -1 : 2), MAX_FINDS_NEEDED);
    delete tricky[animal]; // Deleting and re-adding the key moves the animal to the end.
    if (needed > 0) tricky[animal] = needed;
  });

/**
 * Return how many rolls must be right at the first try for a run's time to count.
 * @param {number} rolls
 */
export const neededForTiming = (rolls) => Math.floor(rolls / 2) + 1;

/**
 * Return a run's median time, counting a missed roll as slower than any other. Returns null unless
 * most rolls were right, so that neither guessing nor using help can set a record.
 * @param {(number | null)[]} times The time of each roll in ms, or null for a missed roll.
 */
export function medianTime(times) {
  const found = times.filter((ms) => ms !== null).sort((a, b) => a - b);
  if (found.length < neededForTiming(times.length)) return null;
  const middle = (times.length - 1) / 2;
  return Math.max(1, Math.round((found[Math.floor(middle)] + found[Math.ceil(middle)]) / 2));
}

/** @param {Run} run */
export const recordRun = (run) =>
  update((progress) => {
    const all = [...progress.runs, run];
    const best = [1, 2, 3].map((dice) => bestOf(all, dice));
    progress.runs = all.filter((one, at) => at >= all.length - RUNS_KEPT || best.includes(one));
  });

/** @param {Run[]} runs @param {number} dice @returns {Run | undefined} */
export const bestOf = (runs, dice) =>
  runs.filter((run) => run.dice === dice).sort((a, b) => a.ms - b.ms)[0];

/**
 * Return the missed animals, starting with those that need the most practice.
 * @param {Progress} progress
 */
export const trickiest = ({ tricky }) => Object.keys(tricky).sort((a, b) => tricky[b] - tricky[a]);
