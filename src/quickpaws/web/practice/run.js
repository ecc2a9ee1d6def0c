// One practice run: the screen round a level's board, and the loop that asks its questions.

import { icon } from "../core/art.js";
import { h, patch } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { pop, scaled } from "../core/motion.js";
import { stopSpeaking } from "../core/speech.js";
import { createCaption } from "../table/scene/caption.js";
import { avatar, named } from "../ui/badge.js";
import { button } from "../ui/button.js";
import { muteButton } from "../ui/device.js";
import { loadProgress, recordAnswer } from "./progress/store.js";
import { medianTime } from "./progress/times.js";

/**
 * @import {Result, Scores} from "./progress/mastery.js"
 *
 * @typedef {object} Outcome
 * @property {Result[]} results
 * @property {string[]} missed The items that needed a second try or help.
 * @property {number | null} ms The median time per question, or null if too many were missed.
 * @property {Scores} before The scores at the start of the run.
 */

// Each press of Show me gives more help, so a double tap counts once.
const DOUBLE_TAP_MS = 700;
const MARKS = { right: "check", helped: "magnifier", wrong: "cross" };

/**
 * Build the row that has a mark for each answered question.
 * @param {Result[]} results @param {number} length @param {string} label
 */
export const tally = (results, length, label) =>
  h(
    "div",
    { class: "practice-tally", role: "img", "aria-label": label },
    Array.from({ length }, (_, at) => h("i", {}, at < results.length && icon(MARKS[results[at]]))),
  );

/** Build the face that says whose run it is. @param {import("../people/store.js").Person} person */
export function whoseRun(person) {
  const label = t("people.turn", { name: named(person) });
  return h("span", { class: "practice-whose", role: "img", "aria-label": label }, avatar(person));
}

/**
 * @param {import("../people/store.js").Person} person
 * @param {string} game @param {import("./progress/course.js").Level} level
 * @param {HTMLElement} backButton @param {AbortSignal} signal
 */
export function createRun(person, game, level, backButton, signal) {
  const before = loadProgress(person.id, level.key).scores;
  const caption = createCaption();
  const field = h("div", { class: "scene-field" });
  const board = level.createBoard(before, { person, caption, field, signal });
  let helpedAt = -Infinity;
  function onPress() {
    if (performance.now() - helpedAt < scaled(DOUBLE_TAP_MS)) return;
    helpedAt = performance.now();
    board.help();
  }
  const help = button({ label: t("practice.help"), icon: "magnifier", kind: "round", onPress });
  help.classList.add("practice-help");
  const marks = tally([], board.length, t("practice.title"));
  const node = h(
    "div",
    { class: "scene", "data-game": game },
    h(
      "div",
      { class: "practice-run", "data-with-dice": Boolean(board.dice) },
      h("h1", { class: "unseen" }, t("practice.title")),
      h(
        "div",
        { class: "practice-run-bar" },
        backButton,
        whoseRun(person),
        marks,
        muteButton(signal),
      ),
      board.dice,
      help,
      caption.node,
      h("div", { class: "scene-stage" }, field),
    ),
  );

  /** @param {number} index */
  async function playQuestion(index) {
    stopSpeaking();
    node.dataset.phase = "lead";
    caption.show("", t("table.ready"), "", true);
    patch(marks, { "aria-label": t("practice.question", { at: index + 1, of: board.length }) });
    const item = await board.ask(index);
    node.dataset.phase = "race";
    const shownAt = performance.now();
    /** @type {Result | undefined} */
    let first;
    // A slip is stored at once, so that leaving the run does not undo it.
    const settle = (/** @type {Result} */ result) => {
      if (!first) recordAnswer(person.id, level, item, result);
      first ??= result;
      return first;
    };
    const answeredAt = await board.answer(settle);
    const result = settle("right");
    node.dataset.phase = "found";
    pop(marks.children[index].appendChild(icon(MARKS[result])));
    await board.praise(result);
    return { item, result, ms: result === "right" ? answeredAt - shownAt : null };
  }

  /**
   * Play every question of the run. Call this after `node` has been added to the page.
   * @returns {Promise<Outcome>}
   */
  async function play() {
    const answers = [];
    while (answers.length < board.length) answers.push(await playQuestion(answers.length));
    const missed = answers.filter(({ result }) => result !== "right").map(({ item }) => item);
    const times = answers.map(({ ms }) => ms);
    return {
      results: answers.map(({ result }) => result),
      missed: [...new Set(missed)],
      ms: medianTime(times, level.choices),
      before,
    };
  }

  return { node, play };
}
