// Formatting helpers for the report: dates, percentages, names of skills, and tables.

import { art } from "../../core/art.js";
import { h } from "../../core/dom.js";
import { capital, language, t } from "../../core/i18n.js";
import { ENOUGH_TO_JUDGE } from "../../generated/table.js";

/**
 * @import {Child} from "../../core/dom.js"
 * @import {Deck, DieName} from "../../decks/parts/deck.js"
 * @import {LessonRow, TopicRow} from "../../generated/classroom.js"
 * @typedef {Map<string, Deck>} Decks
 */

/**
 * Format `part / whole` as a whole percentage. Halves round up, to match the CSV export.
 * @param {number} part @param {number} whole
 */
export const percent = (part, whole) =>
  (Math.floor((200 * part + whole) / (2 * whole)) / 100).toLocaleString(language(), {
    style: "percent",
  });

/**
 * Format a result as a percentage or, if it has too few answers for that, as a count such as 3/4.
 * @param {number} right @param {number} answers
 */
export const score = (right, answers) =>
  answers < ENOUGH_TO_JUDGE ? `${right}/${answers}` : percent(right, answers);

/** @param {LessonRow} row @param {Intl.DateTimeFormatOptions} [format] */
export const lessonName = ({ lesson }, format = { dateStyle: "medium", timeStyle: "short" }) =>
  lesson.earlier
    ? t("report.earlier")
    : new Date(lesson.began * 1000).toLocaleString(language(), format);

/**
 * Split a material of Hide and Eeek!, such as "words-to-10". `highest` is absent for numbers to 100.
 * @param {string} material
 */
export function numbersIn(material) {
  const [written, highest] = material.split("-to-");
  return { written, highest };
}

/**
 * Return the display name of `material`, which is a deck's id or a style of writing numbers.
 * @param {string} material @param {Decks} decks
 */
export function materialName(material, decks) {
  if (decks.has(material)) return decks.get(material)?.title() || t("deck.untitled");
  const { written, highest = 100 } = numbersIn(material);
  return t("report.up-to", { written: t(`numbers.${written}`), highest });
}

/**
 * Return whether rows must name their materials: if they have several, or a small range of numbers.
 * @param {TopicRow[]} rows
 */
export const needMaterials = (rows) =>
  rows.some(
    ({ game, material }) =>
      material !== rows[0].material || (game === "eeek" && numbersIn(material).highest),
  );

/**
 * Return the picture and name of a report row's item (a tile, die, face or number category). Pass
 * `row.taken_for` as `which` to get what the item was mistaken for.
 * @param {TopicRow} row @param {Decks} decks
 */
export function itemOf({ material, topic, item }, decks, which = item) {
  const deck = decks.get(material);
  if (!deck) return { picture: art(`symbols/${which}`), name: t(`report.${which}`) };
  if (topic === "mix-up")
    return { picture: (deck.faceSymbol ?? deck.faceArt)(which), name: deck.faceName(which) };
  if (topic !== "criterion") return { picture: deck.tileArt(which), name: deck.tileName(which) };
  const die = /** @type {DieName} */ (which);
  return { picture: deck.dieArt(die), name: capital(deck.dieName(die)) };
}

/** @param {Child[]} caption @param {Child[]} heads @param {(Child | Child[])[][]} rows */
export function table(caption, heads, rows) {
  const node = h(
    "table",
    {},
    h("caption", {}, caption),
    h("thead", {}, h("tr", {}, ...heads.map((head) => h("th", { scope: "col" }, head)))),
    h(
      "tbody",
      {},
      rows.map(([first, ...rest]) =>
        h("tr", {}, h("th", { scope: "row" }, first), ...rest.map((cell) => h("td", {}, cell))),
      ),
    ),
  );
  return h("div", { class: "report-table", tabindex: 0 }, node);
}
