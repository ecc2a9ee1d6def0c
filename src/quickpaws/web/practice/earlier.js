// The dialog for the practice that an earlier release stored without saying whose it was.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { refresh } from "../core/router.js";
import { keepPerson } from "../people/switcher.js";
import { badge, named } from "../ui/badge.js";
import { button } from "../ui/button.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { timesOf } from "./chart.js";
import { claim, loadUnclaimed } from "./progress/unclaimed.js";

/**
 * @import {Person} from "../people/store.js"
 * @import {Course, Level} from "./progress/course.js"
 */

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
      levels.map((level) => h("section", {}, h("h3", {}, level.name), timesOf(runsAt(level)))),
      lookUp?.(Object.keys(tricky).sort((one, other) => tricky[other] - tricky[one])),
    ]);
  return button({ label: t("practice.unclaimed"), icon: "clock", onPress });
}
