// Stores the last choices on this device: the game, level, and deck or way of writing numbers.

import { load, save } from "../core/storage.js";
import { OLD_LEVELS, startingAt } from "../people/rivals.js";
import { GAMES } from "./index.js";

/** @type {{game: string, bot: import("../ui/bots.js").Level, levels: Record<string, string>,
 *   appearance: Record<string, import("../board/game.js").Appearance>,
 *   own: Record<string, Record<string, object>>}} */
const FIRST_VISIT = {
  game: Object.keys(GAMES)[0],
  bot: "random",
  levels: {},
  appearance: {},
  // The settings that a host chose in place of a level's suggestions, by game and level.
  own: {},
};

/** @returns {typeof FIRST_VISIT} */
export function loadPicks() {
  // Browser storage format 2 keeps `appearance` under the key "scenery".
  const { scenery = FIRST_VISIT.appearance, ...others } = load("picks", { scenery: undefined });
  const picks = { ...FIRST_VISIT, ...others, appearance: scenery };
  const camouflage = picks.levels.eeek;
  if (!OLD_LEVELS.has(camouflage)) return picks;
  // An old level was the full game with that camouflage, so the full game keeps it.
  const levels = { ...picks.levels, eeek: `${OLD_LEVELS.get(camouflage)}` };
  return { ...picks, levels, own: { ...picks.own, eeek: { full: { camouflage } } } };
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
  dispatchEvent(new Event("picks"));
  return picks;
}

/**
 * Remember settings for this device's later tables at one level.
 * @param {string} game @param {string} level @param {object} settings
 */
export function keepForLevel(game, level, settings) {
  const { own } = loadPicks();
  keepPicks({ own: { ...own, [game]: { ...own[game], [level]: settings } } });
}

/**
 * Return a person's progress along a game's path of rivals. Someone with none starts against the
 * first rival, or the bot that an earlier release had chosen. The level is then this device's last
 * one, but the easiest for a little child.
 * @param {import("../people/store.js").Person | undefined} person @param {string} game
 */
export function progressOf(person, game) {
  const { levels, bot } = loadPicks();
  const known = GAMES[game].levels().map(({ value }) => value);
  const level = person?.size === "little" ? known[0] : levels[game];
  const progress = person?.rivals[game] ?? startingAt({ level, rival: bot });
  return known.includes(progress.level) ? progress : { ...progress, level: known[0] };
}

/**
 * The editor's upload of an edited deck. A page waits for it, because it changes the deck's id.
 * @type {{pending?: Promise<unknown>}}
 */
export const deckUpdate = {};

/** Return the id of the deck that this device plays. */
export const chosenDeck = () => loadPicks().appearance.specific?.deck ?? "animals";

/** @param {string} id */
export const chooseDeck = (id) => keepPicks({ appearance: { specific: { deck: id } } });

/** @param {() => void} listener @param {AbortSignal} signal */
export function onPicks(listener, signal) {
  addEventListener("picks", listener, { signal });
}

/** Return the index of a game's last level. The default is 0, the easiest. @param {string} game */
export function lastLevel(game) {
  const chosen = loadPicks().levels[game];
  return Math.max(
    0,
    GAMES[game].levels().findIndex(({ value }) => value === chosen),
  );
}
