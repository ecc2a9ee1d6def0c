// Each person's practice, level by level, kept in localStorage. Loading drops invalid entries and
// keeps the valid ones.

import { isUnsaved, load, save } from "../../core/storage.js";
import { findPerson, practiceKey } from "../../people/store.js";
import { goalFor, scoreAfter } from "./mastery.js";
import { bestOf, isWhole, validRuns } from "./times.js";

/**
 * @import {Result, Scores} from "./mastery.js"
 * @import {Run} from "./times.js"
 * @typedef {{scores: Scores, runs: Run[]}} Progress One level's. The oldest run comes first.
 */

const VERSION = 1;
const RUNS_KEPT = 200;
const SCORE_LIMIT = 100;

/** @param {unknown} value @returns {Record<string, any>} */
export const asObject = (value) => (value?.constructor === Object ? { ...value } : {});

/** Return the key of a deck's level. @param {string} deck @param {number} dice */
export const deckLevel = (deck, dice) => `${deck}/${dice}`;

/** @param {string} id A person's id. */
const levelsOf = (id) => asObject(asObject(load(practiceKey(id), {})).levels);

/** Return the keys of a person's levels, by subject and then the easiest first. @param {string} id */
export function practisedLevels(id) {
  const rank = (/** @type {string} */ key) => key.replace(/\/(\d+)(.*)/, "$2/$1");
  const { compare } = new Intl.Collator("en", { numeric: true });
  return Object.keys(levelsOf(id)).sort((one, other) => compare(rank(one), rank(other)));
}

/** @param {string} id A person's id. @param {string} level @returns {Progress} */
export function loadProgress(id, level) {
  const { scores, runs } = asObject(levelsOf(id)[level]);
  const valid = Object.entries(asObject(scores)).filter(([, score]) =>
    isWhole(score, -SCORE_LIMIT, SCORE_LIMIT),
  );
  return { scores: Object.fromEntries(valid), runs: validRuns(runs) };
}

/**
 * Apply `change` to a person's progress at one level. Storage is read on every call, because
 * another tab may have practised too, or may have forgotten the person.
 * @param {string} id @param {string} level @param {(progress: Progress) => void} change
 */
export function changeProgress(id, level, change) {
  if (!findPerson(id)) return;
  const progress = loadProgress(id, level);
  const before = JSON.stringify(progress);
  change(progress);
  if (JSON.stringify(progress) === before && !isUnsaved(practiceKey(id))) return;
  const levels = { ...levelsOf(id), [level]: progress };
  if (!progress.runs.length && !Object.keys(progress.scores).length) delete levels[level];
  save(practiceKey(id), { version: VERSION, levels });
}

/**
 * @param {string} id @param {{key: string, choices: number}} level
 * @param {string} item @param {Result} result
 */
export const recordAnswer = (id, { key, choices }, item, result) =>
  changeProgress(id, key, ({ scores }) => {
    const score = scoreAfter(scores[item] ?? 0, result, goalFor(choices));
    delete scores[item]; // Deleting and re-adding the key moves the item to the end.
    scores[item] = score;
  });

/** @param {string} id @param {string} level @param {Run} run */
export const recordRun = (id, level, run) =>
  changeProgress(id, level, (progress) => {
    const all = [...progress.runs, run];
    const best = bestOf(all);
    progress.runs = all.filter((one, at) => at >= all.length - RUNS_KEPT || one === best);
  });
