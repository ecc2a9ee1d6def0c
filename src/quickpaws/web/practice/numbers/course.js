// Practice for Hide and Eeek!: a level for each range of numbers, in the chosen way of writing them.

import { art } from "../../core/art.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { numbersReady } from "../../games/eeek/numbers/numbers.js";
import { numbersPicker } from "../../games/eeek/numbers/picker.js";
import { keepPicks, loadPicks } from "../../games/picks.js";
import { NUMBERS, NUMBERS_LANGUAGES } from "../../generated/table.js";
import { asked } from "../progress/address.js";
import { createNumberBoard } from "./board.js";
import { numeral } from "./card.js";
import { CATEGORIES, CHOICES } from "./drill.js";

/**
 * @import {Appearance} from "../../board/game.js"
 * @import {Course, Level} from "../progress/course.js"
 */

const RANGES = [10, 20, 100];

/**
 * Return the levels for a way of writing numbers, and the query that names it.
 * @param {Appearance} chosen @returns {Pick<Course, "query" | "levels">}
 */
function writtenAs({ numbers = "numerals", numbers_language = "en" }) {
  const appearance = { numbers, numbers_language };
  const inWords = numbers === "words";
  /** @param {number} highest @returns {Level} */
  const levelTo = (highest) => ({
    key: `numbers/${highest}/${inWords ? `words-${numbers_language}` : numbers}`,
    value: highest,
    subject: `${t(`numbers.${numbers}`)}${inWords ? ` (${numbers_language.toUpperCase()})` : ""}`,
    name: t("practice.up-to", { highest }),
    picture: () => h("span", { "aria-hidden": true }, numeral(highest, highest)),
    items: CATEGORIES,
    itemName: (category) => t(`practice.${category}`),
    itemArt: (category) => art(`symbols/${category}`),
    choices: CHOICES,
    createBoard: (scores, kit) => createNumberBoard(highest, appearance, scores, kit),
  });
  const query = { numbers, ...(inWords && { language: numbers_language }) };
  return { query, levels: RANGES.map(levelTo) };
}

/** Return the level that has a stored key, if it is one with numbers. @param {string} key */
export const numberLevel = (key) =>
  NUMBERS.flatMap((numbers) =>
    NUMBERS_LANGUAGES.flatMap((code) => writtenAs({ numbers, numbers_language: code }).levels),
  ).find((level) => level.key === key);

/** @param {import("../../core/router.js").Visit} visit @returns {Promise<Course>} */
export async function numberCourse({ query }) {
  const last = loadPicks().appearance.eeek ?? {};
  const chosen = {
    numbers: asked(query, "numbers", NUMBERS) ?? last.numbers,
    numbers_language: asked(query, "language", NUMBERS_LANGUAGES) ?? last.numbers_language,
  };
  // The page is not drawn afresh, because that would close the dialog before it asks the language.
  const picker = numbersPicker((picked) => {
    keepPicks({ appearance: { eeek: picked } });
    picker.show(picked);
    Object.assign(course, writtenAs(picked));
    course.onChange?.();
  });
  /** @type {Course} */
  const course = { game: "eeek", parameter: "highest", picker: picker.node, ...writtenAs(chosen) };
  await Promise.all([numbersReady(), picker.show(chosen)]);
  return course;
}
