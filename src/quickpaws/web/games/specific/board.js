// Specific's board: connects the tiles, the dice and the panels over them.

import { loadActions } from "../../actions/actor.js";
import { thump } from "../../board/impact.js";
import { createRollButton } from "../../board/turn.js";
import { art, icon } from "../../core/art.js";
import { fill, h, keyedList, patch } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { pop } from "../../core/motion.js";
import { sound } from "../../core/sound.js";
import { avatar } from "../../ui/badge.js";
import { createChooser } from "./chooser.js";
import { createDice } from "./dice.js";
import { createGrid } from "./grid.js";
import { comparison, mistakeCard, ownMistakes } from "./mistakes.js";
import { createPicker } from "./picker.js";
import { front, QUESTION, tileLabel } from "./tile.js";
import { createVerdict, RIGHT } from "./verdict.js";
import { hasHadItsTouch, ownFindRemark } from "./words.js";

/**
 * @import {Board, Kit} from "../../board/game.js"
 * @import {Paw} from "../../generated/protocol.js"
 * @import {Frame} from "./tile.js"
 */

const MOST_EMPTY_SLOTS = 5;
const MOST_IN_A_ROW = 6;
// The actions are fetched this many ms after the first board, so as not to compete with it.
const ACTIONS_AFTER = 400;
const REFUSALS = {
  "no-pad": { picture: "pieces/paw", phrase: "specific.pads" },
  wait: { picture: "icons/clock", phrase: "specific.not-yet" },
  gap: { picture: "icons/cross", phrase: "specific.gone" },
  again: { picture: "icons/clock", phrase: null },
};

/** @param {Kit} kit @returns {Board} */
export function createBoard(kit) {
  const { playerActions } = kit;
  /** @type {Frame | undefined} */
  let frame;
  /** @type {Paw[]} */
  let finished = [];
  /** @type {((tiles: (string | number)[]) => void)[]} */
  const shelves = [];
  /**
   * The tiles that are correct answers in this round. Empty until an answer is revealed.
   * @type {string[]}
   */
  let answers = [];
  const dice = createDice();
  const roll = createRollButton(kit);
  const grid = createGrid(touch, {
    arrangement: kit.arrangement,
    onGap: (tile) => picker.touchGap(tile),
  });
  const picker = createPicker(playerActions, refuse);
  const whose = h("div", { class: "specific-whose-pick", hidden: true });
  const chooser = createChooser(kit);
  const verdict = createVerdict(kit, grid.placeOf, () => frame && chooser.show(frame, false));
  const waiting = h("div", { class: "specific-hunt-over", hidden: true }, icon("clock"));
  let mistakesDrawn = "[]";
  const field = h("div", { class: "scene-field" }, grid.node, waiting, verdict.node, chooser.node);

  /** @param {string} tile @param {number} at @param {Event} event */
  function touch(tile, at, event) {
    // On a shared screen a burst would show the others where to touch, so there is only a sound.
    if (picker.touch(tile, at) && frame) thump(event, { burst: frame.seatsByPosition.length < 2 });
    showPick();
  }

  /** @param {string} tile @param {keyof typeof REFUSALS} why */
  function refuse(tile, why) {
    const { picture, phrase } = REFUSALS[why];
    grid.refuse(tile, picture);
    if (!phrase || !frame) return;
    sound("refused");
    if (why === "no-pad") kit.hintPads();
    // The reason is true only until the next pad press, pick or verdict.
    const then = turnOf(frame);
    kit.explain({ text: t(phrase), holds: (now) => turnOf(now) === then, aloud: true });
  }

  /**
   * While the race goes on, show each mistake over a board that is out of the race, or on the
   * touched tile of a shared board. After the race, the chooser shows it.
   * @param {Frame} now
   */
  function showMistakes(now) {
    const { view, mine, players } = now;
    const mistakes = view.phase === "race" ? ownMistakes(now) : [];
    const key = JSON.stringify(mistakes);
    if (key === mistakesDrawn) return;
    mistakesDrawn = key;
    const alone = mine.length === 1;
    fill(waiting, alone && mistakes[0] ? mistakeCard(mistakes[0], view.dice) : icon("clock"));
    const marks = (alone ? [] : mistakes).flatMap(({ seat, tile }) => {
      const mark = comparison(tile, view.dice);
      return mark && tile ? [{ tile, mark, colour: players[seat].colour }] : [];
    });
    grid.showMistakes(marks);
  }

  /**
   * Show which player the next touch counts for: their avatar beside the dice and, on a shared
   * board, their colour round the tiles.
   */
  function showPick() {
    if (!frame) return;
    const { picking, mine, view, players, seatsByPosition } = frame;
    const watched = !mine.length && picking?.misty ? picking.seat : null;
    const seat = picker.seat() ?? watched;
    patch(grid.node, {
      "data-misty": (picker.busy() || watched !== null) && view.variant !== "first-steps",
      "data-colour": seat !== null && players[seat].colour,
    });
    const owner = seat ?? (seatsByPosition.length > 1 && mine.length === 1 ? mine[0] : null);
    if (seat !== null && whose.dataset.picker !== `${seat}`) grid.clearRefusals();
    if (owner !== null && whose.dataset.seat !== `${owner}`) {
      fill(whose, avatar(players[owner]), seat !== null && art("pieces/paw"));
      pop(whose);
    }
    const colour = owner !== null && players[owner].colour;
    patch(whose, { hidden: owner === null, "data-seat": owner, "data-colour": colour });
    patch(whose, { "data-picker": seat });
  }

  /** @param {Frame} frame */
  function showShelves({ view }) {
    view.held.forEach((tiles, seat) => {
      shelves[seat] ??= keyedList(kit.shelf(seat), (slot) => slot, createSlot);
      const empty = Math.min(Math.max(0, view.target - tiles.length), MOST_EMPTY_SLOTS);
      shelves[seat]([...tiles, ...Array(empty).keys()]);
      patch(kit.shelf(seat), { "data-two-rows": tiles.length > MOST_IN_A_ROW });
    });
  }

  function showPaws() {
    if (!frame) return;
    const { players, pressed, seatsByPosition } = frame;
    // On a shared screen, do not mark touches that await a verdict: a mark would reveal the answer.
    const own =
      seatsByPosition.length > 1 ? [] : [...pressed].map(([seat, { at }]) => ({ seat, at }));
    const waiting = own.filter(
      (paw) => !finished.some(({ seat, at }) => seat === paw.seat && at === paw.at),
    );
    grid.showPaws([...finished, ...waiting].map((paw) => ({ ...paw, player: players[paw.seat] })));
  }

  /**
   * When a player must name who holds the tile and has at most one opponent, answer automatically.
   * There is no real choice, so the child should not have to beat the time limit.
   * @param {Frame} frame
   */
  function nameTheOnlyRival({ picking, mine, sent }) {
    if (!picking || sent || !mine.includes(picking.seat) || picking.picks[0].names == null) return;
    const rivals = picking.picks.filter(({ names }) => names !== picking.seat);
    if (rivals.length < 2) playerActions.pick(rivals[0] ?? picking.picks[0]);
  }

  /** @param {Frame} now */
  function showEvents(now) {
    const { events, view } = now;
    verdict.makeWay();
    // A frame with no events follows a reconnection, and may be from a later round.
    const jumped = !now.live || !events.length;
    if (view.phase === "race" || jumped) grid.lightUp([]);
    if (jumped) [answers, finished] = [[], []];
    for (const event of events) {
      if (event.type === "touched" && RIGHT.includes(event.outcome)) {
        answers.push(event.outcome === "taken" ? `${event.tile}` : QUESTION);
      }
      if (event.type !== "round-closed") continue;
      const found = events.some((one) => one.type === "touched" && RIGHT.includes(one.outcome));
      const onTable = event.fitting.filter((tile) => !view.held.flat().includes(tile));
      if (found) continue;
      answers = onTable.length ? onTable : [QUESTION];
      grid.lightUp(answers);
    }
    grid.keepClear(answers);
    verdict.place();
    for (const event of events) {
      if (event.type === "touched") verdict.touched(event, now);
      if (event.type === "gave-back") verdict.gaveBack(event);
    }
    verdict.catchUp(now);
    const find = now.live && ownFindRemark(now);
    if (find) kit.explain(find);
  }

  /** @param {Frame} now @param {boolean} moved */
  function show(now, moved) {
    const before = frame;
    const { view, picking, mine, race, pressed, seatsByPosition } = now;
    frame = now;
    if (!before) setTimeout(loadActions, ACTIONS_AFTER);
    grid.show(now);
    showShelves(now);
    dice.show(view.dice);
    roll.show(now);
    if (moved) showEvents(now);
    showPaws();
    showMistakes(now);
    chooser.show(now, !verdict.node.hidden);
    const touched = seatsByPosition.length > 1 && mine.length === 1 && pressed.size > 0;
    waiting.hidden = !hasHadItsTouch(now) && !touched;
    patch(grid.node, { "data-idle": !waiting.hidden });
    if (race && mine.length && race.id !== before?.race?.id) kit.focus(grid.tabStop());
    // `picker.show` and `nameTheOnlyRival` may send a pick, which redraws the board with a newer
    // frame. They come last so that this older frame does not overwrite that drawing.
    picker.show(now);
    if (picking?.ends_at !== before?.picking?.ends_at) nameTheOnlyRival(now);
    showPick();
  }

  return {
    tray: h("div", { class: "specific-tray" }, dice.node, roll.node, whose),
    field,
    show,
    lead(cue, ms) {
      finished = [];
      answers = [];
      grid.keepClear([]);
      grid.showPaws([]);
      grid.clearRefusals();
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
      verdict.place();
      chooser.fit();
    },
    pad(seat, at) {
      picker.pad(seat, at);
      showPick();
    },
    unclear({ at }) {
      sound("refused");
      if (at != null) grid.refuse(`${at}`, REFUSALS["no-pad"].picture);
    },
    finish(paws) {
      finished = paws;
      showPaws();
    },
  };
}

/**
 * Return a key that changes whenever a pad is pressed, a pick opens or the game advances.
 * @param {Frame} frame
 */
const turnOf = ({ step, pressed, picking }) => `${step} ${[...pressed.keys()]} ${picking?.seat}`;

/**
 * Create an entry in a player's row of won tiles: a tile for a string, an empty slot for a number.
 * @param {string | number} slot
 */
function createSlot(slot) {
  if (typeof slot === "number") return { node: h("i", { class: "specific-slot" }) };
  const node = front(slot);
  patch(node, { "data-held": slot, role: "img", ...tileLabel(slot) });
  return { node };
}
