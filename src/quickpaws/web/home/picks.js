// The game, level and bot that the home page starts with.

import { load, save } from "../core/storage.js";
import { GAMES } from "../games/index.js";

/** @type {{game: string, bot: import("../ui/bots.js").Level, levels: Record<string, string>}} */
const FIRST_VISIT = { game: Object.keys(GAMES)[0], bot: "easy", levels: {} };

export const loadPicks = () => ({ ...FIRST_VISIT, ...load("picks", {}) });

/** Return the picks with these changes. Other games keep their levels. @param {Partial<typeof FIRST_VISIT>} changes */
export function keepPicks(changes) {
  const before = loadPicks();
  const picks = { ...before, ...changes, levels: { ...before.levels, ...changes.levels } };
  save("picks", picks);
  return picks;
}
