// A worksheet, or its answer sheet. Each row has a roll, and tiles of which one fits.

import { art } from "../../core/art.js";
import { h } from "../../core/dom.js";
import { isolate, t } from "../../core/i18n.js";
import { exerciseTop } from "./exercise.js";
import { captionedFace, sheet, tilePicture, words } from "./parts.js";
import { questionsOf } from "./questions.js";

const QUESTION = { width: 31, height: 20, largest: 4 };

/**
 * @param {import("../../decks/parts/deck.js").Deck} deck
 * @param {{dice: number, number: number, answers: boolean}} which
 * @param {HTMLElement | null} [foot]
 */
export function worksheet(deck, { dice: count, number, answers }, foot) {
  // One die leaves room for its question. A deck of words would only repeat the die's word.
  const asks = count === 1 && !deck.faceSymbol;
  // The first row is a worked example, which shows the task to a child who cannot read.
  const rows = questionsOf(deck, count, number).map(({ tile, dice, tiles }, at) => {
    const faces = deck.dice.flatMap((die) => {
      const face = dice[die];
      return face ? [captionedFace(deck, die, face, count === 3 ? 16 : 17.5)] : [];
    });
    const ringed = (/** @type {string} */ one) => one === tile && (answers || at === 0);
    const label = at ? h("b", {}, `${at}`) : art("icons/eye");
    return h(
      "div",
      { class: "print-question", "data-example": at === 0 },
      label,
      h("div", { class: "print-roll" }, faces),
      count < 3 && (asks ? words(deck.riddle(dice), QUESTION) : art("icons/next")),
      h(
        "div",
        { class: "print-choices" },
        tiles.map((one) => tilePicture(deck, one, { "data-ringed": ringed(one) })),
      ),
    );
  });
  const title = `${isolate(deck.title())} · ${t("practice.dice", { count })}`;
  return sheet(
    answers ? "answers" : "worksheet",
    exerciseTop({ title, number, task: t("print.task", { count }) }, answers),
    h("div", { class: "print-questions" }, rows),
    foot,
  );
}
