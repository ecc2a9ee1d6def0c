// The home page's picture button for what a child does alone, and the dialog that it opens.

import { art, icon } from "../core/art.js";
import { h } from "../core/dom.js";
import { list, t } from "../core/i18n.js";
import { say } from "../core/speech.js";
import { loadPicks } from "../games/picks.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";

const activities = () => [
  { label: t("hunt.title"), icon: "pieces/find-mouse", href: "hunt" },
  { label: t("home.practice"), icon: "practice", href: "practice" },
  { label: t("home.book"), icon: "book", href: "book" },
  { label: t("home.learn"), icon: "learn", href: `learn/${loadPicks().game}` },
];

function openActivities() {
  const links = activities().map((one) => button({ ...one, kind: "tall" }));
  openDialog(t("home.activities"), [h("div", { class: "home-activities" }, links)]);
  say(list(activities().map(({ label }) => label)));
}

export function activitiesButton() {
  const node = button({ label: t("home.activities"), kind: "home-alone", onPress: openActivities });
  const [first, ...others] = activities().map((one) => one.icon);
  node.prepend(h("span", { class: "home-alone-pictures" }, art(first), others.map(icon)));
  return node;
}
