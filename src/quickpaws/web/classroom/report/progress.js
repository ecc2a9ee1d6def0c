// Line charts of the percentage of right answers in each lesson, for the class or for one pupil.

import { h, patch } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { ENOUGH_TO_JUDGE } from "../../generated/table.js";
import { lessonName, percent } from "./figures.js";

/** @import {LessonRow} from "../../generated/classroom.js" */

const SHORT_DATE = /** @type {const} */ ({ day: "numeric", month: "short" });

/** @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} children */
function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  patch(node, attributes);
  node.append(...children);
  return node;
}

/**
 * Draw the line chart for one pupil, or for the class if `pupil` is omitted. A lesson with too few
 * answers to be reliable gets a hollow dot, and a lesson with no answers gets no dot.
 * @param {LessonRow[]} lessons The lessons in which `game` was played.
 * @param {string} game @param {number} [pupil]
 */
export function progressLine(lessons, game, pupil) {
  const points = lessons.flatMap((lesson, index) => {
    const own = lesson.results[game].filter(([id]) => pupil === undefined || id === pupil);
    const [answers, right] = [1, 2].map((at) => own.reduce((sum, row) => sum + row[at], 0));
    if (!answers) return [];
    const across = lessons.length > 1 ? index / (lessons.length - 1) : 0.5;
    const words = `${lessonName(lesson, SHORT_DATE)}: ${percent(right, answers)}`;
    return { x: `${100 * across}%`, y: `${100 - (100 * right) / answers}%`, answers, words };
  });
  const lines = points
    .slice(1)
    .map(({ x, y }, at) => svg("line", { x1: points[at].x, y1: points[at].y, x2: x, y2: y }));
  const dots = points.map(({ x, y, answers, words }) => {
    const look = {
      r: pupil === undefined ? 4 : 2.2,
      class: answers < ENOUGH_TO_JUDGE ? "report-few" : "",
    };
    return svg("circle", { cx: x, cy: y, ...look }, svg("title", {}, words));
  });
  const label = points.map(({ words }) => words).join(", ") || t("report.too-few");
  return svg("svg", { class: "report-line", role: "img", "aria-label": label }, ...lines, ...dots);
}

/** @param {LessonRow[]} lessons @param {string} game */
export function classProgress(lessons, game) {
  const scale = [2, 1, 0].map((halves) => h("span", {}, percent(halves, 2)));
  const ends = [...new Set([lessons[0], lessons[lessons.length - 1]])];
  return h(
    "div",
    { class: "panel" },
    h("h3", {}, t("report.progress")),
    h("small", {}, t("report.progress.hint")),
    h(
      "div",
      { class: "report-progress" },
      h("div", { class: "report-scale", "aria-hidden": true }, scale),
      progressLine(lessons, game),
      h("p", {}, ...ends.map((lesson) => h("span", {}, lessonName(lesson, SHORT_DATE)))),
    ),
  );
}
