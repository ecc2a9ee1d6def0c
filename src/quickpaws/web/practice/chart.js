// The best time of a level, and the bar chart of its recent times.

import { icon } from "../core/art.js";
import { h } from "../core/dom.js";
import { seconds, t } from "../core/i18n.js";
import { animate } from "../core/motion.js";
import { bestOf } from "./progress/times.js";

/** @import {Run} from "./progress/times.js" */

const BARS = 6;
const WHOLE_SECONDS_FROM_MS = 9950; // Times from here up omit tenths of a second, to fit their bar.

/**
 * Chart the times of the latest of `runs`. A faster time gets a taller bar,
 * because children read taller as better.
 * @param {Run[]} runs
 */
function chart(runs) {
  const best = bestOf(runs);
  const latest = runs.slice(-BARS);
  const quickest = Math.min(...latest.map((run) => run.ms));
  const bars = latest.map((run, index) => {
    const bar = h(
      "span",
      { class: "practice-chart-bar", "data-latest": index === latest.length - 1 },
      h(
        "span",
        {},
        run === best && icon("crown"),
        seconds(run.ms, run.ms < WHOLE_SECONDS_FROM_MS ? 1 : 0),
      ),
      run === best && h("span", { class: "unseen" }, t("practice.best")),
    );
    const height = `${(100 * quickest) / run.ms}%`;
    bar.style.height = height;
    animate(bar, { height: ["0%", height] }, 500, { delay: index * 70 });
    return h("li", {}, bar);
  });
  const toCome = Array.from({ length: BARS - bars.length }, () => h("li", { "aria-hidden": true }));
  return h(
    "div",
    { class: "practice-chart" },
    h("div", { class: "practice-chart-scale" }, icon("hare"), icon("tortoise")),
    h("ol", { "aria-label": t("practice.latest") }, bars, toCome),
  );
}

/** @param {Run[]} runs */
export function timesOf(runs) {
  const best = bestOf(runs);
  if (!best) return h("p", {}, t("practice.no-times"));
  const record = h("p", {}, icon("crown"), t("practice.best-time", { time: seconds(best.ms, 1) }));
  return h("div", { class: "practice-times" }, record, chart(runs));
}
