// A sheet of elephants with a mouse to find on each, or its key.

import { svgUrl } from "../../core/art.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { exerciseTop } from "./exercise.js";
import { sheet } from "./parts.js";

/** @import {HuntCard} from "../../hunt/cards.js" */

export const CARDS_A_SHEET = 6;
const RING = 2.3; // The ring's radius, as a multiple of the radius of the mouse's head.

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
      h("img", { src: svgUrl(card.svg), alt: t("eeek.card", { number: card.card }) }),
      answers && ring(card),
    ),
  );
  const title = `${t("hunt.title")} · ${t(`eeek.${camouflage}`)}`;
  return sheet(
    answers ? "key" : "mice",
    exerciseTop({ title, number, task: t("print.task.mice") }, answers),
    h("div", { class: "print-cards" }, pictures),
  );
}
