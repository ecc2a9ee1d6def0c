// The board of a run with numbers: the die, a card, and a tick and a cross to say whether the card
// fits. A mistake is explained, and the explanation stays until the player gives the right answer.

import { followArrows, letterOf, onPress } from "../../board/input.js";
import { tumble } from "../../board/tumble.js";
import { art } from "../../core/art.js";
import { fill, h, patch } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { pop, scaled, shake } from "../../core/motion.js";
import { wait, waitForCaption } from "../../core/pace.js";
import { sound } from "../../core/sound.js";
import { say } from "../../core/speech.js";
import { MOST_DOTS } from "../../games/eeek/numbers/dots.js";
import { createLine } from "../../games/eeek/numbers/line.js";
import { sayNumber, writeNumber } from "../../games/eeek/numbers/numbers.js";
import { createCard, numeral } from "./card.js";
import { numberQuestions } from "./drill.js";
import { fact, hint, lesson, riddle } from "./words.js";

/** @import {Board, Kit} from "../progress/course.js" */

const LEAD_MS = 600;
// After a mistake, touches are ignored for this long, so that a second hand cannot end the lesson.
const DEAF_MS = 900;
// The board's size in card widths, with the answers below the cards and beside them.
const [UPRIGHT, FLAT] = [
  { width: 2.3, height: 2.34 },
  { width: 3.12, height: 1.76 },
];

/**
 * @param {number} highest @param {import("../../board/game.js").Appearance} appearance
 * @param {import("../progress/mastery.js").Scores} scores @param {Kit} kit @returns {Board}
 */
export function createNumberBoard(highest, appearance, scores, { caption, field, signal }) {
  const questions = numberQuestions(highest, scores);
  const plain = appearance.numbers === "numerals";
  let question = questions[0];
  /** @type {{touch(yes: boolean, at: number): void, help(): void} | null} */
  let handlers = null;

  const [other, card, line] = [createCard(), createCard(), createLine()];
  const die = h("span", { class: "scene-die", role: "img" });
  const finding = h("span", { class: "practice-finding", "aria-hidden": true });
  const [tick, cross] = [true, false].map((yes) => {
    const [name, picture] = yes ? ["yes", "check"] : ["no", "cross"];
    const attributes = { type: "button", class: "button", "data-says": name };
    const node = h("button", attributes, art(`icons/${picture}`));
    patch(node, { "aria-label": t(`practice.${name}`) });
    onPress(node, (at) => handlers?.touch(yes, at));
    return node;
  });
  followArrows([tick, cross]);
  const node = h(
    "div",
    { class: "practice-numbers" },
    h("div", { class: "practice-question" }, other.node, die, h("div", {}, card.node, finding)),
    line.node,
    h("div", { class: "practice-answers" }, tick, cross),
  );
  fill(field, node);

  const sizes = new ResizeObserver(([{ contentRect }]) => {
    const [upright, flat] = [UPRIGHT, FLAT].map(({ width, height }) =>
      Math.min(contentRect.width / width, contentRect.height / height),
    );
    node.style.fontSize = `${Math.floor(Math.max(upright, flat))}px`;
    patch(node, { "data-flat": flat > upright });
  });
  sizes.observe(field);
  signal.addEventListener("abort", () => sizes.disconnect());

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const letter = letterOf(event);
    if (letter === "Y" || letter === "N") handlers?.touch(letter === "Y", performance.now());
  }
  addEventListener("keydown", onKey, { signal });

  const fits = () => question.truth === question.category;
  const buttonFor = (/** @type {boolean} */ yes) => (yes ? tick : cross);

  /**
   * Light the wanted part of the number line, and show the card's number as a numeral.
   * @param {boolean} judged Whether to show what the number is too, such as odd or equal.
   */
  function reveal(judged) {
    const { category, number, truth } = question;
    patch(node, { "data-revealed": true });
    line.show({ highest, category, toBeat: question.other ?? undefined, landed: number });
    const ending = question.other === null && highest > MOST_DOTS;
    const sign = truth === "equal" ? h("b", {}, "=") : art(`symbols/${truth}`);
    fill(finding, (!plain || ending) && numeral(number, highest, ending), judged && sign);
    pop(finding);
  }

  /** @type {Board["ask"]} */
  async function ask(index) {
    question = questions[index];
    const { category, number } = question;
    const [turnOther, turnCard] = [other.prepare(), card.prepare()];
    for (const one of [other, card]) one.hide();
    other.node.hidden = question.other === null;
    for (const one of [tick, cross]) patch(one, { "aria-disabled": null, "data-answer": false });
    patch(node, { "data-revealed": false, "data-category": category });
    fill(finding);
    line.show({ highest });
    patch(die, { "aria-label": t(`practice.${category}`) });
    fill(die, art(`symbols/${category}`));
    // The die rolls only when its face changes, so that the change is noticed.
    const changes = category !== questions[index - 1]?.category;
    if (changes) tumble([die], scaled(LEAD_MS));
    await wait(changes ? 2 * LEAD_MS : LEAD_MS, signal);

    sound("flip");
    if (question.other !== null) turnOther(numeral(question.other, highest), `${question.other}`);
    const written = plain ? numeral(number, highest) : writeNumber(number, appearance);
    turnCard(written, sayNumber(number, appearance));
    caption.show("", riddle(question, appearance), "", false);
    if (!index) tick.focus({ preventScroll: true });
    return category;
  }

  /** @type {Board["answer"]} */
  function answer(onSlip) {
    let openAt = performance.now();
    let taught = "";

    /** Explain the answer in full, and say which button to touch. */
    function teach() {
      reveal(true);
      patch(buttonFor(fits()), { "data-answer": true });
      const next = t(fits() ? "practice.touch-yes" : "practice.touch-no");
      taught = `${lesson(question, highest, appearance)} ${next}`;
      caption.show("", taught, "", false);
    }

    return new Promise((done) => {
      handlers = {
        // The first press says where to look, and the second gives the whole explanation.
        help() {
          onSlip("helped");
          if (taught) return say(taught);
          if (node.hasAttribute("data-revealed")) return teach();
          reveal(false);
          caption.show("", hint(question, highest, appearance), "", false);
        },
        touch(yes, at) {
          if (at < openAt || buttonFor(yes).hasAttribute("aria-disabled")) return;
          patch(buttonFor(fits()), { "data-answer": true });
          patch(buttonFor(!fits()), { "aria-disabled": true });
          if (yes === fits()) {
            handlers = null;
            return done(at);
          }
          onSlip("wrong");
          openAt = at + scaled(DEAF_MS);
          sound("wrong");
          shake(buttonFor(yes));
          buttonFor(!yes).focus({ preventScroll: true });
          teach();
        },
      };
    });
  }

  return {
    length: questions.length,
    ask,
    answer,
    help: () => handlers?.help(),
    praise() {
      const text = `${t("practice.right")} ${fact(question)}`;
      reveal(true);
      sound("right");
      caption.show("", text, "", false);
      return waitForCaption(text, signal);
    },
  };
}
