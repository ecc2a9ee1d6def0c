// How a card's number is written and spoken. Nothing else on the board turns a card into text.

import { h, patch, setText } from "../../core/dom.js";
import { t } from "../../core/i18n.js";

/** Whether it would be another number upside down. @param {number} number */
export const needsUnderline = (number) => /^[01689]*[69][01689]*$|^(18|81)$/.test(`${number}`);

/** The number as it goes into a caption, a label or speech. @param {number} card */
export const numberText = (card) => `${card}`;

/** Such as "Card 47.", for screen readers. @param {number} card */
export const cardLabel = (card) => t("eeek.card", { number: numberText(card) });

/** The corner of a card that holds its number. A card that is face down leaves it empty. */
export function createNumber() {
  const node = h("b", { class: "number" });

  /** @param {number} card */
  function set(card) {
    setText(node, card ? numberText(card) : "");
    patch(node, { hidden: !card, "data-underlined": needsUnderline(card) });
  }

  return { node, set };
}
