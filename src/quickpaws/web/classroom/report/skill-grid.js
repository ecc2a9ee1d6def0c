// The report's table of each pupil's accuracy at each skill. Rows follow the order of the class
// list, so that the table does not rank the pupils.

import { h } from "../../core/dom.js";
import { isolate, language, list, seconds, t } from "../../core/i18n.js";
import { ENOUGH_TO_JUDGE, SECURE_PERCENT } from "../../generated/table.js";
import { pupilBadge } from "../names.js";
import { itemOf, materialName, needMaterials, percent, score, table } from "./figures.js";
import { pupilProgress } from "./progress.js";

/**
 * @import {LessonRow, Report, TopicRow} from "../../generated/classroom.js"
 * @import {Decks} from "./figures.js"
 */

const COLUMN_TOPICS = ["criterion", "number-match"];

/** @param {TopicRow} row */
const skillOf = ({ material, topic, item }) => `${material} ${topic} ${item}`;

/** @param {number} answers @param {number} right */
function cell(answers, right) {
  if (!answers) return "–";
  const title = t("report.of", { part: right, whole: answers });
  if (answers < ENOUGH_TO_JUDGE) {
    return h("span", { class: "report-cell report-few", title }, score(right, answers));
  }
  const help = 100 * right < SECURE_PERCENT * answers;
  const words = `${help ? "!\u00a0" : ""}${percent(right, answers)}`;
  return h("span", { class: `report-cell ${help ? "report-help" : "report-sure"}`, title }, words);
}

/**
 * List up to two pairs of tiles that a pupil confuses. If there are no such pairs, list the tiles
 * that the pupil misses most often, and the two groups that are most often mixed up.
 * @param {TopicRow[]} own @param {Decks} decks
 */
function troubles(own, decks) {
  const name = (/** @type {TopicRow} */ row, which = row.item) =>
    isolate(itemOf(row, decks, which).name);
  const worst = (/** @type {string} */ topic, /** @type {number} */ count) =>
    own.filter((row) => row.topic === topic).slice(0, count);
  const pairs = worst("confusion", 2);
  const rows = [...(pairs.length ? pairs : worst("animal", 2)), ...worst("mix-up", 1)];
  const said = (/** @type {TopicRow} */ row) =>
    row.taken_for ? `${name(row)} → ${name(row, row.taken_for)}` : name(row);
  return list(rows.map(said));
}

/** @param {Report} report @param {string} game @param {LessonRow[]} lessons @param {Decks} decks */
export function skillGrid(report, game, lessons, decks) {
  const topics = report.topics.filter((row) => row.game === game);
  const columns = topics
    .filter((row) => COLUMN_TOPICS.includes(row.topic))
    .sort((a, b) => skillOf(a).localeCompare(skillOf(b)));
  const withMaterials = needMaterials(columns);
  const tiles = topics.some((row) => row.topic === "animal");
  const heads = columns.map((row) =>
    h(
      "span",
      {},
      withMaterials && h("small", {}, materialName(row.material, decks), " "),
      itemOf(row, decks).name,
    ),
  );
  const rows = report.pupils
    .filter((row) => row.game === game)
    .map((pupil) => {
      const own = report.skills.filter((row) => row.pupil === pupil.id && row.game === game);
      const skills = columns.map((column) => own.find((row) => skillOf(row) === skillOf(column)));
      return [
        pupilBadge(pupil),
        pupil.answers.toLocaleString(language()),
        cell(pupil.answers, pupil.right),
        pupil.median_ms === null ? "–" : seconds(pupil.median_ms, 1),
        ...skills.map((row) => (row ? cell(row.answers, row.answers - row.wrong) : "–")),
        pupilProgress(lessons, game, pupil.id),
        ...(tiles ? [h("small", {}, troubles(own, decks))] : []),
      ];
    });
  const named = (/** @type {string[]} */ keys) => keys.map((key) => t(`report.${key}`));
  const legend = { count: ENOUGH_TO_JUDGE, share: percent(SECURE_PERCENT, 100) };
  const node = table(
    [h("h3", {}, t(`game.${game}`)), h("small", {}, t("report.grid.hint", legend))],
    [
      ...named(["pupil", "answers", "accuracy", "median"]),
      ...heads,
      ...named(tiles ? ["progress", "troubles"] : ["progress"]),
    ],
    rows,
  );
  node.classList.add("report-grid");
  return node;
}
