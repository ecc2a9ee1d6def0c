// The practice that releases 0.1.0 and 0.2.0 kept for each deck. They did not note whose it was, so
// it belongs to nobody until a person claims it.

import { isUnsaved, load, remove } from "../../core/storage.js";
import { ANIMALS } from "../../generated/animals.js";
import { findPerson, practiceKey } from "../../people/store.js";
import { asObject, changeProgress, deckLevel } from "./store.js";
import { isWhole, joined, validRuns } from "./times.js";

/**
 * @typedef {object} Unclaimed
 * @property {(import("./times.js").Run & {dice: number})[]} runs The oldest comes first.
 * @property {Record<string, number>} tricky For each missed tile, how many more times it had to be
 *   found at the first try.
 */

export const DICE_COUNTS = [1, 2, 3];
const MAX_FINDS_NEEDED = 4;

/** @param {string} deck */
export const unclaimedKey = (deck) => (deck === "animals" ? "practice" : `practice/${deck}`);

/** @param {string} deck @returns {Unclaimed | null} */
export function loadUnclaimed(deck) {
  const stored = asObject(load(unclaimedKey(deck), {}));
  const runs = validRuns(stored.runs).filter(({ dice }) => DICE_COUNTS.includes(dice));
  const tricky = Object.entries(asObject(stored.tricky)).filter(
    ([tile, needed]) => Object.keys(ANIMALS).includes(tile) && isWhole(needed, 1, MAX_FINDS_NEEDED),
  );
  return runs.length || tricky.length ? { runs, tricky: Object.fromEntries(tricky) } : null;
}

/**
 * Move a deck's unclaimed practice to a person. Its runs go before her own. Its tricky tiles had no
 * level, so they become tricky at every level at which she has not met them since.
 * @param {string} id @param {string} deck
 */
export function claim(id, deck) {
  const unclaimed = loadUnclaimed(deck);
  if (!unclaimed || !findPerson(id)) return;
  const tricky = Object.entries(unclaimed.tricky).map(([tile, needed]) => [tile, -needed]);
  for (const count of DICE_COUNTS) {
    changeProgress(id, deckLevel(deck, count), (progress) => {
      const runs = unclaimed.runs.filter(({ dice }) => dice === count);
      progress.runs = joined(
        runs.map(({ ms, right }) => ({ ms, right })),
        progress.runs,
      );
      progress.scores = { ...Object.fromEntries(tricky), ...progress.scores };
    });
  }
  // If storage is full, her copy lasts only as long as this tab.
  if (!isUnsaved(practiceKey(id))) remove(unclaimedKey(deck));
}
