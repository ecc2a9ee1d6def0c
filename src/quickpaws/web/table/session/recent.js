// The tables that this device has been at, with the tokens that bring it back to its seats.

import { load, save } from "../../core/storage.js";

/**
 * @typedef {object} Plan What the home page asked for, done once the socket is open.
 * @property {number} seats
 * @property {string[]} [people] Who takes them, by id. Any other seat is for someone new.
 * @property {import("../../board/game.js").Arrangement} arrange
 * @property {boolean} start
 *
 * @typedef {object} Visit
 * @property {string} code
 * @property {string} [game]
 * @property {Plan} [plan]
 * @property {number[]} [held] The players that this device had when it was last there.
 * @property {Record<number, string | undefined>} [people] Which person each player is, by their ids.
 * @property {{game: string, forms: Record<number, Form | undefined>}} [guests] How the people on
 *   other devices were doing after that game, by player.
 *
 * @typedef {ReturnType<typeof import("../../people/form.js").formAfter>} Form
 *
 * @typedef {import("./session.js").Keys & Visit} Visited
 */

const KEPT = 40;

/** Newest first. @returns {Visited[]} */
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
