// What this device's players ask of the table, and which of it still awaits an answer.

import { sound } from "../../core/sound.js";

/**
 * @import {Hands} from "../../board/game.js"
 * @import {Heard, Pick, Play, TableRequest} from "../../generated/protocol.js"
 */

/**
 * @param {object} table
 * @param {(request: TableRequest) => boolean} table.send
 * @param {{held: unknown, reaction: (race: number, at: number) => number | null}} table.cues
 * @param {() => void} table.redraw
 */
export function createHands({ send, cues, redraw }) {
  /** @type {Play | null} */
  let shown = null;
  /** @type {Map<number, Pick>} */
  const pressed = new Map();
  /** @type {Set<number>} */
  const passed = new Set();
  /** @type {Set<number>} The seats whose throw, move or pick is on its way. */
  const senders = new Set();
  /** @type {Map<number, string>} By seat, a move that waits for another seat's to be answered. */
  const queued = new Map();

  /** @param {TableRequest & {seat: number}} request */
  function sendOnce(request) {
    if (senders.has(request.seat) || cues.held) return;
    if (send(request)) senders.add(request.seat);
    redraw();
  }

  /** @type {Hands} */
  const hands = {
    roll() {
      if (shown?.roller != null) sendOnce({ type: "throw", step: shown.step, seat: shown.roller });
    },
    move(action) {
      const index = shown?.moves.indexOf(action) ?? -1;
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
      redraw();
    },
    pick(pick) {
      if (!shown?.picking || senders.has(shown.picking.seat)) return;
      pressed.set(shown.picking.seat, pick);
      sendOnce({ type: "pick", seat: shown.picking.seat, pick });
    },
    pass(seat, matches) {
      if (!shown?.race || cues.held || pressed.has(seat) || passed.has(seat)) return;
      if (!send({ type: "pass", step: shown.step, seat, race: shown.race.id, matches })) return;
      passed.add(seat);
      sound("tap");
      redraw();
    },
  };

  /** Call it just before `play` is drawn. @param {Play} play */
  function take(play) {
    for (const seat of pressed.keys()) {
      const settled = play.race ? !play.claimers.includes(seat) : !play.picking;
      if (settled || play.race?.id !== shown?.race?.id) pressed.delete(seat);
    }
    if (play.race?.id !== shown?.race?.id) passed.clear();
    shown = play;
    senders.clear();
    // A move is an index into one step's list, so a queued move is looked up again in the new list.
    for (const [seat, action] of queued) {
      if (senders.size) break;
      queued.delete(seat);
      const index = play.moves.findIndex((move) => JSON.stringify(move) === action);
      if (index >= 0 && send({ type: "move", step: play.step, seat, index })) senders.add(seat);
    }
  }

  /** @param {Heard} heard */
  function hear({ race, seat, outcome }) {
    const mayPressAgain = ["early", "beaten", "unclear"].includes(outcome);
    if (!mayPressAgain && (race !== null || outcome === "held")) return;
    pressed.delete(seat);
    redraw();
  }

  /** The table may not have what was sent. Pressing again costs nothing if it does. */
  function forget() {
    for (const awaited of [pressed, passed, senders, queued]) awaited.clear();
    redraw();
  }

  return { hands, awaited: { pressed, passed, senders }, take, hear, forget };
}
