// Decides which player a touch on a tile belongs to. On a shared board, a player presses their pad
// and then gets a pick: a short turn to touch one tile. A touch outside a pick is refused.

import { scaled } from "../../core/motion.js";

/** @import {Frame} from "./tile.js" */

export const DOUBLE_TAP = 500;
// A touch this many ms before a pad press belongs with the press, as when two hands land together.
const TOGETHER = 300;

/**
 * Why a touch did not count: no pad is down, another player's pick comes first, the tile has been
 * taken, or the touch is the second half of a double tap.
 * @typedef {"no-pad" | "wait" | "gap" | "again"} Refusal
 */

/**
 * @param {Pick<import("../../board/game.js").PlayerActions, "press" | "pick" | "stray">} playerActions
 * @param {(tile: string, why: Refusal) => void} onRefusal Called for a touch that does not count.
 */
export function createPicker(playerActions, onRefusal) {
  /** @type {Frame} */
  let frame;
  /**
   * The seat that the next touch counts for, and the time from which its touches count.
   * @type {{seat: number, since: number} | null}
   */
  let picker = null;
  /**
   * The tile that each seat touched before the server started that seat's pick.
   * @type {Map<number, string>}
   */
  const kept = new Map();
  /**
   * The seats whose current pad press the server has already answered by starting a pick.
   * @type {Set<number>}
   */
  const opened = new Set();
  /**
   * The refused tiles that have been reported since the last pad press. Reporting each only once
   * keeps drumming fingers within the socket's rate limit.
   * @type {Set<string>}
   */
  const reported = new Set();
  let refused = { tile: "", at: -Infinity };
  let last = { tile: "", at: -Infinity };
  let closedAt = -Infinity;

  const ownPick = ({ picking, mine } = frame) =>
    picking && mine.includes(picking.seat) ? picking : null;

  /**
   * Return the seats that have pressed their pad and are waiting for the server to start their
   * pick.
   */
  const queue = () =>
    [...frame.pressed].flatMap(([seat, { at }]) => (at == null && !opened.has(seat) ? [seat] : []));

  /**
   * Tell the server of a refused touch while any pad is down. The touch may have been that pad's
   * player's, who must then not be penalized.
   * @param {string} tile
   */
  function report(tile) {
    if (!frame.pressed.size || reported.has(tile)) return;
    reported.add(tile);
    playerActions.stray?.(frame.mine[0], { at: tile });
  }

  /** @param {string} tile @param {Refusal} why */
  function refuse(tile, why) {
    refused = { tile, at: performance.now() };
    report(tile);
    onRefusal(tile, why);
  }

  /** @param {Frame} now */
  function show(now) {
    if (frame && ownPick() && !ownPick(now)) closedAt = performance.now();
    frame = now;
    const { pressed } = now;
    const open = ownPick();
    for (const seat of opened) if (!pressed.has(seat)) opened.delete(seat);
    for (const [seat, tile] of kept) {
      if (pressed.has(seat)) continue;
      kept.delete(seat);
      refuse(tile, "wait");
    }
    if (!open) {
      if (picker && !queue().includes(picker.seat)) picker = null;
      return;
    }
    const { seat, picks } = open;
    opened.add(seat);
    if (picks[0].names != null || pressed.get(seat)?.at != null) picker = null;
    else if (picker?.seat !== seat) picker = { seat, since: performance.now() };
    const tile = kept.get(seat);
    if (tile && kept.delete(seat)) pick(tile);
  }

  /** @param {string} tile */
  function pick(tile) {
    if (ownPick()?.picks.some(({ at }) => at === tile)) playerActions.pick({ at: tile });
    else refuse(tile, "gap");
  }

  /**
   * Send a pad press. If no other player is picking or waiting, show this player as picking at
   * once, because they may touch a tile before the server answers.
   * @param {number} seat
   * @param {number} at
   */
  function pad(seat, at) {
    if (!frame?.race || frame.pressed.has(seat)) return;
    const quiet = !ownPick() && !queue().length && at - closedAt >= scaled(DOUBLE_TAP);
    playerActions.press(seat, {}, at);
    reported.clear();
    if (at - refused.at < scaled(TOGETHER)) report(refused.tile);
    if (quiet && queue().includes(seat)) picker = { seat, since: at };
  }

  /** @param {string} tile @param {number} at @returns {boolean} Whether the touch is a claim. */
  function touch(tile, at) {
    if (!frame?.race || !frame.mine.length) return false;
    if (frame.mine.length === 1 && !ownPick()) {
      const [seat] = frame.mine;
      const racing = frame.claimers.includes(seat) && !frame.pressed.has(seat);
      playerActions.press(seat, { at: tile }, at);
      return racing;
    }
    const again = tile === last.tile && at - last.at < scaled(DOUBLE_TAP);
    if (again) {
      last.at = at;
      refuse(tile, "again");
      return false;
    }
    if (!picker || at < picker.since) {
      refuse(tile, picker || ownPick() || queue().length ? "wait" : "no-pad");
      return false;
    }
    last = { tile, at };
    if (ownPick()) pick(tile);
    else {
      kept.set(picker.seat, tile);
      picker = null;
    }
    return true;
  }

  return {
    show,
    pad,
    touch,
    /** Refuse a touch on the gap that a taken tile has left. @param {string} tile */
    touchGap: (tile) => frame?.race && frame.mine.length > 1 && refuse(tile, "gap"),
    /** Return the seat that the next touch counts for, or null. */
    seat: () => picker?.seat ?? null,
    /** Return whether a player on this device has pressed their pad but not yet touched a tile. */
    busy: () => picker !== null || queue().some((seat) => !kept.has(seat)),
  };
}
