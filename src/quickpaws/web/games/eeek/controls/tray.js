// The dice, the cards collected this turn, and the number line.

import { tumble } from "../../../board/tumble.js";
import { art, artUrl } from "../../../core/art.js";
import { fill, h, keyedList, patch, whenChanged } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { scaled } from "../../../core/motion.js";
import { prefs } from "../../../core/prefs.js";
import { drawCard } from "../board/card.js";
import { isPuzzle, needsUnderline } from "../board/number.js";
import { goal, lookedAt } from "../board/words.js";
import { MOST_DOTS, pairedDots } from "../numbers/dots.js";
import { compares, createLine } from "../numbers/line.js";
import { numberOn } from "../numbers/range.js";

/**
 * @import {View} from "../../../generated/eeek.js"
 * @import {Frame} from "../board/card.js"
 */

// For each face of a die, the indices of the cells in a 3 by 3 grid that have a pip.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
/** @type {Record<string, string>} */
const EXAMPLES = { odd: "1, 3, 5…", even: "2, 4, 6…" };

/** Return the dice of the turn being played, or null between turns. @param {View} view */
const diceInPlay = ({ dice, phase }) => (phase === "roll" || phase === "over" ? null : dice);

/**
 * Return what the number line marks.
 * @param {Frame} frame
 * @param {View | null} judged The view of the look whose verdict is on show, if there is one.
 * @returns {import("../numbers/line.js").Marks}
 */
export function lineMarks(frame, judged) {
  const view = judged ?? frame.view;
  const { highest } = view;
  const category = diceInPlay(view)?.category;
  // In a class, pupils must say whether the number matches, and a lit line would tell them.
  if (!category || (frame.inClass && !judged && view.phase === "look")) return { highest };
  // A ring would give away a number that has to be worked out, so that waits for the verdict.
  const card = judged ? judged.grid[judged.look ?? 0] : !isPuzzle() && lookedAt(frame);
  const landed = card ? numberOn(card, highest) : undefined;
  return { highest, category, toBeat: numberOn(view.to_beat ?? 0, highest), landed };
}

/** @param {import("../../../board/pictures.js").Pictures} pictures */
export function createTray(pictures) {
  const pips = Array.from({ length: 9 }, () => h("i"));
  const [arrow, category] = [art("pieces/question"), art("pieces/question")];
  const dice = [h("span", { class: "eeek-pips" }, pips), arrow, category].map((face) =>
    h("span", { class: "scene-die", role: "img" }, face),
  );
  const beat = h("b", { class: "eeek-to-beat", "aria-hidden": true });
  const hand = h("div", { class: "eeek-hand", role: "img" });
  const line = createLine();
  const row = h("div", { class: "scene-dice eeek-dice" }, dice, beat);
  let highest = 100;
  const showHand = keyedList(
    hand,
    (/** @type {number} */ card) => card,
    (card) => ({ node: drawCard(pictures, card, highest) }),
  );

  /** Show the number to beat, or else examples of the numbers that match. */
  const showBeat = whenChanged((/** @type {number} */ number, /** @type {string} */ examples) => {
    const dotted = number > 0 && highest <= MOST_DOTS;
    fill(beat, number ? `${number}` : examples, dotted && pairedDots(number));
    patch(beat, { "data-compares": number > 0, "data-underlined": needsUnderline(number) });
    patch(beat, { "data-dotted": dotted && (number > 10 ? "two" : "one") });
  });

  /** @param {View} view */
  function showDice(view) {
    const [latest, rolled] = [view.dice, diceInPlay(view)];
    pips.forEach((pip, index) => {
      patch(pip, { "data-on": PIPS[latest?.steps ?? 5].includes(`${index}`) });
    });
    if (latest) {
      patch(arrow, { src: artUrl(`symbols/face-${latest.arrow}`) });
      patch(category, { src: artUrl(`symbols/${latest.category}`) });
    }
    const labels = rolled && [
      t("eeek.steps", { count: rolled.steps }),
      t(`eeek.arrow.${rolled.arrow}`),
      goal(view),
    ];
    dice.forEach((die, index) => {
      patch(die, { "aria-label": labels?.[index], title: labels?.[index], "aria-hidden": !labels });
    });
    patch(row, { "data-idle": !rolled });
    const toBeat = compares(rolled?.category) ? numberOn(view.to_beat ?? 0, highest) : 0;
    showBeat(toBeat, EXAMPLES[rolled?.category ?? ""] ?? "");
  }

  /**
   * While a verdict is on show, the dice and the line stay as they were in its look, `judged`.
   * @param {Frame} frame @param {View | null} judged
   */
  function show(frame, judged) {
    const { view, events } = frame;
    highest = view.highest;
    showDice(judged ?? view);
    showHand(view.hand);
    hand.style.setProperty("--cards", `${view.hand.length}`);
    patch(hand, { "aria-label": t("eeek.hand", { count: view.hand.length }) });
    line.node.hidden = highest > MOST_DOTS && !prefs.numberLine;
    line.show(lineMarks(frame, judged));
    if (events.some(({ type }) => type === "rolled")) tumble(dice, scaled(550));
  }

  return { dice: row, hand, line: line.node, show };
}
