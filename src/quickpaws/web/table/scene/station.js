// A station is one board with its list of seats and its caption. A screen has one shared station,
// or one for each player who sits round the screen.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { scaled } from "../../core/motion.js";
import { createCaption } from "./caption.js";
import { Moods } from "./moods.js";
import { createPhoto } from "./photo.js";
import { createSeats } from "./seats.js";
import { createTimer } from "./timer.js";

/**
 * @import {Frame, Game, Kit} from "../../board/game.js"
 * @import {Paw, Play} from "../../generated/protocol.js"
 * @typedef {ReturnType<typeof createStation>} Station
 */

/**
 * @param {Game} game
 * @param {Omit<Kit, "shelf" | "later" | "explain">} kit
 * @param {{local: (at: number) => number, silent: boolean}} options `local` converts server time
 *   to local time. `silent` turns off this station's speech and screen reader announcements.
 */
export function createStation(game, kit, { local, silent }) {
  /** @type {number[]} */
  let timers = [];
  const seats = createSeats(game.seatDesigns);
  const moods = new Moods(game.reactions);
  const caption = createCaption({ silent });
  const timer = createTimer(local);
  caption.node.append(timer.node);
  const board = game.createBoard({
    ...kit,
    shelf: seats.shelf,
    later: (run, ms) => timers.push(setTimeout(run, scaled(ms))),
    explain: caption.pin,
  });
  const photo = createPhoto(board.field, caption.pin, { silent });
  const stage = h("div", { class: "scene-stage" }, board.field, photo.node);
  const talk = h("div", { class: "scene-talk" }, caption.node);
  const tray = board.tray && h("div", { class: "scene-tray" }, board.tray);
  const actions = board.actions && h("div", { class: "scene-actions" }, board.actions);
  const node = h("div", { class: "scene-middle" }, seats.node, talk, tray, stage, actions);

  function interrupt() {
    for (const id of timers) clearTimeout(id);
    timers = [];
  }

  /** @param {{shape?: string, seatsHeight: number | null, seatsFont: number}} plan @param {number} rem */
  function resize({ shape, seatsHeight, seatsFont }, rem) {
    if (shape === "flanked") node.style.setProperty("--stage", `${stage.clientHeight}px`);
    seats.arrange(seatsHeight, seatsFont, rem);
    board.resize(stage.clientWidth, stage.clientHeight);
    photo.place();
  }

  /** @param {Frame} frame @param {boolean} moved */
  function show(frame, moved) {
    if (moved) interrupt();
    const standings = game.standings(frame.view);
    seats.show(frame, standings, moods.after(frame, standings));
    board.show(frame, moved);
    caption.follow(frame);
    timer.show(frame);
    photo.follow(frame);
  }

  /** Forget the last move, when the game goes on to another race or position. */
  function clear() {
    moods.clear();
    caption.pin(null);
    photo.hide();
  }

  /** @param {Play} cue @param {number} ms */
  function lead(cue, ms) {
    interrupt();
    clear();
    timer.hide();
    caption.show("", t("table.ready"), "", true);
    return board.lead(cue, ms);
  }

  /** @param {Paw[]} paws */
  function finish(paws) {
    board.finish?.(paws);
    photo.show(paws);
  }

  const column = () => (actions ?? seats.node).clientWidth;

  return { node, talk, column, board, caption, resize, show, lead, finish, interrupt, clear };
}
