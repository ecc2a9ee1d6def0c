// The tables that the home page offers to go back to, and the check that they still exist.

import { api } from "../core/api.js";
import { edition } from "../core/edition.js";
import { GAMES } from "../games/index.js";
import { amend, isUnfinished, recentTables } from "../table/session/recent.js";

/** @typedef {import("../table/session/recent.js").Visited & {game: string}} Listed */

/** A table with no summary may be unfinished, so it comes second. @param {Listed} table */
const rank = (table) => (isUnfinished(table) ? 0 : table.summary ? 2 : 1);

/** Returns this device's tables: unfinished games first, and then the newest first. */
export function listedTables() {
  const tables = recentTables().filter(({ game }) => game && game in GAMES);
  return /** @type {Listed[]} */ (tables).sort((one, other) => rank(one) - rank(other));
}

/**
 * Updates the first `count` tables from the server, since other devices may have played on, and
 * unlists those that it no longer has. If a request fails, the stored summaries stay.
 * @param {number} count @param {AbortSignal} signal
 */
export async function checkTables(count, signal) {
  // In the pocket edition, no other device can change a table.
  if (!edition.shared) return;
  const checked = new Set();
  while (!signal.aborted) {
    const next = listedTables()
      .slice(0, count)
      .find(({ code }) => !checked.has(code));
    if (!next) return;
    checked.add(next.code);
    const answer = await api(`api/tables/${next.code}/summary`).catch(() => null);
    if (!answer || signal.aborted) return;
    // A missing table keeps its tokens, because the server may be using another data folder today.
    amend(
      next.code,
      answer.game ? { game: answer.game, summary: answer.summary } : { game: undefined },
    );
  }
}
