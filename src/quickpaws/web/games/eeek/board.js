// Hide and Eeek!'s board: connects the grid, the enlarged card, the dice and the buttons.

import { letterOf } from "../../board/input.js";
import { h, patch } from "../../core/dom.js";
import { timeOf } from "../../core/events.js";
import { t } from "../../core/i18n.js";
import { scaled } from "../../core/motion.js";
import { sound } from "../../core/sound.js";
import { say } from "../../core/speech.js";
import { named } from "../../ui/badge.js";
import { description } from "./board/card.js";
import { createGrid } from "./board/grid.js";
import { numberText } from "./board/number.js";
import { createPiles } from "./board/piles.js";
import { showEvents } from "./board/verdict.js";
import { createWalker, walksToCards } from "./board/walking.js";
import { lookedAt } from "./board/words.js";
import { createZoom } from "./board/zoom.js";
import { canMagnify, createActions } from "./controls/actions.js";
import { createRolling } from "./controls/rolling.js";
import { createTray } from "./controls/tray.js";
import { numberOn } from "./numbers/range.js";

/**
 * @import {Board, Kit} from "../../board/game.js"
 * @import {Frame} from "./board/card.js"
 */

// Presses are ignored for this many ms after a look (the race to spot a mouse) ends. Such a press
// is a slow child's answer to that look, and should not be penalized as a false claim.
const AFTER_A_LOOK = 1500;
// The enlarged card's least width in pixels, given room. Mice are hard to see on a smaller card.
const MIN_ZOOM = 320;

/** @param {Kit} kit @returns {Board} */
export function createBoard(kit) {
  const { playerActions, pictures } = kit;
  /** @type {Frame | undefined} */
  let frame;
  /** @type {{cell: number, card: number} | null} */
  let enlarged = null;
  let magnifying = false;
  let ignorePressesUntil = 0;
  let passedLastLook = false;
  /** @type {Frame["view"] | null} The view of the look whose verdict is on show. */
  let judged = null;

  const highest = () => frame?.view.highest ?? 100;
  const tray = createTray(pictures);
  const grid = createGrid(kit, tap);
  const zoom = createZoom(kit, highest, { onClose: shrink, onTouch: touchZoom });
  const showPiles = createPiles(kit);
  const walker = createWalker(kit, () => frame && show(frame, false));
  const rolling = createRolling(kit);
  const handlers = { onShout: grabAlone, onMagnify: magnify, onPass, onFlip: play };
  const actions = createActions(kit, tray, handlers);
  const field = h("div", { class: "scene-field" }, grid.node, zoom.node);

  /**
   * Handle a press that claims a mouse. During a look the press is sent at once. At other times
   * only a short tap counts, so return a callback to run when the finger lifts.
   * @param {number} seat
   * @param {number} at
   */
  function grab(seat, at) {
    if (frame?.view.sitting_out[seat]) return explainSittingOut(seat, frame);
    if (frame?.race) return playerActions.press(seat, {}, at);
    if (at < ignorePressesUntil && !enlarged) return;
    const pick = enlarged ? { at: enlarged.cell } : {};
    return (/** @type {number} */ at) => !frame?.race && playerActions.press(seat, pick, at);
  }

  /** Remind a player who cannot grab of the mistake that caused it. @param {number} seat @param {Frame} now */
  function explainSittingOut(seat, { players, step }) {
    const text = t("eeek.frozen", { name: named(players[seat]) });
    kit.explain({ text, holds: (now) => now.step === step, aloud: true });
  }

  function onPass() {
    passedLastLook = true;
  }

  /** @param {number} at */
  function grabAlone(at) {
    if (frame?.mine.length === 1) grab(frame.mine[0], at)?.(at);
  }

  /**
   * Return whether Space presses "Eeek!" instead of the focused button. It does in a look, except on
   * "No mouse". Just after a look, it does on the controls that the board focuses by itself, so that
   * a late press cannot turn a card or roll. A player who has passed makes no late press.
   * @param {KeyboardEvent} event
   */
  function spaceShouts(event) {
    const on = (/** @type {string} */ selector) =>
      event.target instanceof Element && event.target.matches(selector);
    if (frame?.mine.length !== 1) return false;
    if (frame.race) return !on(".eeek-pass");
    return !passedLastLook && timeOf(event) < ignorePressesUntil && on(".eeek-cell, .scene-roll");
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key === "Escape") shrink();
    const letter = letterOf(event);
    if (letter !== "E" && !(letter === " " && spaceShouts(event))) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "keydown") grabAlone(timeOf(event));
  }
  addEventListener("keydown", onKey, { signal: kit.signal, capture: true });
  addEventListener("keyup", onKey, { signal: kit.signal, capture: true });

  /**
   * Return the action that a tap would perform, for each grid cell that has one.
   * @param {Frame} frame
   * @returns {Map<number, string>}
   */
  function offers({ view, picking, moves, mine, sent }) {
    if (picking) {
      return new Map(
        mine.includes(picking.seat) ? picking.picks.map(({ at }) => [Number(at), "point"]) : [],
      );
    }
    if (magnifying)
      return new Map(view.grid.flatMap((card, cell) => (card ? [[cell, "enlarge"]] : [])));
    /** @type {Map<number, string>} */
    const found = new Map();
    if (sent || walker.goal() !== null) return found;
    for (const cell of walksToCards(moves).keys()) found.set(cell, "flip");
    for (const move of moves) {
      if (move.do === "move") found.set(move.to, "move");
      if (move.do === "flip") found.set(move.cell, "flip");
    }
    return found;
  }

  /** Walk to a cell, flip its card, or do both. @param {number} cell */
  function play(cell) {
    shrink();
    rolling.notePlay();
    walker.tap(cell);
  }

  function onJudged() {
    judged = null;
    if (frame) tray.show(frame, null);
  }

  /** @param {number} cell */
  function tap(cell) {
    // The second half of a double tap must not enlarge the card that is about to be flipped.
    if (!frame || zoom.mode() || walker.goal() !== null) return;
    const offer = offers(frame).get(cell);
    const card = frame.view.grid[cell];
    const plays = (offer === "move" || offer === "flip") && frame.mine.includes(frame.view.turn);
    if (offer === "point") playerActions.pick({ at: cell });
    else if (plays) play(cell);
    else if (card) enlarge(cell, card);
  }

  /**
   * Treat a touch on the enlarged card as claiming a mouse. On a shared screen a touch does not
   * identify its player, so draw attention to the players' pads instead.
   * @param {number} at
   */
  function touchZoom(at) {
    if (!frame || (zoom.mode() !== "look" && !enlarged)) return;
    if (frame.mine.length === 1) grabAlone(at);
    else kit.hintPads();
  }

  function magnify() {
    shrink();
    magnifying = !magnifying;
    if (frame) show(frame, false);
    if (magnifying) kit.focus(grid.node.querySelector("[data-offer]"));
  }

  /** @param {number} cell @param {number} card */
  function enlarge(cell, card) {
    enlarged = { cell, card };
    magnifying = false;
    kit.explain(null);
    sound("flip");
    say(`${numberText(numberOn(card, highest()))}. ${description(card, pictures)}`);
    zoom.show("enlarged", card);
    if (frame) show(frame, false);
    kit.focus(zoom.closer);
  }

  function shrink() {
    if (!enlarged) return;
    const { cell } = enlarged;
    enlarged = null;
    zoom.hide();
    kit.focus(grid.cells[cell]);
  }

  /** @param {Frame} now @param {boolean} moved */
  function show(now, moved) {
    const before = frame;
    const { view, picking } = now;
    const card = lookedAt(now);
    frame = { ...now, events: [] };
    if (before?.race && !now.race) ignorePressesUntil = performance.now() + scaled(AFTER_A_LOOK);
    if (enlarged && (picking || view.grid[enlarged.cell] !== enlarged.card)) shrink();
    magnifying &&= canMagnify(view);
    const judges = now.events.some(({ type }) => type === "matched" || type === "missed");
    if (moved || picking) judged = judges && now.before?.phase === "look" ? now.before : null;
    walker.follow(now, moved);
    grid.show(now, offers(now), walker.goal());
    tray.show(now, judged);
    showPiles(view);
    patch(field, { "data-padded": now.mine.length !== 1 });
    actions.show(rolling.takesOver(now) ? { ...frame, roller: null } : frame, moved, magnifying);
    if (card) zoom.show("look", card);
    else if (!enlarged && (moved || zoom.mode() === "look" || picking)) zoom.hide();
    const parts = { kit, grid, zoom, hand: tray.hand, newest: actions.newest, onJudged };
    rolling.follow(now, moved, moved ? showEvents(now, parts) : 0);
    if (zoom.mode() !== "enlarged") enlarged = null;
    const asked =
      moved ||
      picking?.ends_at !== before?.picking?.ends_at ||
      now.moves.length > (before?.moves.length ?? 0);
    if (asked && !enlarged) kit.focus(grid.node.querySelector("[data-offer]"));
  }

  return {
    field,
    actions: actions.node,
    show,
    lead({ view }, ms) {
      enlarged = null;
      magnifying = false;
      ignorePressesUntil = performance.now() + ms + scaled(AFTER_A_LOOK);
      passedLastLook = false;
      onJudged();
      actions.lead();
      if (frame) grid.show({ ...frame, view: { ...frame.view, look: view.look } }, new Map());
      return zoom.lift(view.grid[view.look], grid.cells[view.look], ms);
    },
    resize(width, height) {
      const [whole, spare] = [actions.node.offsetWidth, tray.hand.offsetHeight];
      field.style.setProperty("--side", `${Math.floor(Math.min(width, height) / 6) * 6}px`);
      const largest = Math.min(width, height);
      const zoomed = Math.max(0.88 * largest, Math.min(largest, MIN_ZOOM));
      field.style.setProperty("--above-zoom", `${(height - zoomed) / 2}px`);
      field.style.setProperty("--zoom", `${zoomed}px`);
      field.style.setProperty("--whole-width", `${whole}px`);
      field.style.setProperty("--large-zoom", `${Math.min(whole, height + spare)}px`);
    },
    pad: grab,
    besidePad: actions.besidePad,
  };
}
