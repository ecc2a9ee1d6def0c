// Stores the tables that this device has visited, with the tokens that reclaim its seats there.

import { load, save } from "../../core/storage.js";

/**
 * @typedef {object} Plan The set-up chosen on the home page, applied once the socket opens.
 * @property {number} seats
 * @property {string[]} [people] The ids of the saved people to seat. Other seats get new people.
 * @property {import("../../board/game.js").Arrangement} arrange
 * @property {boolean} start
 *
 * @typedef {object} Summary A table's state, for the home page. It holds no names.
 * @property {"lobby" | "playing" | "over"} status
 * @property {(import("../../ui/badge.js").Looks & {id: number, score: number | null})[]} players
 *
 * @typedef {object} Visit
 * @property {string} code
 * @property {string} [game] Set only while the home page should list the table.
 * @property {Summary} [summary] Missing for a table last visited with release 0.2.0 or earlier.
 * @property {number} [seen] When this device last played at the table, in ms since 1970.
 * @property {Plan} [plan]
 * @property {number[]} [held] The ids of this device's players at its last visit.
 * @property {number} [playing] The number of the game that was in progress at its last visit.
 * @property {Record<number, string | undefined>} [people] The saved person's id for each player id.
 *
 * @typedef {import("./session.js").Keys & Visit} Visited
 */

const KEPT = 40;
// Beyond this many of the newest tables, an unfinished game is kept in preference to other tables.
const ALWAYS_KEPT = 20;

/** Return the tables that this device has visited, newest first. @returns {Visited[]} */
export const recentTables = () => load("tables", []);

/** @param {string} code @returns {Visited} */
export const recall = (code) =>
  recentTables().find((one) => one.code === code) ?? { code, tokens: [] };

/** @param {string} code @param {Partial<Visited>} changes */
export function remember(code, changes) {
  const others = recentTables().filter((one) => one.code !== code);
  const all = [{ ...recall(code), ...changes }, ...others];
  const older = all.slice(ALWAYS_KEPT);
  const wanted = [...older.filter(isUnfinished), ...older.filter((one) => !isUnfinished(one))];
  const dropped = wanted.slice(KEPT - ALWAYS_KEPT);
  save(
    "tables",
    all.filter((one) => !dropped.includes(one)),
  );
}

/**
 * Change a stored table without making it the newest.
 * @param {string} code @param {Partial<Visited>} changes
 */
export function amend(code, changes) {
  save(
    "tables",
    recentTables().map((one) => (one.code === code ? { ...one, ...changes } : one)),
  );
}

/** @param {Visited} table */
export const isUnfinished = ({ summary }) => summary?.status === "playing";

/** @param {string} code */
export function forget(code) {
  save(
    "tables",
    recentTables().filter((one) => one.code !== code),
  );
}
