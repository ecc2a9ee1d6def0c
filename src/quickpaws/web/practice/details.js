// The dialogs for a grown-up or an older child: a person's times, and the practice that an earlier
// release stored without saying whose it was.

import { icon } from "../core/art.js";
import { h } from "../core/dom.js";
import { seconds, t } from "../core/i18n.js";
import { refresh } from "../core/router.js";
import { keepPerson } from "../people/switcher.js";
import { badge, named } from "../ui/badge.js";
import { button } from "../ui/button.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { chart } from "./chart.js";
import { goalFor, standing } from "./progress/mastery.js";
import { loadProgress } from "./progress/store.js";
import { bestOf } from "./progress/times.js";
import { claim, loadUnclaimed } from "./progress/unclaimed.js";
import { masteredText } from "./wall.js";

/**
 * @import {Person} from "../people/store.js"
 * @import {Course, Level} from "./progress/course.js"
 */

/** @param {Level} level @param {import("./progress/times.js").Run[]} runs @param {string} [note] */
function section(level, runs, note) {
  const best = bestOf(runs);
  const record = best
    ? [icon("crown"), t("practice.best-time", { time: seconds(best.ms, 1) })]
    : t("practice.no-times");
  return h(
    "section",
    { class: "practice-times" },
    h("div", {}, h("h3", {}, level.name), h("span", {}, record)),
    note && h("small", {}, note),
    best && chart(runs),
  );
}

/** @param {Person} person @param {Course} course @param {Level[]} levels */
function openTimes(person, course, levels) {
  const all = levels.map((level) => ({ level, ...loadProgress(person.id, level.key) }));
  const sections = all.map(({ level, scores, runs }) => {
    const rule = t("practice.goal", { goal: goalFor(level.choices) });
    return section(level, runs, `${masteredText(level, scores)}. ${rule}`);
  });
  const tricky = new Set(all.flatMap(({ level, scores }) => standing(level, scores).tricky));
  openDialog(t("practice.times-of", { name: named(person) }), [
    sections,
    course.lookUp?.([...tricky]),
    h("small", {}, t("practice.rule")),
  ]);
}

/** @param {Person} person @param {Course} course @param {Level} [level] By default, every level. */
export const timesButton = (person, course, level) =>
  button({
    label: t("practice.times"),
    icon: "chart",
    onPress: () => openTimes(person, course, level ? [level] : course.levels),
  });

/**
 * Return the button that shows the deck's unclaimed practice, or false if it has none.
 * @param {Person} person @param {Course} course
 */
export function unclaimedButton(person, { deck = "", levels, lookUp }) {
  const unclaimed = deck && loadUnclaimed(deck);
  if (!unclaimed) return false;
  const { runs, tricky } = unclaimed;
  const name = named(person);

  async function give() {
    const question = t("practice.unclaimed.sure", { name });
    if (!(await confirmDialog(question, t("practice.yes"), badge(person)))) return;
    keepPerson(person);
    claim(person.id, deck);
    refresh();
  }

  const runsAt = (/** @type {Level} */ level) => runs.filter(({ dice }) => dice === level.value);
  const onPress = () =>
    openDialog(t("practice.unclaimed"), [
      h("p", {}, t("practice.unclaimed.why")),
      button({ label: t("practice.unclaimed.give", { name }), icon: "check", onPress: give }),
      levels.map((level) => section(level, runsAt(level))),
      lookUp?.(Object.keys(tricky).sort((one, other) => tricky[other] - tricky[one])),
    ]);
  return button({ label: t("practice.unclaimed"), icon: "clock", onPress });
}
