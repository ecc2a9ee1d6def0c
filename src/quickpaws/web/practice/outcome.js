// The screen after a run: how it went, and what has been mastered so far.

import { art } from "../core/art.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { pop } from "../core/motion.js";
import { sound } from "../core/sound.js";
import { say } from "../core/speech.js";
import { button } from "../ui/button.js";
import { holdBack } from "../ui/hold-back.js";
import { topBar } from "../ui/page.js";
import { progressButton } from "./overview.js";
import { standing } from "./progress/mastery.js";
import { loadProgress, recordRun } from "./progress/store.js";
import { bestOf } from "./progress/times.js";
import { tally, whoseRun } from "./run.js";
import { isComplete, wall } from "./wall.js";

const MOST_TRICKY_SHOWN = 5;

/**
 * Store the run's time, and show its outcome in `root`.
 * @param {HTMLElement} root @param {import("./run.js").Outcome} outcome
 * @param {object} run
 * @param {import("../people/store.js").Person} run.person
 * @param {import("./progress/course.js").Course} run.course
 * @param {import("./progress/course.js").Level} run.level
 * @param {HTMLElement} run.backButton
 * @param {() => void} run.again
 */
export function showOutcome(root, { results, missed, ms, before }, run) {
  const { person, course, level } = run;
  const { scores, runs } = loadProgress(person.id, level.key);
  const right = results.filter((result) => result === "right").length;
  if (ms !== null) recordRun(person.id, level.key, { ms, right });

  const had = standing(level, before).mastered;
  const won = standing(level, scores).mastered.filter((item) => !had.includes(item));
  const record = ms !== null && ms < (bestOf(runs)?.ms ?? 0);
  /** @type {[applies: boolean, headline: string, picture: string][]} */
  const news = [
    [won.length > 0 && isComplete(level, scores), t("practice.complete"), "pieces/trophy"],
    [won.length > 0, t("practice.new-stars", { count: won.length }), "icons/star"],
    [record, t("practice.record"), "icons/crown"],
    [right === results.length, t("practice.perfect"), "icons/practice"],
    [right > results.length / 2, t("practice.done"), "icons/practice"],
  ];
  const [, headline = t("practice.tried"), picture = "icons/practice"] =
    news.find(([applies]) => applies) ?? [];

  const score = t("practice.score", { right, of: results.length });
  const [emblem, title] = [art(picture), h("h2", { tabindex: -1 }, headline)];
  const mastery = wall(level, scores);
  const label = t("practice.again");
  const again = button({ label, icon: "again", kind: "go big", onPress: run.again });
  const summary = h(
    "div",
    { class: "practice-outcome-summary" },
    h("div", { class: "practice-outcome-head" }, emblem, title),
    tally(results, results.length, score),
  );
  const top = topBar(level.name, run.backButton);
  top.querySelector("h1")?.after(whoseRun(person));
  const page = h(
    "div",
    { class: "page practice" },
    top,
    h("div", { class: "practice-outcome panel" }, summary, mastery),
    course.lookUp?.(missed.slice(0, MOST_TRICKY_SHOWN)),
    h("div", { class: "practice-next" }, again, progressButton(person, course, level)),
  );
  fill(root, page);
  holdBack(page);
  pop(emblem);
  const risen = level.items.filter((item) => scores[item] > Math.max(before[item] ?? 0, 0));
  risen.forEach((item, at) => {
    pop(mastery.children[level.items.indexOf(item)], 300 + 120 * at);
  });
  sound(won.length || record ? "win" : "bank");
  const hint = won.length || had.length ? "" : t("practice.fill-up");
  if (hint) summary.append(h("p", {}, hint));
  say(`${headline} ${score} ${hint}`);
  // Focus the heading rather than the Again button, so that a late key press meant for the last
  // question does not start another run.
  title.focus({ preventScroll: true });
}
