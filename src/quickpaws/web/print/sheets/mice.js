// A sheet of elephants with a mouse to find on each, or its key.

import { art, svgUrl } from "../../core/art.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { INK } from "../../decks/parts/figure.js";
import { exerciseTop } from "./exercise.js";
import { sheet } from "./parts.js";

/** @import {HuntCard} from "../../hunt/cards.js" */

const RING = 1.8; // The ring's radius, as a multiple of the radius of the mouse's head.
const DARKEST = 80; // The most by which a channel of a pale colour is below white, of 255.

/** @param {string} digits One channel of a colour, as one or two hexadecimal digits. */
function paleChannel(digits) {
  const darkness = 255 - Number.parseInt(digits.padEnd(2, digits), 16);
  return Math.round(255 - DARKEST * (1 - Math.exp(-darkness / DARKEST))).toString(16);
}

/** @param {string} colour As #rgb or #rrggbb. */
const pale = (colour) => colour.replace(colour.length > 4 ? /\w\w/g : /\w/g, paleChannel);

/**
 * Makes a card's colours pale and its faint outlines darker. A photocopier would turn the night
 * scenes black, and lose a mouse that is only a faint print on a blanket.
 * @param {string} svg
 */
const forCopying = (svg) =>
  svg
    .replace(/#(?:\w{3}){1,2}(?=')/g, (colour) => (colour === INK ? colour : pale(colour)))
    .replace(/ opacity='[.\d]+'/g, " opacity='.7'");

/** @param {HuntCard} card */
function ring({ spot }) {
  if (!spot) return null;
  const [x, y, head] = spot.map((fraction) => fraction * 100);
  const radius = head * RING;
  const node = h("span", { class: "print-ring" });
  const [left, top, width] = [x - radius, y - radius, 2 * radius].map((length) => `${length}%`);
  Object.assign(node.style, { left, top, width, height: width });
  return node;
}

/**
 * @param {HuntCard[]} cards
 * @param {{camouflage: string, number: number, answers: boolean}} which
 */
export function miceSheet(cards, { camouflage, number, answers }) {
  const pictures = cards.map((card) =>
    h(
      "div",
      {},
      h("img", { src: svgUrl(forCopying(card.svg)), alt: t("eeek.card", { number: card.card }) }),
      answers && ring(card),
    ),
  );
  const title = `${t("hunt.title")} · ${t(`eeek.${camouflage}`)}`;
  return sheet(
    answers ? "key" : "mice",
    exerciseTop(
      { title, number, task: t("print.task.mice"), wanted: art("pieces/mouse") },
      answers,
    ),
    h("div", { class: "print-cards" }, pictures),
  );
}
