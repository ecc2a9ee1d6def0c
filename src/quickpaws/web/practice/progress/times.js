// The times of practice runs.

/**
 * @typedef {{ms: number, right: number}} Run A finished run. `ms` is its median time per question.
 */

const FEW_CHOICES = 3;

/**
 * Return how many questions must be right at the first try for a run's time to count. With few
 * choices a quick guesser often gets most of them right, so all but one must be.
 * @param {number} questions @param {number} choices
 */
export const neededForTiming = (questions, choices) =>
  choices <= FEW_CHOICES ? questions - 1 : Math.floor(questions / 2) + 1;

/**
 * Return a run's median time, counting a missed question as slower than any other. Returns null if
 * too few were right, so that neither guessing nor using help can set a record.
 * @param {(number | null)[]} times The time of each question in ms, or null for a missed one.
 * @param {number} choices
 */
export function medianTime(times, choices) {
  const found = times.filter((ms) => ms !== null).sort((a, b) => a - b);
  if (found.length < neededForTiming(times.length, choices)) return null;
  const middle = (times.length - 1) / 2;
  return Math.max(1, Math.round((found[Math.floor(middle)] + found[Math.ceil(middle)]) / 2));
}

/** @param {Run[]} runs @returns {Run | undefined} */
export const bestOf = (runs) => [...runs].sort((a, b) => a.ms - b.ms)[0];

/** @param {unknown} value @param {number} lowest @param {number} highest */
export const isWhole = (value, lowest, highest) =>
  Number.isInteger(value) && Number(value) >= lowest && Number(value) <= highest;

/** Return the valid runs of a stored list. @param {unknown} stored @returns {any[]} */
export const validRuns = (stored) =>
  (Array.isArray(stored) ? stored : []).filter(
    (run) => isWhole(run?.ms, 1, 1e8) && isWhole(run.right, 0, 100),
  );

/**
 * Return `first`, and then the runs of `second` that it lacks, so that joining twice adds nothing.
 * @template {Run} Stored @param {Stored[]} first @param {Stored[]} second
 */
export function joined(first, second) {
  const present = new Set(first.map((run) => JSON.stringify(run)));
  return [...first, ...second.filter((run) => !present.has(JSON.stringify(run)))];
}
