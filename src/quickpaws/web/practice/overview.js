// The Progress dialog: what everybody on this device has mastered, with every deck and way of
// writing numbers. Looking at it changes nobody's turn.

import { messageOf } from "../core/api.js";
import { icon } from "../core/art.js";
import { h } from "../core/dom.js";
import { list, t } from "../core/i18n.js";
import { BUILT_IN, loadDeck } from "../decks/decks.js";
import { myDecks } from "../decks/mine.js";
import { knownPeople } from "../people/store.js";
import { pathFor } from "../people/switcher.js";
import { badge } from "../ui/badge.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";
import { timesOf } from "./chart.js";
import { numberLevel } from "./numbers/course.js";
import { goalFor, standing } from "./progress/mastery.js";
import { loadProgress, practisedLevels } from "./progress/store.js";
import { loadUnclaimed } from "./progress/unclaimed.js";
import { tileLevel } from "./tiles/course.js";
import { isComplete, masteredText } from "./wall.js";

/**
 * @import {Person} from "../people/store.js"
 * @import {Course, Level} from "./progress/course.js"
 */

/**
 * Return a placeholder for an element that may have to load a deck. The element is left out if it
 * is undefined, or if its deck has been deleted.
 * @param {Promise<HTMLElement | undefined>} loading
 */
function whenLoaded(loading) {
  const placeholder = h("p", { class: "practice-pending", "aria-hidden": true });
  loading
    .catch((error) => (error.status === 404 ? undefined : h("p", {}, messageOf(error))))
    .then((node) => placeholder.replaceWith(node ?? ""));
  return placeholder;
}

/**
 * Build one level's row, which opens to name the items and then show the times.
 * @param {Person} person @param {Level} level @param {Course} course @param {boolean} open
 */
function levelRow(person, level, course, open) {
  const { scores, runs } = loadProgress(person.id, level.key);
  const { mastered, started, tricky } = standing(level, scores);
  /** @param {string} phrase @param {string[]} items */
  const names = (phrase, items) =>
    items.length > 0 && h("p", {}, t(phrase, { items: list(items.map(level.itemName)) }));
  // Only the deck in play can open its tiles' pages in the book.
  const inPlay = course.levels.some(({ key }) => key === level.key);
  const count = h("span", {}, mastered.length > 0 && icon("star"), masteredText(level, scores));
  return h(
    "details",
    { class: "practice-row", open, "data-complete": isComplete(level, scores) },
    h("summary", {}, h("b", {}, h("bdi", {}, level.subject), ` · ${level.name}`), count),
    h(
      "div",
      {},
      names("practice.starred", mastered),
      names("practice.learning", started),
      (inPlay && course.lookUp?.(tricky)) || names("practice.missed", tricky),
      h("small", {}, t("practice.goal", { goal: goalFor(level.choices) })),
      timesOf(runs),
    ),
  );
}

/** @param {Person} person @param {Course} course @param {string} [openKey] */
function personSection(person, course, openKey) {
  const rows = practisedLevels(person.id).map(async (key) => {
    const level = numberLevel(key) ?? (await tileLevel(key));
    return level && levelRow(person, level, course, key === openKey);
  });
  return h(
    "section",
    { class: "practice-person" },
    h("h3", {}, badge(person, knownPeople())),
    rows.length ? rows.map(whenLoaded) : h("p", {}, t("practice.nothing")),
  );
}

/** Build links to the menus of the decks that have unclaimed practice. @param {Person} person */
function earlierSection(person) {
  const decks = [...BUILT_IN, ...myDecks().map(({ id }) => id)];
  const links = decks.filter(loadUnclaimed).map(async (deck) => {
    const label = (await loadDeck(deck)).title();
    return button({ label, icon: "clock", href: pathFor(person, { deck }) });
  });
  const title = h("h3", {}, t("practice.unclaimed"));
  return (
    links.length > 0 && h("section", { class: "practice-person" }, title, links.map(whenLoaded))
  );
}

/**
 * @param {Person} person Whose turn it is. This person comes first.
 * @param {Course} course @param {Level} [level] The level whose row starts open.
 */
export function progressButton(person, course, level) {
  function onPress() {
    const others = knownPeople().filter(({ id }) => id !== person.id);
    openDialog(t("practice.progress"), [
      personSection(person, course, level?.key),
      others.map((other) => personSection(other, course)),
      earlierSection(person),
      h("small", {}, t("practice.rule")),
    ]);
  }
  return button({ label: t("practice.progress"), icon: "chart", onPress });
}
