// Stores the home page's last choices: the game, level, bot, and deck or way of writing numbers.

import { load, save } from "../core/storage.js";
import { GAMES } from "./index.js";

/** @type {{game: string, bot: import("../ui/bots.js").Level, levels: Record<string, string>,
 *   appearance: Record<string, import("../board/game.js").Appearance>}} */
const FIRST_VISIT = { game: Object.keys(GAMES)[0], bot: "easy", levels: {}, appearance: {} };

export function loadPicks() {
  // Browser storage format 2 keeps `appearance` under the key "scenery".
  const { scenery = FIRST_VISIT.appearance, ...others } = load("picks", { scenery: undefined });
  return { ...FIRST_VISIT, ...others, appearance: scenery };
}

/**
 * Merge `changes` into the saved choices, and return the result. Other games' choices are kept.
 * @param {Partial<typeof FIRST_VISIT>} changes
 */
export function keepPicks(changes) {
  const before = loadPicks();
  const picks = { ...before, ...changes, levels: { ...before.levels, ...changes.levels } };
  picks.appearance = { ...before.appearance };
  for (const [game, chosen] of Object.entries(changes.appearance ?? {})) {
    picks.appearance[game] = { ...before.appearance[game], ...chosen };
  }
  const { appearance, ...others } = picks;
  save("picks", { ...others, scenery: appearance });
  return picks;
}
