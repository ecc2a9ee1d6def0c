// Lays out one pupil's page for home.

import { art } from "../../core/art.js";
import { h } from "../../core/dom.js";
import { isolate, word } from "../../core/i18n.js";
import { FACES } from "../../generated/animals.js";
import { drawHomeLink } from "../../print/home-link.js";
import { avatar } from "../../ui/badge.js";
import { pupilName } from "../names.js";
import { describe, phrase, soFar } from "./take-home-words.js";

/**
 * @import {Child} from "../../core/dom.js"
 * @import {Deck} from "../../decks/parts/deck.js"
 * @import {Ability, PupilPage} from "../../generated/classroom.js"
 * @import {DeckData} from "../../generated/deck-data.js"
 * @typedef {Map<string, {deck: Deck, own?: DeckData}>} Materials
 */

const [LARGEST_TYPE, SMALLEST_TYPE] = [14, 8]; // In points.

/** @type {Record<string, string[]>} */
const NUMBER_SYMBOLS = {
  compare: ["higher", "lower"],
  parity: ["odd", "even"],
  order: ["lower", "higher"],
};

/** @param {string} skill @param {Deck} [deck] */
function picturesOf(skill, deck) {
  if (!deck) return NUMBER_SYMBOLS[skill].map((symbol) => art(`symbols/${symbol}`));
  const die = deck.dice.length === 1 ? deck.dice[0] : deck.dice.find((one) => one === skill);
  const faces = die ? FACES[die] : deck.dice.map((one) => FACES[one][1]);
  return faces.map((face) => deck.faceArt(face));
}

/** @param {string} icon @param {string} title @param {Child[]} content */
const part = (icon, title, ...content) =>
  h("section", {}, h("h3", {}, art(`icons/${icon}`), h("span", {}, title)), ...content);

/**
 * @param {PupilPage} page @param {Materials} materials
 * @param {string} subtitle The class's name and the lessons' dates.
 * @param {import("../../print/home-link.js").HomeLink} link
 */
export function takeHomeSheet(page, materials, subtitle, link) {
  const name = page.name ? isolate(page.name) : word("take-home.child");
  const materialOf = (/** @type {Ability} */ { game, material }) =>
    game === "specific" ? materials.get(material) : undefined;
  const wordsOf = (/** @type {Ability} */ ability) => describe(ability, name, materialOf(ability));

  /** @param {Ability} ability */
  function row(ability) {
    const { skill, note } = wordsOf(ability);
    const pictures = picturesOf(ability.skill, materialOf(ability)?.deck);
    return h(
      "li",
      {},
      h("span", { class: "takehome-pictures", "aria-hidden": true }, pictures),
      h("p", {}, skill, " ", note && h("small", {}, note)),
    );
  }

  const heading = h(
    "div",
    {},
    h("h2", { dir: "auto" }, pupilName(page)),
    // A parent may not know the picture name, so the teacher gets a line for the real one.
    !page.name && h("p", { class: "takehome-blank" }, phrase("name")),
    h("p", {}, subtitle),
    h("small", {}, phrase("intro")),
  );
  const claims = page.can.length > 0;
  return h(
    "article",
    { class: "takehome-sheet" },
    h("div", { class: "takehome-top" }, avatar(page), heading),
    claims
      ? part("star", phrase("can", { name }), h("ul", {}, page.can.map(row)))
      : part("star", phrase("so-far"), h("p", {}, soFar(page, name))),
    part("flag", phrase("next"), h("ul", {}, row(page.next_step))),
    part("home", phrase("try"), h("p", {}, wordsOf(page.next_step).activity)),
    drawHomeLink(link),
    h("div", { class: "takehome-room" }, h("small", {}, phrase("draw"))),
    claims && h("small", {}, phrase("basis", { count: page.answers })),
  );
}

/** @param {Element} sheet */
const roomFor = (sheet) =>
  Number.parseFloat(getComputedStyle(sheet).getPropertyValue("min-height"));

/**
 * Give each sheet the largest type with which it fits on one piece of paper.
 * @param {HTMLElement[]} sheets They are in the document, with the paper's `min-height`.
 */
export function fitSheets(sheets) {
  let tooLong = sheets;
  for (let size = LARGEST_TYPE; tooLong.length && size >= SMALLEST_TYPE; size -= 0.5) {
    for (const sheet of tooLong) sheet.style.fontSize = `${size}pt`;
    tooLong = tooLong.filter((sheet) => sheet.offsetHeight > roomFor(sheet) + 1);
  }
}
