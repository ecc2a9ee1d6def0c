// Decides which player a touch on a tile belongs to. On a shared board, a player presses their pad
// and then gets a pick: a short turn to touch one tile. A touch outside a pick is refused.

import { scaled } from "../../core/motion.js";

/** @import {Frame} from "./tile.js" */

export const DOUBLE_TAP = 500;

/**
 * @param {Pick<import("../../board/game.js").PlayerActions, "press" | "pick">} playerActions
 * @param {(tile: string, why: "no-pad" | "wait") => void} refuse Called for a touch that does not
 *   count.
 */
export function createPicker(playerActions, refuse) {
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
    else refuse(tile, "wait");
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
    if (quiet && queue().includes(seat)) picker = { seat, since: at };
  }

  /** @param {string} tile @param {number} at */
  function touch(tile, at) {
    if (!frame?.race || !frame.mine.length) return;
    if (frame.mine.length === 1 && !ownPick())
      return playerActions.press(frame.mine[0], { at: tile }, at);
    const again = tile === last.tile && at - last.at < scaled(DOUBLE_TAP);
    if (again) last.at = at;
    if (again || !picker || at < picker.since) {
      return refuse(tile, again || picker || ownPick() || queue().length ? "wait" : "no-pad");
    }
    last = { tile, at };
    if (ownPick()) return pick(tile);
    kept.set(picker.seat, tile);
    picker = null;
  }

  return {
    show,
    pad,
    touch,
    /** Return the seat that the next touch counts for, or null. */
    seat: () => picker?.seat ?? null,
    /** Return whether a player on this device has pressed their pad but not yet touched a tile. */
    busy: () => picker !== null || queue().some((seat) => !kept.has(seat)),
  };
}
