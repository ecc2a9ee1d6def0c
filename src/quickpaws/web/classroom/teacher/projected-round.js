// The whole-class round on the projector. It shows counts, and never who chose what.

import { fill, h, setText } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { pop } from "../../core/motion.js";
import { sound } from "../../core/sound.js";
import { say } from "../../core/speech.js";
import { starCount } from "../names.js";
import { roundBoard } from "../round.js";

/**
 * @import {QuestionView} from "../../generated/classroom.js"
 * @import {Desk} from "./store.js"
 */

/** @param {Desk} desk */
export function projectedRound(desk) {
  const heading = h("h2", { "aria-live": "polite" });
  const side = h("div", { class: "class-round-side panel", role: "status" });
  const board = roundBoard(desk.line, { onTouch: turnOver, redraw: draw });
  /** @type {string | null} */
  let turned = null;
  let drawn = "";
  let spoken = "";

  /** After the answer, any tile can be turned over to talk about it. @param {string} tile */
  function turnOver(tile) {
    if (!desk.shown.question?.right) return;
    turned = tile;
    draw();
  }

  function draw() {
    const { question, pupils } = desk.shown;
    const here = pupils.filter((pupil) => pupil.answered || !(pupil.gone || pupil.away)).length;
    const stars = pupils.reduce((sum, pupil) => sum + pupil.stars, 0);
    if (!question?.right) turned = null;
    const key = JSON.stringify([question, here, turned]);
    // Nothing is spoken while the dice tumble, and their landing changes no key.
    if (key === drawn && spoken) return;
    if (!question) return board.close();
    drawn = key;

    const notes = question.votes.map(([tile, count]) => {
      const note = { node: h("b", {}, `${count}`), label: t("round.votes", { count }) };
      return /** @type {const} */ ([tile, note]);
    });
    const asking = board.show(question, new Map(notes));
    setText(heading, asking?.riddle(question) ?? t("round.rolling"));
    const classStars = h(
      "p",
      { class: "class-round-total" },
      t("round.class-stars"),
      starCount(stars),
    );
    fill(side, asking && question.right ? answer(question, turned, asking) : tally(question, here));
    if (stars) side.append(classStars);

    const words = (question.right ? asking?.verdict(question) : asking?.riddle(question)) ?? "";
    if (words === spoken) return;
    spoken = words;
    say(words);
    if (!question.right || !asking) return;
    sound("right");
    for (const part of side.children) pop(part);
  }

  desk.watch(draw);
  const top = h("div", { class: "class-round-top" }, board.dice, heading);
  const label = { "aria-label": t("round.title") };
  return h("section", { class: "class-round-projected", ...label }, top, board.field, side);
}

/** @param {QuestionView} question @param {number} pupils */
function tally({ answered }, pupils) {
  if (!pupils) return [h("p", {}, t("round.aloud"))];
  const paws = Array.from({ length: pupils }, (_, index) =>
    h("i", { "data-in": index < answered }),
  );
  return [
    h("p", { class: "class-round-big" }, t("round.answered", { answered, pupils })),
    h("div", { class: "class-round-dots" }, paws),
    h("small", {}, t("round.take-time")),
  ];
}

/** @param {QuestionView} question @param {string | null} turned @param {import("../round.js").Asking} asking */
function answer(question, turned, asking) {
  const right = question.right ?? [];
  const count = question.votes.reduce(
    (sum, [at, votes]) => sum + (right.includes(at) ? votes : 0),
    0,
  );
  const tile = turned ?? `${right[0]}`;
  const why = asking.lesson(tile, question);
  return [
    h("p", { class: why ? "" : "class-round-big" }, why || asking.verdict(question)),
    count > 0 && h("p", {}, t("round.found", { count })),
    ...asking.closeUp(tile, question),
  ];
}
