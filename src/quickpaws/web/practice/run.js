// The screen for one practice run. After a wrong tap it explains the mistake, and the player keeps
// searching.

import { loadActions } from "../actions/actor.js";
import { thump } from "../board/impact.js";
import { icon } from "../core/art.js";
import { h, patch } from "../core/dom.js";
import { seconds, t } from "../core/i18n.js";
import { land, pop, scaled } from "../core/motion.js";
import { wait } from "../core/pace.js";
import { stopSpeaking } from "../core/speech.js";
import { deck } from "../decks/in-play.js";
import { createDice } from "../games/specific/dice.js";
import { createVerdict } from "../games/specific/verdict.js";
import { usualLooks } from "../people/store.js";
import { standIn } from "../replay/frames.js";
import { createCaption } from "../table/scene/caption.js";
import { button } from "../ui/button.js";
import { muteButton } from "../ui/device.js";
import { Drill, ROLLS } from "./drill.js";
import { loadProgress, medianTime, recordAnimal } from "./progress.js";
import { createTiles } from "./tiles.js";

/**
 * @import {Question} from "./drill.js"
 * @typedef {{ms: number | null, clean: boolean[], missed: string[]}} Outcome The result of a run.
 *   `ms` is the median time per roll, or null if too many rolls were missed.
 */

const [LEAD_MS, PRAISE_MS] = [700, 1500];
const MISTAKES_BEFORE_HELP = 2;

/**
 * Build the score row: a star for each roll that was right at the first try, and a cross for each
 * missed roll.
 * @param {boolean[]} clean @param {string} label
 */
export const stars = (clean, label) =>
  h(
    "div",
    { class: "practice-stars", role: "img", "aria-label": label },
    Array.from({ length: ROLLS }, (_, roll) =>
      h("i", {}, roll < clean.length && icon(clean[roll] ? "star" : "cross")),
    ),
  );

/**
 * @param {number} count The number of dice.
 * @param {HTMLElement} backButton @param {AbortSignal} signal
 */
export function createRun(count, backButton, signal) {
  const drill = new Drill(count, Object.keys(loadProgress().tricky));
  const players = [standIn(0, usualLooks())];
  /** @type {{touch(tile: string, at: number, event: Event): void, help(): void, resume(): void} | null} */
  let handlers = null;
  /** @type {Set<string>} */
  const missed = new Set();

  const dice = createDice();
  const caption = createCaption();
  const tiles = createTiles(drill.size, (...touch) => handlers?.touch(...touch));
  const later = (/** @type {() => void} */ run, /** @type {number} */ ms) =>
    wait(ms, signal).then(run);
  const verdict = createVerdict({ later, shelf: () => field }, tiles.placeOf, () =>
    handlers?.resume(),
  );
  const field = h("div", { class: "scene-field" }, tiles.node, verdict.node);
  const help = button({
    label: t("practice.help"),
    icon: "magnifier",
    kind: "round",
    onPress: () => handlers?.help(),
  });
  let tally = stars([], t("practice.title"));
  const node = h(
    "div",
    { class: "scene", "data-game": "specific" },
    h(
      "div",
      { class: "practice-run", "data-dice": count },
      h("h1", { class: "unseen" }, t("practice.title")),
      h("div", { class: "practice-run-bar" }, backButton, tally, muteButton(signal)),
      h("div", { class: "practice-run-dice" }, dice.node, help),
      caption.node,
      h("div", { class: "scene-stage" }, field),
    ),
  );
  patch(tiles.node, { "aria-label": t("specific.tiles") });

  const sizes = new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = field;
    tiles.resize(width, height);
    field.style.setProperty("--unit", `${Math.min(width, height * 1.15) / 20}px`);
  });
  sizes.observe(field);
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    land();
  });

  /** @param {string} tile @param {"taken" | "wrong-tile"} outcome @param {Question["dice"]} rolled */
  function judge(tile, outcome, rolled) {
    verdict.touched(
      { seat: 0, outcome, tile, names: null },
      { view: { phase: "roll", dice: rolled }, players, mine: [0], claimers: [] },
    );
  }

  /**
   * @param {Question} question
   * @returns {Promise<number | null>} The time taken to find the animal, or null if the player made
   *   a mistake or used help.
   */
  function find({ animal, dice: rolled }) {
    const shownAt = performance.now();
    let [mistakes, helped] = [0, false];
    const answer = t("practice.answer", { animal: deck.tileWord(animal) });

    /** @param {string} why */
    function reveal(why) {
      helped = true;
      tiles.highlight(animal);
      caption.show(why, answer, "", false);
    }

    /** @param {string} tile */
    function explain(tile) {
      judge(tile, "wrong-tile", rolled);
      patch(tiles.placeOf(tile), { "aria-disabled": true });
      if (++mistakes >= MISTAKES_BEFORE_HELP || helped) reveal(deck.lesson(tile, rolled));
      else caption.show("", deck.lesson(tile, rolled), "", false);
    }

    return new Promise((done) => {
      handlers = {
        resume: () => helped || caption.show("", deck.riddle(rolled), "", true),
        help() {
          reveal("");
          tiles.placeOf(animal).focus({ preventScroll: true });
        },
        touch(tile, at, event) {
          if (at < shownAt || !verdict.node.hidden) return;
          thump(event);
          if (tile !== animal) return explain(tile);
          handlers = null;
          done(mistakes || helped ? null : at - shownAt);
        },
      };
    });
  }

  /**
   * Animate the dice roll while the tiles are dealt, and then show the question.
   * @param {Question} question
   */
  async function cue({ dice: rolled, tiles: dealt }) {
    stopSpeaking();
    node.dataset.phase = "lead";
    caption.show("", t("table.ready"), "", true);
    dice.roll(rolled, scaled(LEAD_MS));
    await Promise.all([tiles.show(dealt), wait(LEAD_MS, signal)]);
    await wait(0, signal);
    node.dataset.phase = "race";
    dice.show(rolled);
    caption.show("", deck.riddle(rolled), "", false);
  }

  /**
   * Play every roll of the run. Call this after `node` has been added to the page.
   * @returns {Promise<Outcome>}
   */
  async function play() {
    loadActions();
    /** @type {(number | null)[]} */
    const times = [];
    /** @type {boolean[]} */
    const cleans = [];
    for (let roll = 0; roll < ROLLS; roll++) {
      const question = drill.question(roll);
      const { animal } = question;
      patch(tally, { "aria-label": t("practice.roll", { roll: roll + 1, rolls: ROLLS }) });
      await cue(question);
      if (!roll) tiles.tabStop().focus({ preventScroll: true });
      const ms = await find(question);
      const clean = ms !== null;
      times.push(ms);
      cleans.push(clean);
      recordAnimal(animal, clean);
      if (!clean) {
        missed.add(animal);
        drill.requeue(roll, question);
      }
      node.dataset.phase = "found";
      patch(tiles.placeOf(animal), { "data-keep-clear": true });
      judge(animal, "taken", question.dice);
      const time = clean && h("span", { class: "practice-found" }, icon("check"), seconds(ms, 1));
      tiles.highlight(animal);
      if (time) pop(tiles.placeOf(animal).appendChild(time));
      caption.show("", t("practice.found", { animal: deck.tileWord(animal) }), "", false);
      const before = tally;
      tally = stars(cleans, t("practice.roll", { roll: roll + 1, rolls: ROLLS }));
      before.replaceWith(tally);
      pop(tally.children[roll]);
      await wait(PRAISE_MS, signal);
      if (time) time.remove();
    }
    return { ms: medianTime(times), clean: cleans, missed: [...missed] };
  }

  return { node, play };
}
