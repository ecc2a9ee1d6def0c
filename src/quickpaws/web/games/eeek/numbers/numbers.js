// The five ways of writing a card's number. This module is imported on demand, because a game with
// plain numerals does not need it.

import { inLanguage, t } from "../../../core/i18n.js";
import { figure } from "../../../decks/parts/figure.js";
import { fitted, loadFontFor } from "../../../decks/parts/fitting.js";
import { asProduct, asSum } from "./arithmetic.js";
import { asBlocks } from "./blocks.js";
import { inWords } from "./in-words.js";

/** @import {Appearance} from "../../../board/game.js" */

const BOX = { width: 192, height: 190, largest: 100 };

export const numbersReady = () => loadFontFor("0");

/** @param {number} card @param {Appearance} appearance */
function spelled(card, { numbers, numbers_language = "en" }) {
  if (numbers === "words") return inWords(card, numbers_language);
  return numbers === "sums" ? asSum(card) : numbers === "tables" ? asProduct(card) : `${card}`;
}

/**
 * Return a card's number as text for a caption, a label or speech.
 * @param {number} card
 * @param {Appearance} appearance
 */
export function sayNumber(card, appearance) {
  const text = spelled(card, appearance);
  if (appearance.numbers === "words") return inLanguage(text, appearance.numbers_language ?? "en");
  if (appearance.numbers !== "blocks") return text.replace(/ /g, "\u00a0");
  const [rods, cubes] = [Math.floor(card / 10), card % 10];
  const [tens, ones] = [t("numbers.tens", { count: rods }), t("numbers.ones", { count: cubes })];
  return rods && cubes ? t("numbers.tens-and-ones", { tens, ones }) : rods ? tens : ones;
}

/**
 * Return a square picture of a card's number, written in the form that `appearance` selects.
 * @param {number} card
 * @param {Appearance} appearance
 */
export function writeNumber(card, appearance) {
  if (appearance.numbers === "blocks") return figure(asBlocks(card));
  const whole = spelled(card, appearance);
  // Remove the spaces round operators. In "9×5 +2" one space stays, so a line breaks after the
  // product.
  const close = whole.replace(/ ([+−×]) /g, "$1");
  const text = appearance.numbers === "tables" ? close.replace("+", " +") : close;
  return figure(null, fitted(text, BOX));
}
