import { art } from "../../core/art.js";
import { h, patch, setText } from "../../core/dom.js";
import { timeOf } from "../../core/events.js";
import { t } from "../../core/i18n.js";
import { scaled, shake } from "../../core/motion.js";
import { sound } from "../../core/sound.js";
import { say } from "../../core/speech.js";
import { letterOf, onPress } from "../../table/input.js";
import { createRollButton } from "../../table/turn.js";
import { button } from "../../ui/button.js";
import { description } from "./card.js";
import { createGrid } from "./grid.js";
import { createPiles } from "./piles.js";
import { createTray } from "./tray.js";
import { showEvents } from "./verdict.js";
import { lookedAt } from "./words.js";
import { createZoom } from "./zoom.js";

/**
 * @import {Board, Kit} from "../game.js"
 * @import {Frame} from "./card.js"
 */

// A press this soon after a look was meant for it. Counting it would punish a slow child.
const AFTER_A_LOOK = 1500;
const LEAST_ZOOM = 320; // Pixels. Any smaller, and the mice get hard to make out.

/** @param {Kit} kit @returns {Board} */
export function createBoard(kit) {
  const { hands, pictures } = kit;
  /** @type {Frame | undefined} */
  let frame;
  /** @type {{cell: number, card: number} | null} */
  let enlarged = null;
  let magnifying = false;
  let deafUntil = 0;

  const tray = createTray(pictures);
  const grid = createGrid(kit, tap);
  const zoom = createZoom(pictures, shrink, tapZoom);
  const showPiles = createPiles(kit);
  const roll = createRollButton(kit);
  const stop = button({
    label: "",
    icon: "bank",
    kind: "go stop",
    onPress: () => hands.move(frame?.moves.find((move) => move.do === "stop")),
  });
  const magnifier = button({
    label: t("eeek.magnifier"),
    icon: "magnifier",
    kind: "round",
    onPress: magnify,
  });
  const shout = h(
    "button",
    { type: "button", class: "button shout" },
    art("pieces/mouse-eeek"),
    t("eeek.shout"),
  );
  const actions = h("div", { class: "eeek-actions" }, magnifier, roll.node, stop, shout);
  const field = h("div", { class: "field" }, grid.node, zoom.node);

  /** @param {number} seat @param {number} at */
  function grab(seat, at) {
    if (frame?.race) return hands.press(seat, {}, at);
    if (at < deafUntil && !enlarged) return;
    const pick = enlarged ? { at: enlarged.cell } : {};
    return (/** @type {number} */ at) => !frame?.race && hands.press(seat, pick, at);
  }

  const grabAlone = (/** @type {number} */ at) =>
    frame?.mine.length === 1 && grab(frame.mine[0], at)?.(at);
  onPress(shout, grabAlone);
  stop.hidden = shout.hidden = true;

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key === "Escape") shrink();
    // Round a look, Space is the shout wherever the focus is.
    const looking = frame?.mine.length === 1 && (frame.race || timeOf(event) < deafUntil);
    const letter = letterOf(event);
    if (letter !== "E" && !(letter === " " && looking)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "keydown") grabAlone(timeOf(event));
  }
  addEventListener("keydown", onKey, { signal: kit.signal, capture: true });
  addEventListener("keyup", onKey, { signal: kit.signal, capture: true });

  /** What a tap on each cell would do. @param {Frame} frame @returns {Map<number, string>} */
  function offers({ view, picking, moves, mine, sent }) {
    if (picking) {
      return new Map(
        mine.includes(picking.seat) ? picking.picks.map(({ at }) => [Number(at), "point"]) : [],
      );
    }
    if (magnifying)
      return new Map(view.grid.flatMap((card, cell) => (card ? [[cell, "enlarge"]] : [])));
    return new Map(
      (sent ? [] : moves).flatMap((move) => (move.do === "stop" ? [] : [[cellOf(move), move.do]])),
    );
  }

  /** @param {number} cell */
  function tap(cell) {
    if (!frame || zoom.mode()) return;
    const offer = offers(frame).get(cell);
    const card = frame.view.grid[cell];
    if (offer === "point") hands.pick({ at: cell });
    else if (offer && offer !== "enlarge" && frame.mine.includes(frame.view.turn)) {
      hands.move(frame.moves.find((move) => cellOf(move) === cell));
    } else if (card) enlarge(cell, card);
  }

  function tapZoom() {
    if (zoom.mode() === "enlarged") shrink();
    if (zoom.mode() !== "look") return;
    shake(shout);
    kit.hintPads();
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
    sound("flip");
    say(`${card}. ${description(card, pictures)}`);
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

  /** @param {Frame} now */
  function showActions({ view, mine, moves, claimers, pressed, sent, race, live }) {
    const stops = moves.some((move) => move.do === "stop" && mine.includes(move.seat));
    const faceUp = view.look === null && view.grid.some(Boolean);
    stop.hidden = !stops || sent;
    setText(stop.children[1], t("eeek.stop", { count: view.hand.length }));
    patch(magnifier, { "aria-pressed": magnifying, "aria-disabled": !faceUp, hidden: !live });
    patch(actions, { "data-padded": mine.length !== 1 });
    patch(shout, {
      hidden: mine.length !== 1,
      "aria-disabled": !claimers.includes(mine[0]),
      "data-state": pressed.has(mine[0]) ? "down" : race ? "ready" : "idle",
      "data-frozen": view.sitting_out[mine[0]] > 0,
    });
  }

  /** @param {Frame} now @param {boolean} moved */
  function show(now, moved) {
    const before = frame;
    const { view, picking } = now;
    const card = lookedAt(now);
    frame = { ...now, events: [] };
    if (before?.race && !now.race) deafUntil = performance.now() + scaled(AFTER_A_LOOK);
    if (enlarged && (picking || view.grid[enlarged.cell] !== enlarged.card)) shrink();
    magnifying &&= view.look === null && view.grid.some(Boolean);
    grid.show(now, offers(now));
    tray.show(now);
    showPiles(view);
    roll.show(now);
    showActions(now);
    if (card) zoom.show("look", card);
    else if (!enlarged && (moved || zoom.mode() === "look" || picking)) zoom.hide();
    if (moved) showEvents(now, before?.view, { kit, grid, zoom, hand: tray.hand });
    if (zoom.mode() !== "enlarged") enlarged = null;
    const asked =
      moved ||
      picking?.ends_at !== before?.picking?.ends_at ||
      now.moves.length > (before?.moves.length ?? 0);
    if (asked && !enlarged) kit.focus(grid.node.querySelector("[data-offer]"));
  }

  return {
    tray: tray.node,
    field,
    actions,
    show,
    lead({ view }, ms) {
      enlarged = null;
      magnifying = false;
      deafUntil = performance.now() + ms + scaled(AFTER_A_LOOK);
      stop.hidden = true;
      if (frame) grid.show({ ...frame, view: { ...frame.view, look: view.look } }, new Map());
      return zoom.lift(view.grid[view.look], grid.cells[view.look], ms);
    },
    resize(width, height) {
      field.style.setProperty("--side", `${Math.floor(Math.min(width, height) / 6) * 6}px`);
      const zoomed = Math.max(0.8 * Math.min(width, height), Math.min(width, LEAST_ZOOM));
      field.style.setProperty("--zoom", `${zoomed}px`);
    },
    pad: grab,
  };
}

/** @param {Frame["moves"][number]} move */
const cellOf = (move) => (move.do === "move" ? move.to : move.do === "flip" ? move.cell : -1);
