// The percentage of right answers in each lesson, as a line and as figures, for the class or for
// one pupil.

import { h, patch } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { ENOUGH_TO_JUDGE } from "../../generated/table.js";
import { lessonName, percent, score } from "./figures.js";

/**
 * @import {LessonRow} from "../../generated/classroom.js"
 * @typedef {ReturnType<typeof pointsOf>} Points
 */

const SHORT_DATE = /** @type {const} */ ({ day: "numeric", month: "short" });
// Up to this many lessons, each lesson's figures fit under its dot.
const IN_ONE_ROW = 4;

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  patch(node, attributes);
  node.append(...children);
  return node;
}

/**
 * Return a point for each lesson in which the pupil answered, or the class if `pupil` is omitted.
 * @param {LessonRow[]} lessons The lessons in which `game` was played.
 * @param {string} game @param {number} [pupil]
 */
function pointsOf(lessons, game, pupil) {
  return lessons.flatMap((lesson, index) => {
    const own = lesson.results[game].filter(([id]) => pupil === undefined || id === pupil);
    const [answers, right] = [1, 2].map((at) => own.reduce((sum, row) => sum + row[at], 0));
    if (!answers) return [];
    const [x, y] = [(index + 0.5) / lessons.length, 1 - right / answers];
    const date = lessonName(lesson, SHORT_DATE);
    return { x: `${100 * x}%`, y: `${100 * y}%`, date, answers, right };
  });
}

/**
 * Draw the line. A lesson with too few answers to be reliable gets a hollow dot.
 * @param {Points} points @param {number} radius
 */
function line(points, radius) {
  const words = points.map(({ date, right, answers }) => `${date}: ${score(right, answers)}`);
  const lines = points
    .slice(1)
    .map(({ x, y }, at) => svg("line", { x1: points[at].x, y1: points[at].y, x2: x, y2: y }));
  const dots = points.map(({ x, y, answers }, at) => {
    const look = { r: radius, class: answers < ENOUGH_TO_JUDGE ? "report-few" : "" };
    return svg("circle", { cx: x, cy: y, ...look }, svg("title", {}, words[at]));
  });
  const label = words.join(", ");
  return svg("svg", { class: "report-line", role: "img", "aria-label": label }, ...lines, ...dots);
}

/**
 * Return a small line, with the figures for the pupil's first and latest lesson.
 * @param {LessonRow[]} lessons @param {string} game @param {number} pupil
 */
export function pupilProgress(lessons, game, pupil) {
  const points = pointsOf(lessons, game, pupil);
  if (!points.length) return "–";
  const ends = [...new Set([points[0], points[points.length - 1]])];
  const figures = ends.map(({ right, answers }) => score(right, answers)).join(" → ");
  return h("span", { class: "report-trend" }, line(points, 2.2), h("small", {}, figures));
}

/** @param {LessonRow[]} lessons @param {string} game */
export function classProgress(lessons, game) {
  const points = pointsOf(lessons, game);
  const long = points.length > IN_ONE_ROW;
  const scale = [2, 1, 0].map((halves) => h("span", {}, percent(halves, 2)));
  const ends = [points[0], points[points.length - 1]].map(({ date }) => h("span", {}, date));
  const figures = points.map(({ date, right, answers }) =>
    h(
      "li",
      {},
      h("span", {}, date),
      h("b", {}, score(right, answers)),
      answers >= ENOUGH_TO_JUDGE && h("small", {}, t("report.of", { part: right, whole: answers })),
    ),
  );
  return h(
    "div",
    { class: long ? "panel report-long" : "panel" },
    h("h3", {}, t("report.progress")),
    h("small", {}, t("report.progress.hint")),
    h(
      "div",
      { class: "report-progress" },
      h("div", { class: "report-scale", "aria-hidden": true }, scale),
      line(points, 4),
      long && h("p", { "aria-hidden": true }, ends),
      h("ol", {}, figures),
    ),
  );
}
