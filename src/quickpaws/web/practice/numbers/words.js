// The questions and explanations of practice with numbers.

import { t } from "../../core/i18n.js";
import { MOST_DOTS } from "../../games/eeek/numbers/dots.js";
import { sayNumber } from "../../games/eeek/numbers/numbers.js";

/** @import {Question} from "./drill.js" @import {Appearance} from "../../board/game.js" */

/**
 * Return the question. It does not name a number in words or blocks, because hearing it would do
 * the reading or the counting for the player.
 * @param {Question} question @param {Appearance} appearance
 */
export function riddle({ category, number, other }, appearance) {
  const unnamed = appearance.numbers === "words" || appearance.numbers === "blocks";
  const named = unnamed ? t("practice.this-number") : sayNumber(number, appearance);
  return t(`practice.ask.${category}`, { number: named, other: other ?? 0 });
}

/** @param {Question} question @param {number} highest */
const methodFor = ({ other }, highest) =>
  other !== null ? "line" : highest <= MOST_DOTS ? "pairs" : "digit";

/**
 * Start a sentence by saying what the card's number is, unless it is a plain numeral.
 * @param {string} text @param {number} number @param {Appearance} appearance
 */
const workedOut = (text, number, { numbers }) =>
  numbers === "numerals" ? text : `${t("practice.card-is", { number })} ${text}`;

/**
 * Return an easier question with the same answer, which says where to look.
 * @param {Question} question @param {number} highest @param {Appearance} appearance
 */
export function hint(question, highest, appearance) {
  const { category, number } = question;
  const method = methodFor(question, highest);
  const key = method === "pairs" ? category : method;
  return workedOut(t(`practice.hint.${key}`, { number, digit: number % 10 }), number, appearance);
}

/**
 * Return the explanation of what the number is: by its place on the number line, its dots in pairs,
 * or its last digit.
 * @param {Question} question @param {number} highest @param {Appearance} appearance
 */
export function lesson(question, highest, appearance) {
  const { number, other, truth } = question;
  const method = methodFor(question, highest);
  const why = t(`practice.${method}.${truth}`, { number, other: other ?? 0, digit: number % 10 });
  return workedOut(why, number, appearance);
}

/** Return the short sentence that follows a right answer. @param {Question} question */
export const fact = ({ number, other, truth }) =>
  t(`practice.${truth === "equal" ? "line" : "is"}.${truth}`, { number, other: other ?? 0 });
