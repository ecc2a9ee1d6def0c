// The board of a run with a deck. After a wrong tap it explains the mistake, and the player keeps
// searching.

import { loadActions } from "../../actions/actor.js";
import { thump } from "../../board/impact.js";
import { fill, patch } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { land, scaled, shake } from "../../core/motion.js";
import { wait, waitForCaption } from "../../core/pace.js";
import { deck } from "../../decks/in-play.js";
import { createDice } from "../../games/specific/dice.js";
import { keepOnly } from "../../games/specific/narrowing.js";
import { createVerdict } from "../../games/specific/verdict.js";
import { standIn } from "../../replay/frames.js";
import { Drill } from "./drill.js";
import { createGrid } from "./grid.js";
import { createMethod } from "./method.js";

/** @import {Board, Kit} from "../progress/course.js" */

const [LEAD_MS, PRAISE_MS] = [700, 1500];
const MISTAKES_BEFORE_HELP = 2;

/**
 * @param {number} count The number of dice.
 * @param {import("../progress/mastery.js").Scores} scores @param {Kit} kit @returns {Board}
 */
export function createTileBoard(count, scores, kit) {
  const { person, caption, field, signal } = kit;
  const drill = new Drill(deck, count, scores);
  const players = [standIn(0, { name: person.name, face: person.face, colour: person.colour })];
  let roll = 0;
  /** @type {import("./drill.js").Question} */
  let question;
  /** @type {{touch(tile: string, at: number, event: Event): void, help(): void} | null} */
  let handlers = null;

  const dice = createDice();
  const grid = createGrid(drill.size, (...touch) => handlers?.touch(...touch));
  const later = (/** @type {() => void} */ run, /** @type {number} */ ms) =>
    wait(ms, signal).then(run);
  const verdict = createVerdict({ later, shelf: () => field }, grid.placeOf, () => {});
  fill(field, grid.node, verdict.node);
  loadActions();

  const sizes = new ResizeObserver(([{ contentRect }]) => {
    const { width, height } = contentRect;
    grid.resize(width, height);
    field.style.setProperty("--unit", `${Math.min(width, height * 1.15) / 20}px`);
  });
  sizes.observe(field);
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    land();
  });

  /** @param {string} tile @param {"taken" | "wrong-tile"} outcome */
  function judge(tile, outcome) {
    verdict.touched(
      { seat: 0, outcome, tile, names: null },
      { view: { phase: "roll", dice: question.dice }, players, mine: [0], claimers: [] },
    );
  }

  /** @type {Board["answer"]} */
  function answer(onSlip) {
    const shownAt = performance.now();
    const method = createMethod(question, grid, dice.node, kit);
    let mistakes = 0;
    let explaining = new AbortController();
    const interrupt = () => explaining.abort();
    signal.addEventListener("abort", interrupt);

    /** @param {string} tile */
    async function explain(tile) {
      onSlip("wrong");
      mistakes++;
      method.pause();
      interrupt();
      explaining = new AbortController();
      judge(tile, "wrong-tile");
      patch(grid.placeOf(tile), { "aria-disabled": true });
      const lesson = deck.lesson(tile, question.dice);
      caption.show("", lesson, "", false);
      await waitForCaption(lesson, explaining.signal);
      verdict.hide();
      if (method.started() || mistakes >= MISTAKES_BEFORE_HELP) method.resume();
      else caption.show("", deck.riddle(question.dice), "", true);
    }

    return new Promise((done) => {
      handlers = {
        help() {
          onSlip("helped");
          interrupt();
          verdict.hide();
          method.advance();
        },
        touch(tile, at, event) {
          if (at < shownAt || !verdict.node.hidden) return;
          if (grid.placeOf(tile).hasAttribute("aria-disabled"))
            return void shake(grid.placeOf(tile));
          thump(event);
          if (tile !== question.tile) return void explain(tile);
          handlers = null;
          interrupt();
          signal.removeEventListener("abort", interrupt);
          method.end();
          done(at);
        },
      };
    });
  }

  return {
    length: drill.length,
    dice: dice.node,
    async ask(index) {
      roll = index;
      question = drill.question(roll);
      dice.roll(question.dice, scaled(LEAD_MS));
      await Promise.all([grid.show(question.tiles), wait(LEAD_MS, signal)]);
      await wait(0, signal);
      dice.show(question.dice);
      caption.show("", deck.riddle(question.dice), "", false);
      if (!roll) grid.tabStop().focus({ preventScroll: true });
      return question.tile;
    },
    answer,
    help: () => handlers?.help(),
    praise(result) {
      const { tile } = question;
      if (result !== "right") drill.requeue(roll);
      keepOnly(grid.places(), [tile]);
      patch(grid.placeOf(tile), { "data-answer": true, "data-keep-clear": true });
      judge(tile, "taken");
      caption.show("", t("practice.found", { animal: deck.tileWord(tile) }), "", false);
      return wait(PRAISE_MS, signal);
    },
  };
}
