// Sends the actions of this device's players, and tracks those that the server has yet to answer.

import { nextPaint } from "../../core/frames.js";
import { sound } from "../../core/sound.js";

/**
 * @import {PlayerActions} from "../../board/game.js"
 * @import {Heard, Pick, Play, TableRequest} from "../../generated/protocol.js"
 */

/**
 * Find a move by its value, because the board that offered it may show an earlier `play`.
 * @param {Play} play @param {string} action A move as JSON.
 */
const indexOf = (play, action) => play.moves.findIndex((move) => JSON.stringify(move) === action);

/**
 * @param {object} table
 * @param {(request: TableRequest) => boolean} table.send
 * @param {{held: unknown, reaction: (race: number, at: number) => number | null}} table.cues
 * @param {() => void} table.redraw
 */
export function createPlayerActions({ send, cues, redraw }) {
  /** @type {Play | null} */
  let shown = null;
  /** @type {Map<number, Pick>} */
  const pressed = new Map();
  /** @type {Set<number>} */
  const passed = new Set();
  /**
   * The seats that have sent a throw, move or pick and are waiting for the server's reply.
   * @type {Set<number>}
   */
  const senders = new Set();
  /**
   * Each seat's move, as JSON, that is queued until the server answers another seat's request.
   * @type {Map<number, string>}
   */
  const queued = new Map();

  /** Let the control's pressed look be painted first, which is quick even on a slow tablet. */
  const redrawAfterPaint = () => nextPaint().then(redraw);

  /** @param {TableRequest & {seat: number}} request */
  function sendOnce(request) {
    if (senders.has(request.seat) || cues.held) return;
    if (send(request)) senders.add(request.seat);
    redraw();
  }

  /** @type {PlayerActions} */
  const playerActions = {
    roll() {
      if (shown?.roller != null) sendOnce({ type: "throw", step: shown.step, seat: shown.roller });
    },
    move(action) {
      const index = shown ? indexOf(shown, JSON.stringify(action)) : -1;
      if (!shown || index < 0) return;
      const { seat } = shown.moves[index];
      if (!senders.size) sendOnce({ type: "move", step: shown.step, seat, index });
      else if (!senders.has(seat) && !queued.has(seat)) queued.set(seat, JSON.stringify(action));
    },
    press(seat, pick, at) {
      if (!shown?.claimers.includes(seat) || cues.held || pressed.has(seat)) return;
      if (passed.has(seat)) return;
      const race = shown.race?.id ?? null;
      const ms = race === null ? 0 : cues.reaction(race, at);
      if (ms === null) return;
      if (!send({ type: "press", step: shown.step, seat, race, ms, pick })) return;
      pressed.set(seat, pick);
      sound("paw");
      // A pad press changes whom the next touch counts for, so the board must learn of it at once.
      if (pick.at == null) redraw();
      else redrawAfterPaint();
    },
    pick(pick) {
      if (!shown?.picking || senders.has(shown.picking.seat)) return;
      pressed.set(shown.picking.seat, pick);
      sendOnce({ type: "pick", seat: shown.picking.seat, pick });
    },
    stray(seat, pick) {
      if (shown?.race) send({ type: "stray", seat, race: shown.race.id, pick });
    },
    pass(seat, matches) {
      if (!shown?.race || cues.held || pressed.has(seat) || passed.has(seat)) return;
      if (!send({ type: "pass", step: shown.step, seat, race: shown.race.id, matches })) return;
      passed.add(seat);
      sound("tap");
      redrawAfterPaint();
    },
  };

  /**
   * Update the pending actions for a new `play` message. Call this just before drawing `play`.
   * @param {Play} play
   */
  function take(play) {
    for (const seat of pressed.keys()) {
      const settled = play.race ? !play.claimers.includes(seat) : !play.picking;
      if (settled || play.race?.id !== shown?.race?.id) pressed.delete(seat);
    }
    if (play.race?.id !== shown?.race?.id) passed.clear();
    shown = play;
    senders.clear();
    // A move is sent as an index into the current list of legal moves. That list has changed, so
    // each queued move is looked up again.
    for (const [seat, action] of queued) {
      if (senders.size) break;
      queued.delete(seat);
      const index = indexOf(play, action);
      if (index >= 0 && send({ type: "move", step: play.step, seat, index })) senders.add(seat);
    }
  }

  /** @param {Heard} heard */
  function onPressOutcome({ race, seat, outcome }) {
    const mayPressAgain = ["early", "beaten", "unclear"].includes(outcome);
    if (!mayPressAgain && (race !== null || outcome === "held")) return;
    pressed.delete(seat);
    redraw();
  }

  /**
   * Clear all pending actions after a refusal or a change of connection, so that players can retry.
   * The server may have missed an action, and a duplicate is harmless.
   */
  function clearPending() {
    for (const pending of [pressed, passed, senders, queued]) pending.clear();
    redraw();
  }

  return {
    playerActions,
    pending: { pressed, passed, senders },
    take,
    onPressOutcome,
    clearPending,
  };
}
