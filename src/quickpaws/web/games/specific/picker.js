// Whose touch it is. On a board of one's own that is plain. On a shared one, this decides whose pick
// the board shows, and gives a touch to that seat or to nobody.

import { scaled } from "../../core/motion.js";

/** @import {Frame} from "./tile.js" */

export const DOUBLE_TAP = 500;

/**
 * @param {Pick<import("../../board/game.js").Hands, "press" | "pick">} hands
 * @param {(tile: string, why: "no-pad" | "wait") => void} refuse Shows that a touch did not count.
 */
export function createPicker(hands, refuse) {
  /** @type {Frame} */
  let frame;
  /** @type {{seat: number, since: number} | null} Whose touch the next one is. */
  let picker = null;
  /** @type {Map<number, string>} By seat, a touch that came before the table opened the pick. */
  const kept = new Map();
  /** @type {Set<number>} The seats whose present press has had its pick opened. */
  const opened = new Set();
  let last = { tile: "", at: -Infinity };
  let closedAt = -Infinity;

  const ownPick = ({ picking, mine } = frame) =>
    picking && mine.includes(picking.seat) ? picking : null;

  /** The seats that have pressed a pad, and whose pick is yet to open. */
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
    if (ownPick()?.picks.some(({ at }) => at === tile)) hands.pick({ at: tile });
    else refuse(tile, "wait");
  }

  /** Show a lone press as picking at once, since the hand may reach a tile before the server answers. @param {number} seat @param {number} at */
  function pad(seat, at) {
    if (!frame?.race || frame.pressed.has(seat)) return;
    const quiet = !ownPick() && !queue().length && at - closedAt >= scaled(DOUBLE_TAP);
    hands.press(seat, {}, at);
    if (quiet && queue().includes(seat)) picker = { seat, since: at };
  }

  /** @param {string} tile @param {number} at */
  function touch(tile, at) {
    if (!frame?.race || !frame.mine.length) return;
    if (frame.mine.length === 1 && !ownPick()) return hands.press(frame.mine[0], { at: tile }, at);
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
    /** The seat to show as picking. */
    seat: () => picker?.seat ?? null,
    /** Whether anyone here has pressed a pad, and has a touch still to make. */
    busy: () => picker !== null || queue().some((seat) => !kept.has(seat)),
  };
}
