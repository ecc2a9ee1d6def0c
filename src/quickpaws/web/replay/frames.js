// A record as pictures of a game. The server plays it through, since the client holds no rules.

import { ApiError, api } from "../core/api.js";
import { edition } from "../core/edition.js";
import { t } from "../core/i18n.js";
import { COLOURS, FACES } from "../generated/table.js";

/**
 * @import {Picture, PlayerView} from "../generated/protocol.js"
 *
 * @typedef {object} Replay
 * @property {{game: string, players: string[]} & Parameters<import("../board/game.js").Game["dress"]>[0]} header
 * @property {{view: any, events: any[], ms: number | null}[]} frames One for each action.
 * @property {Picture[]} pictures
 * @property {Pick<PlayerView, "name" | "face" | "colour" | "level">[]} [players] If a table knows them.
 */

/** A file that cannot be shown. */
export class BadRecord extends Error {
  /**
   * @param {"foreign" | "cut" | "unplayable"} kind
   * @param {string} detail For whoever wants to mend it. The server's are in English.
   */
  constructor(kind, detail) {
    super(t(`replay.${kind}`));
    this.detail = detail;
  }
}

/** A failure's message is ready to show. @param {Blob | string} record @returns {Promise<Replay>} */
export async function readRecord(record) {
  const response = await edition
    .request("api/replay", { method: "POST", body: record })
    .catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  if (answer?.line) {
    const detail = t("replay.bad-line", { line: String(answer.line), reason: answer.error });
    throw new BadRecord(answer.kind, detail);
  }
  if (response?.status === 413) throw new BadRecord("foreign", t("replay.too-large"));
  throw new ApiError(response?.ok ? 0 : (response?.status ?? 0), answer?.error);
}

/** The last game finished at a table. @param {string} code @returns {Promise<Replay & {record: string}>} */
export const readTable = (code) =>
  api(`api/tables/${encodeURIComponent(code)}/replay`).catch((error) => {
    throw error.status === 409 ? new Error(t("replay.unfinished")) : error;
  });

/** Someone who sits at no live table. @param {number} seat @param {Partial<PlayerView>} looks @returns {PlayerView} */
export const standIn = (seat, looks) => ({
  ...{ id: seat, seat, name: "", face: FACES[seat], colour: COLOURS[seat], level: null },
  ...{ bot: false, head_start: 0, link: "good", stand_in: false, host: false, gone: null },
  ...{ size: null, learned: null },
  ...looks,
});
