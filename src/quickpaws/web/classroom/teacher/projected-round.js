// The whole-class round on the teacher's projected page. It shows how many pupils chose each
// answer, but never which pupils.

import { fill, h, setText } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { pop } from "../../core/motion.js";
import { sound } from "../../core/sound.js";
import { say } from "../../core/speech.js";
import { starCount } from "../names.js";
import { roundBoard } from "../round.js";
import { joinPanel } from "./join-panel.js";
import { pupilsInRound } from "./no-devices.js";

/**
 * @import {QuestionView} from "../../generated/classroom.js"
 * @import {ClassStore} from "../store.js"
 */

/** @param {ClassStore} store */
export function projectedRound(store) {
  const heading = h("h2", { "aria-live": "polite" });
  const side = h("div", { class: "class-round-side panel", role: "status" });
  const invitation = joinPanel(store, { small: true });
  const board = roundBoard(store.connection, { onTouch: turnOver, redraw: draw });
  /** @type {string | null} */
  let turned = null;
  let drawn = "";
  let spoken = "";

  /**
   * Show both sides of a tile, so that the class can discuss it. Does nothing until the answer has
   * been revealed.
   * @param {string} tile
   */
  function turnOver(tile) {
    if (!store.view.question?.right) return;
    turned = tile;
    draw();
  }

  function draw() {
    const { question, pupils, joining } = store.view;
    // A round may be the start of the lesson, so show the code while any pupil has yet to join.
    const joined = store.pupils.filter((pupil) => !pupil.away).length;
    const missing = !joined || (joining && joined < store.pupils.length);
    invitation.hidden = !missing || Boolean(question?.right);
    const here = pupilsInRound(store.view);
    const stars = pupils.reduce((sum, pupil) => sum + pupil.stars, 0);
    if (!question?.right) turned = null;
    const key = JSON.stringify([question, here, turned]);
    // Skip the redraw if nothing has changed. `key` stays the same when the dice stop rolling, so
    // keep redrawing while `spoken` is empty, which it is during the roll.
    if (key === drawn && spoken) return;
    if (!question) return board.close();
    drawn = key;

    const notes = question.votes.map(([tile, count]) => {
      const note = { node: h("b", {}, `${count}`), label: t("round.votes", { count }) };
      return /** @type {const} */ ([tile, note]);
    });
    const renderer = board.show(question, new Map(notes));
    setText(heading, renderer?.riddle(question) ?? t("round.rolling"));
    const classStars = h(
      "p",
      { class: "class-round-total" },
      t("round.class-stars"),
      starCount(stars),
    );
    fill(
      side,
      renderer && question.right ? answer(question, turned, renderer) : tally(question, here),
    );
    if (stars) side.append(classStars);

    const words = (question.right ? renderer?.verdict(question) : renderer?.riddle(question)) ?? "";
    if (words === spoken) return;
    spoken = words;
    say(words);
    if (!question.right || !renderer) return;
    sound("right");
    for (const part of side.children) pop(part);
  }

  store.watch(draw);
  const top = h("div", { class: "class-round-top" }, board.dice, heading);
  const aside = h("div", { class: "class-round-aside" }, side, invitation);
  const label = { "aria-label": t("round.title") };
  return h("section", { class: "class-round-projected", ...label }, top, board.field, aside);
}

/** @param {QuestionView} question @param {number} pupils */
function tally({ answered }, pupils) {
  if (!pupils) return [h("p", {}, t("round.nobody"))];
  const paws = Array.from({ length: pupils }, (_, index) =>
    h("i", { "data-in": index < answered }),
  );
  return [
    h("p", { class: "class-round-big" }, t("round.answered", { answered, pupils })),
    h("div", { class: "class-round-dots" }, paws),
    h("small", {}, t("round.take-time")),
  ];
}

/**
 * @param {QuestionView} question @param {string | null} turned
 * @param {import("../round.js").QuestionRenderer} renderer
 */
function answer(question, turned, renderer) {
  const right = question.right ?? [];
  const count = question.votes.reduce(
    (sum, [at, votes]) => sum + (right.includes(at) ? votes : 0),
    0,
  );
  const tile = turned ?? `${right[0]}`;
  const why = renderer.lesson(tile, question);
  return [
    h("p", { class: why ? "" : "class-round-big" }, why || renderer.verdict(question)),
    count > 0 && h("p", {}, t("round.found", { count })),
    ...renderer.closeUp(tile, question),
  ];
}
