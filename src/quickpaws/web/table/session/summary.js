// Keeps a table's stored summary up to date while this device plays there.

import { GAMES } from "../../games/index.js";
import { amend, remember } from "./recent.js";

/** @param {import("./session.js").Session} session */
export function keepSummary(session) {
  let stored = "";

  async function update() {
    // A failed load is reported where the table is mounted.
    const loaded = await GAMES[session.table.game].load().catch(() => null);
    const { code, table, you, play } = session;
    const { game, status } = table;
    // A game's first `play` message follows its `table` message, and brings the scores.
    if (!loaded || (status !== "lobby" && !play)) return;
    const scores = play && status !== "lobby" ? loaded.standings(play.view) : null;
    const players = (scores ? session.playing : session.seated).map(
      ({ id, face, colour, level }, seat) => ({
        id,
        face,
        colour,
        level,
        score: scores?.[seat].score ?? null,
      }),
    );
    const takesPart = you.players.length > 0 || Boolean(you.left?.length);
    const changes = { game, summary: { status, players } };
    const text = JSON.stringify([changes, takesPart]);
    if (text === stored) return;
    stored = text;
    if (takesPart) remember(code, { ...changes, seen: Date.now() });
    else amend(code, you.host ? { summary: changes.summary } : { game: undefined });
  }

  session.listen(({ type }) => (type === "table" || type === "play") && update(), session.signal);
}
