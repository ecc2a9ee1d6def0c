// Puts the claims of a pupil's page for home into a parent's words. The server decides the claims.

import { has, isolate, language, list, t } from "../../core/i18n.js";
import { DICE } from "../../generated/animals.js";
import { BUILT_IN } from "../../generated/decks.js";
import { numbersIn } from "./figures.js";

/**
 * @import {Values} from "../../core/i18n.js"
 * @import {Deck} from "../../decks/parts/deck.js"
 * @import {Ability, Lesson, PupilPage} from "../../generated/classroom.js"
 * @import {DeckData} from "../../generated/deck-data.js"
 */

/** @param {string} key @param {Values} [values] */
export const phrase = (key, values) => t(`take-home.${key}`, values);

/** @param {string} key */
const optional = (key) => (has(`take-home.${key}`) ? phrase(key) : "");

/** @param {Ability} ability */
export const usesOwnDeck = ({ game, material }) =>
  game === "specific" && !(/** @type {readonly string[]} */ (BUILT_IN).includes(material));

/**
 * Return the sentence that names a skill, a note on what it was practised with (or ""), and an
 * activity for home.
 * @param {Ability} ability @param {Values[string]} name The pupil's name, ready for use in a sentence.
 * @param {{deck?: Pick<Deck, "dice">, own?: Pick<DeckData, "title" | "dice">}} [loaded] The
 *   loaded deck, which brings a built-in deck's phrases, and its data if a teacher made it.
 */
export function describe({ game, material, skill }, name, { deck, own } = {}) {
  /** @param {string} key @param {string} note @param {string} example @param {Values} [values] */
  const words = (key, note, example, values) => ({
    skill: phrase(`skill.${key}`, values),
    note,
    activity: `${phrase(`home.${key}`, { ...values, name })} ${example}`.trim(),
  });
  if (game === "eeek") {
    const { written, highest } = numbersIn(material);
    // A phrase whose example has a large number has another wording for the small ranges.
    const inRange = (/** @type {string} */ key) =>
      (highest && optional(`${key}.small`)) || optional(key);
    const [note, example] = [`written.${written}`, `written.${written}.home`].map(inRange);
    return words(highest ? `${skill}.small` : skill, note, example, { highest });
  }
  const die = /** @type {readonly string[]} */ (DICE).indexOf(skill);
  if (die < 0) {
    const id = own ? "own" : material;
    const third = deck?.dice.length === DICE.length ? optional(`home.${skill}.three`) : "";
    const example = `${third} ${phrase(`example.${id}`)}`.trim();
    return words(skill, own?.title ?? "", example, { thing: phrase(`thing.${id}`) });
  }
  if (!own) return words(`${material}.${skill}`, "", "");

  // A page never quotes a custom deck's tiles, which may be classmates' names or photos.
  const groups = own.dice[die].faces.map(({ word }) => word ?? "");
  // The editor names an untitled deck after its groups, which the sentence lists already.
  const title = own.title === groups.join(", ") ? "" : own.title;
  const note = [title, own.dice[die].name].filter(Boolean).map(isolate).join(" · ");
  const said = words("own", note, "", { groups: list(groups.map(isolate)) });
  return groups.every(Boolean) ? said : { ...said, skill: phrase("skill.own.pictures") };
}

/**
 * Return the level of practice for a skill: one die for sorting by a die, two for combining them,
 * and then all.
 * @param {Ability} ability @param {Pick<Deck, "dice"> | undefined} deck
 * @param {string} tag The language of number words.
 * @returns {import("../../print/home-link.js").Level}
 */
export function levelFor({ game, material, skill }, deck, tag) {
  if (game === "eeek") {
    const { written, highest = 100 } = numbersIn(material);
    const level = { highest: Number(highest), numbers: written };
    return written === "words" ? { ...level, language: tag } : level;
  }
  return { deck: material, dice: { combine: 2, explain: deck?.dice.length }[skill] ?? 1 };
}

/**
 * Return what a page says in place of its list of skills, when that list is empty.
 * @param {PupilPage} page @param {Values[string]} name
 */
export const soFar = ({ answers, learning }, name) =>
  phrase(learning ? "learning" : answers ? "few" : "none", { name, count: answers });

/** Return the dates of the lessons that the pages cover. @param {Lesson[]} lessons */
export function datesOf(lessons) {
  const dates = lessons.filter(({ earlier }) => !earlier).map(({ began }) => began * 1000);
  if (!dates.length) return lessons.length ? t("report.earlier") : "";
  const format = new Intl.DateTimeFormat(language(), { dateStyle: "long" });
  const [first, last] = [Math.min(...dates), Math.max(...dates)];
  // The answers that release 0.1.0 stored have no date.
  if (lessons[0].earlier) return phrase("until", { date: format.format(last) });
  return format.formatRange(first, last);
}
