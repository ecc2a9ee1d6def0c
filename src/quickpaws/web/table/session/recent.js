// Stores the tables that this device has visited, with the tokens that reclaim its seats there.

import { load, save } from "../../core/storage.js";

/**
 * @typedef {object} Plan The set-up chosen on the home page, applied once the socket opens.
 * @property {number} seats
 * @property {string[]} [people] The ids of the saved people to seat. Other seats get new people.
 * @property {import("../../board/game.js").Arrangement} arrange
 * @property {boolean} start
 *
 * @typedef {object} Visit
 * @property {string} code
 * @property {string} [game]
 * @property {Plan} [plan]
 * @property {number[]} [held] The ids of this device's players at its last visit.
 * @property {number} [playing] The number of the game that was in progress at its last visit.
 * @property {Record<number, string | undefined>} [people] The saved person's id for each player id.
 * @property {{game: string, forms: Record<number, Form | undefined>}} [guests] The recent results
 *   of the people on other devices, by player id, as of the game whose id is `game`.
 *
 * @typedef {ReturnType<typeof import("../../people/form.js").formAfter>} Form
 *
 * @typedef {import("./session.js").Keys & Visit} Visited
 */

const KEPT = 40;

/** Return the tables that this device has visited, newest first. @returns {Visited[]} */
export const recentTables = () => load("tables", []);

/** @param {string} code @returns {Visited} */
export const recall = (code) =>
  recentTables().find((one) => one.code === code) ?? { code, tokens: [] };

/** @param {string} code @param {Partial<Visited>} changes */
export function remember(code, changes) {
  const others = recentTables().filter((one) => one.code !== code);
  save("tables", [{ ...recall(code), ...changes }, ...others].slice(0, KEPT));
}

/** @param {string} code */
export function forget(code) {
  save(
    "tables",
    recentTables().filter((one) => one.code !== code),
  );
}
