// Works out what changes at a table, or in a class's plan, when its level does.

import { CLASS_SETTINGS } from "../generated/table.js";
import { GAMES } from "./index.js";
import { loadPicks } from "./picks.js";

/**
 * @import {Arrangement, Level} from "../board/game.js"
 * @typedef {{options: Record<string, any>, settings: Record<string, any>}} Arranged
 * @typedef {Record<string, unknown>} Suggestions Values of options and settings, by name.
 */

/**
 * Return a level's own changes together with `suggestions`.
 * @param {Level} level @param {Suggestions} suggestions @returns {Arrangement}
 */
function withSuggestions({ arrange }, suggestions) {
  /** @param {boolean} settings */
  const part = (settings) =>
    Object.fromEntries(
      Object.entries(suggestions).filter(([key]) => key in CLASS_SETTINGS === settings),
    );
  return { ...arrange, ...part(true), options: { ...arrange.options, ...part(false) } };
}

/**
 * Return the suggestions for each level at a family's table. A setting that this device's host last
 * chose at a level replaces that level's own.
 * @param {string} game @returns {Suggestions[]}
 */
function suggestionsAtHome(game) {
  const own = loadPicks().own[game] ?? {};
  return GAMES[game].levels().map(({ value, suggests, suggestsAtHome }, index) => {
    return { pace: index ? "normal" : "gentle", ...suggests, ...suggestsAtHome, ...own[value] };
  });
}

/** Return the arrangement of a new table. @param {string} game @param {number} index A level's. */
export const newTableAt = (game, index) =>
  withSuggestions(GAMES[game].levels()[index], suggestionsAtHome(game)[index]);

/**
 * Create a function that returns the changes which take a table to another level. A value that the
 * old level suggested follows the new level. Any other value is the host's choice, and stays.
 * @param {string} game
 * @param {{inClass?: boolean}} [where] A class has one pace and one number of mice for all levels.
 */
export function levelChanger(game, { inClass = false } = {}) {
  const levels = GAMES[game].levels();
  const suggested = inClass ? levels.map((one) => one.suggests ?? {}) : suggestionsAtHome(game);
  // The host's choices are noted, so that one survives a visit to a level that suggests the same.
  const chosen = new Map();

  /** @param {Arranged} table @param {string} level */
  return function change(table, level) {
    const names = [GAMES[game].levelOf(/** @type {any} */ (table)), level];
    const [from, to] = names.map((name) => levels.findIndex(({ value }) => value === name));
    const now = { ...table.settings, ...table.options };
    const following = Object.entries(suggested[to]).filter(([key]) => {
      if (now[key] !== suggested[from][key]) chosen.set(key, now[key]);
      else if (now[key] !== chosen.get(key)) chosen.delete(key);
      return !chosen.has(key);
    });
    return withSuggestions(levels[to], Object.fromEntries(following));
  };
}
