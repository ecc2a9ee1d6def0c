// Carries practice over to an edited deck, which has a new id.

import { remove, save } from "../../core/storage.js";
import { knownPeople } from "../../people/store.js";
import { changeProgress, deckLevel, loadProgress } from "./store.js";
import { DICE_COUNTS, loadUnclaimed, unclaimedKey } from "./unclaimed.js";

/**
 * Add the runs of `from` that `to` lacks. It has some already if the deck was edited back.
 * @template Run @param {Run[]} from @param {Run[]} to
 */
function joined(from, to) {
  const present = new Set(to.map((run) => JSON.stringify(run)));
  return [...to, ...from.filter((run) => !present.has(JSON.stringify(run)))];
}

/**
 * Move everyone's practice with one deck to another, and also the unclaimed practice.
 * @param {string} from @param {string} to The decks' ids.
 * @param {Record<string, string>} moves The new place of each tile that is still in the deck.
 * @param {boolean} keep Whether the old deck stays in use, and so keeps its practice too.
 */
export function carryPractice(from, to, moves, keep) {
  /** @param {Record<string, number>} byTile */
  const moved = (byTile) =>
    Object.fromEntries(
      Object.entries(byTile).flatMap(([tile, value]) =>
        moves[tile] ? [[moves[tile], value]] : [],
      ),
    );

  for (const { id } of knownPeople()) {
    for (const dice of DICE_COUNTS) {
      const { scores, runs } = loadProgress(id, deckLevel(from, dice));
      changeProgress(id, deckLevel(to, dice), (progress) => {
        progress.scores = { ...progress.scores, ...moved(scores) };
        progress.runs = joined(runs, progress.runs);
      });
      if (keep) continue;
      changeProgress(id, deckLevel(from, dice), (old) =>
        Object.assign(old, { scores: {}, runs: [] }),
      );
    }
  }

  const [old, present] = [loadUnclaimed(from), loadUnclaimed(to)];
  if (!old) return;
  const tricky = { ...present?.tricky, ...moved(old.tricky) };
  save(unclaimedKey(to), { version: 1, runs: joined(old.runs, present?.runs ?? []), tricky });
  if (!keep) remove(unclaimedKey(from));
}
