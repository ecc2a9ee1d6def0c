// Fetches a game record's frames, which are the board's state after each action. The server
// computes the frames, because the client does not implement the rules.

import { ApiError, api, TranslatedError } from "../core/api.js";
import { edition } from "../core/edition.js";
import { language, t } from "../core/i18n.js";
import { COLOURS, FACES } from "../generated/table.js";

/**
 * @import {Picture, PlayerView} from "../generated/protocol.js"
 *
 * @typedef {object} Replay
 * @property {{game: string, players: string[]} & Parameters<import("../board/game.js").Game["loadAppearance"]>[0]} header
 * @property {{view: any, events: any[], ms: number | null}[]} frames One frame for each action in
 *   the record.
 * @property {Picture[]} pictures
 * @property {Pick<PlayerView, "name" | "face" | "colour" | "level">[]} [players] The players'
 *   names and avatars. Present only in a replay fetched from a table.
 */

/** The error for a file that cannot be replayed. */
export class BadRecord extends TranslatedError {
  /**
   * @param {"foreign" | "cut" | "unplayable"} kind
   * @param {string} detail Technical detail for someone repairing the file.
   */
  constructor(kind, detail) {
    super(t(`replay.${kind}`));
    this.detail = detail;
  }
}

/**
 * Describe a record's bad line. The server's exact cause is in English, so the other languages name
 * only the check that failed.
 * @param {{error: string, line: number, kind: string, check: string}} fault
 */
function detailOf({ error, line, kind, check }) {
  const translated = t(`replay.fault.${kind === "unplayable" ? check : kind}`);
  const reason = language() === "en" ? error : translated;
  return t("replay.bad-line", { line: String(line), reason });
}

/**
 * Send a game record to the server, and return its replay. The message of a thrown error is
 * suitable for showing to the user.
 * @param {Blob | string} record @returns {Promise<Replay>}
 */
export async function readRecord(record) {
  const response = await edition
    .request("api/replay", { method: "POST", body: record })
    .catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  if (answer?.line) throw new BadRecord(answer.kind, detailOf(answer));
  if (response?.status === 413) throw new BadRecord("foreign", t("replay.too-large"));
  throw new ApiError(response?.ok ? 0 : (response?.status ?? 0), answer?.error);
}

/**
 * Fetch the replay of the last game that finished at the table `code`.
 * @param {string} code
 * @param {string[]} tokens The tokens to try in turn, if the table is a class's.
 * @returns {Promise<Replay & {record: string}>}
 */
export const readTable = (code, [token, ...others]) =>
  api(`api/tables/${encodeURIComponent(code)}/replay`, undefined, token).catch((error) => {
    if (error.status === 409) throw new TranslatedError(t("replay.unfinished"));
    if (error.status !== 401 && error.status !== 403) throw error;
    if (others.length) return readTable(code, others);
    throw new TranslatedError(t("error.not-in-class"));
  });

/**
 * Build a `PlayerView` for a player who is not at a live table, as in a replay or tutorial.
 * @param {number} seat @param {Partial<PlayerView>} looks @returns {PlayerView}
 */
export const standIn = (seat, looks) => ({
  ...{ id: seat, seat, name: "", face: FACES[seat], colour: COLOURS[seat], level: null },
  ...{ bot: false, head_start: 0, link: "good", stand_in: false, host: false, gone: null },
  ...{ size: null, learned: null },
  ...looks,
});
