// Generates the questions of a run with numbers. Each asks whether a card fits a face of the die.

import { anyOf, shuffled } from "../../core/random.js";
import { compares } from "../../games/eeek/numbers/line.js";
import { standing } from "../progress/mastery.js";

/**
 * @typedef {(typeof CATEGORIES)[number]} Category
 *
 * @typedef {object} Question
 * @property {Category} category
 * @property {number} number
 * @property {number | null} other The number to compare with, for "higher" and "lower".
 * @property {Category | "equal"} truth What the number is. The answer is yes if that is `category`.
 */

export const CATEGORIES = /** @type {const} */ (["higher", "lower", "odd", "even"]);
export const CHOICES = 2;

/** @type {Record<Category, Category>} */
const OPPOSITES = { higher: "lower", lower: "higher", odd: "even", even: "odd" };

/** @param {number} number */
const reversed = (number) => Number([...`${number}`].reverse().join(""));

/**
 * Return a run's two categories: the weakest, and then the one that has waited longest. A mastered
 * one is chosen only when too few others are left.
 * @param {import("../progress/mastery.js").Scores} scores
 */
function categoriesFor(scores) {
  const { unasked, mastered } = standing({ items: CATEGORIES, choices: CHOICES }, scores);
  const asked = Object.keys(scores).filter((one) => one in OPPOSITES && !mastered.includes(one));
  const waiting = [...unasked, ...asked, ...mastered];
  const [weakest] = [...waiting].sort((a, b) => (scores[a] ?? 0) - (scores[b] ?? 0));
  return /** @type {Category[]} */ ([weakest, waiting.find((one) => one !== weakest)]);
}

/**
 * @param {Category} category @param {Question["truth"]} truth @param {number} highest
 * @param {number | undefined} previous The last question's number, which is not repeated.
 * @returns {Question}
 */
function question(category, truth, highest, previous) {
  const all = Array.from({ length: highest }, (_, index) => index + 1);
  const numbers = all.filter((one) => one !== previous);
  if (truth === "odd" || truth === "even") {
    const number = anyOf(numbers.filter((one) => one % 2 === Number(truth === "odd")));
    return { category, number, other: null, truth };
  }
  // With a number on each side of it, `other` does not tell the answer.
  const other = anyOf(numbers.slice(1, -1));
  const side = { higher: 1, lower: -1, equal: 0 }[truth];
  const fitting = numbers.filter((one) => Math.sign(one - other) === side);
  // Half of the numbers are easy to confuse with the other: near it, or with its digits swapped.
  const near = Math.max(2, highest / 10);
  const close = fitting.filter((one) => Math.abs(one - other) <= near || one === reversed(other));
  return { category, number: anyOf(anyOf([fitting, close])), other, truth };
}

/**
 * Return five questions in each of two categories. Two or three of each five have the answer yes, so
 * always giving one answer earns nothing. One of five comparisons is of equal numbers.
 * @param {number} highest @param {import("../progress/mastery.js").Scores} scores
 */
export function numberQuestions(highest, scores) {
  /** @type {Question[]} */
  const questions = [];
  for (const category of categoriesFor(scores)) {
    const opposite = OPPOSITES[category];
    /** @type {Question["truth"][]} */
    const truths = [category, category, opposite, compares(category) ? "equal" : opposite];
    for (const truth of shuffled([...truths, anyOf([category, opposite])])) {
      questions.push(question(category, truth, highest, questions.at(-1)?.number));
    }
  }
  return questions;
}
