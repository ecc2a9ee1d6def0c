import { icon } from "../../core/art.js";
import { h, keyedList, patch } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { pop } from "../../core/motion.js";
import { sound } from "../../core/sound.js";
import { createRollButton } from "../../table/turn.js";
import { createChooser } from "./chooser.js";
import { createDice } from "./dice.js";
import { createGrid } from "./grid.js";
import { front, QUESTION, tileName } from "./tile.js";
import { createVerdict } from "./verdict.js";
import { hasHadItsTouch } from "./words.js";

/**
 * @import {Board, Kit} from "../game.js"
 * @import {Paw} from "../../generated/protocol.js"
 * @import {Frame} from "./tile.js"
 */

const MOST_EMPTY_SLOTS = 5;

/** @param {Kit} kit @returns {Board} */
export function createBoard(kit) {
  const { hands } = kit;
  /** @type {Frame | undefined} */
  let frame;
  /** @type {Paw[]} */
  let finished = [];
  /** @type {((tiles: (string | number)[]) => void)[]} */
  const shelves = [];
  /** @type {Map<number, string>} By seat, a tile touched after the pad and before the pick. */
  const reached = new Map();
  const dice = createDice();
  const roll = createRollButton(kit);
  const grid = createGrid(touch);
  const chooser = createChooser(kit);
  const verdict = createVerdict(kit, grid.placeOf, () => frame && chooser.show(frame, false));
  const waiting = h("div", { class: "hunt-over", hidden: true }, icon("clock"));
  const field = h("div", { class: "field" }, grid.node, waiting, verdict.node, chooser.node);

  /** @param {string} tile @param {number} at */
  function touch(tile, at) {
    if (!frame?.race) return;
    const { picking, mine } = frame;
    if (picking && mine.includes(picking.seat)) {
      if (picking.picks[0].names == null) hands.pick({ at: tile });
    } else if (mine.length === 1) hands.press(mine[0], { at: tile }, at);
    else if (mine.length && !frame.pressed.size) kit.hintPads(t("specific.pads"));
    else reach(tile, frame);
  }

  /**
   * The pick waits out the others' head starts, and a hand is quicker than that.
   * @param {string} tile @param {Frame} frame
   */
  function reach(tile, { pressed }) {
    const seats = [...pressed.keys()].filter((seat) => !reached.has(seat));
    if (seats.length !== 1) return;
    reached.set(seats[0], tile);
    // No paw stays on it, which would tell the answer to those still looking.
    pop(grid.placeOf(tile));
    sound("paw");
  }

  /** @param {Frame} frame */
  function pickWhatWasReached({ picking }) {
    const pick = picking?.picks.find(({ at }) => at === reached.get(picking.seat));
    if (picking && reached.delete(picking.seat) && pick) hands.pick(pick);
  }

  /** @param {Frame} frame */
  function showShelves({ view }) {
    view.held.forEach((tiles, seat) => {
      shelves[seat] ??= keyedList(kit.shelf(seat), (slot) => slot, createSlot);
      const empty = Math.min(Math.max(0, view.target - tiles.length), MOST_EMPTY_SLOTS);
      shelves[seat]([...tiles, ...Array(empty).keys()]);
    });
  }

  function showPaws() {
    if (!frame) return;
    const { players, pressed } = frame;
    const own = [...pressed].map(([seat, { at }]) => ({ at, player: players[seat] }));
    const all = finished.map(({ at, seat, ms }) => ({ at, player: players[seat], ms }));
    grid.showPaws(all.length ? all : own);
  }

  /** With one rival to name there is nothing to decide, and no reason to run a child's clock. @param {Frame} frame */
  function nameTheOnlyRival({ picking, mine, sent }) {
    if (!picking || sent || !mine.includes(picking.seat) || picking.picks[0].names == null) return;
    const rivals = picking.picks.filter(({ names }) => names !== picking.seat);
    if (rivals.length < 2) hands.pick(rivals[0] ?? picking.picks[0]);
  }

  /** @param {Frame} now */
  function showEvents(now) {
    const { events, view } = now;
    verdict.makeWay();
    if (view.phase === "race" || !now.live) grid.lightUp([]);
    for (const event of events) {
      if (event.type === "touched") verdict.touched(event, now);
      if (event.type === "gave-back") verdict.gaveBack(event);
      if (event.type !== "round-closed") continue;
      const found = events.some(
        (one) =>
          one.type === "touched" && !one.owes && one.tile && event.fitting.includes(one.tile),
      );
      const onTable = event.fitting.filter((tile) => !view.held.flat().includes(tile));
      if (!found) grid.lightUp(onTable.length ? onTable : [QUESTION]);
    }
  }

  /** @param {Frame} now @param {boolean} moved */
  function show(now, moved) {
    const before = frame;
    const { view, picking, mine, race } = now;
    frame = now;
    for (const seat of reached.keys()) if (!now.pressed.has(seat)) reached.delete(seat);
    grid.show(now);
    showShelves(now);
    dice.show(view.dice);
    roll.show(now);
    if (moved) showEvents(now);
    showPaws();
    chooser.show(now, !verdict.node.hidden);
    const reaching = picking !== null && (mine.includes(picking.seat) || !mine.length);
    waiting.hidden = !hasHadItsTouch(now);
    patch(grid.node, {
      "data-idle": !waiting.hidden,
      "data-misty": reaching && picking.misty && view.variant !== "first-steps",
      "data-colour": reaching && picking.picks[0].names == null && now.players[picking.seat].colour,
    });
    if (race && mine.length && race.id !== before?.race?.id) kit.focus(grid.tabStop());
    if (picking?.ends_at !== before?.picking?.ends_at) nameTheOnlyRival(now);
    pickWhatWasReached(now);
  }

  return {
    tray: h("div", { class: "specific-tray" }, dice.node, roll.node),
    field,
    show,
    lead(cue, ms) {
      finished = [];
      grid.showPaws([]);
      grid.lightUp([]);
      verdict.hide();
      waiting.hidden = true;
      patch(grid.node, { "data-idle": false });
      chooser.hide();
      roll.node.hidden = true;
      dice.roll(cue.view.dice, ms);
    },
    resize(width, height) {
      grid.resize(width, height);
      field.style.setProperty("--unit", `${Math.min(width, height * 1.15) / 20}px`);
    },
    pad(seat, at) {
      if (frame?.race) hands.press(seat, {}, at);
    },
    finish(paws) {
      finished = paws;
      showPaws();
    },
  };
}

/** A tile that a seat holds, or a place for one. @param {string | number} slot */
function createSlot(slot) {
  if (typeof slot === "number") return { node: h("i", { class: "slot" }) };
  const node = front(slot);
  patch(node, { "data-held": slot, role: "img", "aria-label": tileName(slot) });
  return { node };
}
