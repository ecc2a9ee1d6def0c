// The game, level, bot and tiles or numbers that the home page starts with.

import { load, save } from "../core/storage.js";
import { GAMES } from "../games/index.js";

/** @type {{game: string, bot: import("../ui/bots.js").Level, levels: Record<string, string>,
 *   scenery: Record<string, import("../games/game.js").Scenery>}} */
const FIRST_VISIT = { game: Object.keys(GAMES)[0], bot: "easy", levels: {}, scenery: {} };

export const loadPicks = () => ({ ...FIRST_VISIT, ...load("picks", {}) });

/** Return the picks with these changes. Other games keep theirs. @param {Partial<typeof FIRST_VISIT>} changes */
export function keepPicks(changes) {
  const before = loadPicks();
  const picks = { ...before, ...changes, levels: { ...before.levels, ...changes.levels } };
  picks.scenery = { ...before.scenery };
  for (const [game, chosen] of Object.entries(changes.scenery ?? {})) {
    picks.scenery[game] = { ...before.scenery[game], ...chosen };
  }
  save("picks", picks);
  return picks;
}
