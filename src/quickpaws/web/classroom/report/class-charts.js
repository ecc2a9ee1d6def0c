// The report's charts of the whole class's mistakes. Each chart is an HTML table with a bar beside
// each figure.

import { h } from "../../core/dom.js";
import { has, isolate, language, t } from "../../core/i18n.js";
import { facesOf } from "../../decks/parts/places.js";
import { DICE } from "../../generated/animals.js";
import { ENOUGH_TO_JUDGE } from "../../generated/table.js";
import { itemOf, materialName, needMaterials, percent, table } from "./figures.js";
import { classProgress } from "./progress.js";

/**
 * @import {LessonRow, Report, TopicRow} from "../../generated/classroom.js"
 * @import {Decks} from "./figures.js"
 */

const MAX_ROWS = 6;
// These charts list only the most-missed rows.
const LONG_TOPICS = ["animal", "confusion", "misplaced", "mix-up"];
const TOPICS = ["criterion", ...LONG_TOPICS, "number-match", "face-up-flip"];

/**
 * Return the chart that a row belongs in. In a deck with one die or two, no roll asks for a single
 * tile, so a tile's row counts the times that it was put in the wrong group.
 * @param {TopicRow} row @param {Decks} decks
 */
const chartOf = ({ topic, material }, decks) =>
  topic === "animal" && decks.get(material)?.dice.length !== DICE.length ? "misplaced" : topic;

/** @param {Report} report @param {string} game @param {LessonRow[]} lessons @param {Decks} decks */
export function classCharts(report, game, lessons, decks) {
  const pupils = report.pupils.filter((row) => row.game === game);
  const count = pupils.reduce((sum, row) => sum + row.answers, 0);
  const right = pupils.reduce((sum, row) => sum + row.right, 0);
  const topics = report.topics.filter((row) => row.game === game);
  const charts = TOPICS.map((topic) => {
    const all = topics.filter((row) => chartOf(row, decks) === topic);
    const worst = all.filter((row) => row.wrong).sort((a, b) => b.wrong - a.wrong);
    const rows = LONG_TOPICS.includes(topic) ? worst.slice(0, MAX_ROWS) : all;
    // The only die of the only deck would repeat the heading's figure.
    const oneDie = decks.size === 1 && [...decks.values()][0].dice.length === 1;
    return rows.length > 0 && !(oneDie && topic === "criterion") && chart(topic, rows, decks);
  });
  return h(
    "section",
    { class: "stack" },
    h(
      "div",
      { class: "report-heading" },
      h("h2", {}, t(`game.${game}`)),
      h("p", {}, t("report.summary", { count, share: percent(right, count) })),
      count < ENOUGH_TO_JUDGE && h("b", {}, t("report.too-few")),
    ),
    h(
      "div",
      { class: "report-charts" },
      lessons.length > 0 && classProgress(lessons, game),
      charts,
    ),
  );
}

/** @param {number} share The length of the bar, from 0 to 1. @param {string} figure */
function bar(share, figure) {
  const filled = h("i");
  filled.style.width = `${share * 100}%`;
  return h("span", { class: "report-bar" }, h("span", {}, filled), h("b", {}, figure));
}

/** @param {string} topic @param {TopicRow[]} rows @param {Decks} decks */
function chart(topic, rows, decks) {
  const materials = new Set(rows.map((row) => row.material));
  const animalsOnly = materials.size === 1 && materials.has("animals");
  /** @param {string} key */
  const words = (key) =>
    t(!animalsOnly && has(`any-deck.report.${key}`) ? `any-deck.report.${key}` : `report.${key}`);

  /** @param {TopicRow} row @param {string} which */
  function item(row, which) {
    const { picture, name } = itemOf(row, decks, which);
    const deck = topic === "misplaced" && decks.get(row.material);
    const group = deck ? facesOf(which).slice(0, deck.dice.length).map(deck.faceName) : [];
    const details = [...group, ...(needMaterials(rows) ? [materialName(row.material, decks)] : [])];
    const from = details.length > 0 && h("small", {}, " ", details.map(isolate).join(" · "));
    if (topic !== "criterion") picture?.classList.add("report-tile");
    return h("span", { class: "report-item" }, picture, h("span", {}, h("bdi", {}, name), from));
  }
  // A row with `taken_for` counts how often one tile was mistaken for another. All of those answers
  // are wrong, so the row shows a plain count in place of "3 of 10".
  const pairs = rows[0].taken_for !== null;
  const most = Math.max(1, ...rows.map((row) => row.wrong));
  const figure = (/** @type {TopicRow} */ { wrong, answers }) =>
    pairs ? wrong.toLocaleString(language()) : t("report.of", { part: wrong, whole: answers });
  return h(
    "div",
    { class: "panel" },
    table(
      [h("h3", {}, words(topic)), h("small", {}, words(`${topic}.hint`))],
      (pairs ? ["wanted", "touched", "times"] : [`${topic}.item`, "wrong"]).map(words),
      rows.map((row) => [
        item(row, row.item),
        ...(row.taken_for ? [item(row, row.taken_for)] : []),
        bar(row.wrong / most, figure(row)),
      ]),
    ),
  );
}
