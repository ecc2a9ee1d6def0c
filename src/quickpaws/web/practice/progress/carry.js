// Carries practice over to an edited deck, which has a new id.

import { isUnsaved, remove, save } from "../../core/storage.js";
import { knownPeople } from "../../people/store.js";
import { changeProgress, deckLevel, loadProgress } from "./store.js";
import { joined } from "./times.js";
import { DICE_COUNTS, loadUnclaimed, unclaimedKey } from "./unclaimed.js";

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
        progress.runs = joined(progress.runs, runs);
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
  save(unclaimedKey(to), { version: 1, runs: joined(present?.runs ?? [], old.runs), tricky });
  if (!keep && !isUnsaved(unclaimedKey(to))) remove(unclaimedKey(from));
}
