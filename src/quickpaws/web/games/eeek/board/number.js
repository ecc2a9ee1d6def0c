// How a card's number is written and spoken. Nothing else on the board turns a card into text.

import { fill, h, patch } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";

/** @type {{say(card: number): string, write(card: number): HTMLElement} | null} Null for numerals. */
let way = null;

/** Write numbers as a table has them, until the signal aborts. @type {import("../../../board/game.js").Game["dress"]} */
export async function dress({ numbers = "numerals", numbers_language }, signal) {
  const writing = numbers === "numerals" ? null : await import("../numbers/numbers.js");
  await writing?.numbersReady();
  if (signal.aborted) return;
  const ours = writing && {
    say: (/** @type {number} */ card) => writing.sayNumber(card, { numbers, numbers_language }),
    write: (/** @type {number} */ card) => writing.writeNumber(card, { numbers, numbers_language }),
  };
  way = ours;
  signal.addEventListener("abort", () => {
    if (way === ours) way = null;
  });
}

/** Whether it would be another number upside down. @param {number} number */
export const needsUnderline = (number) => /^[01689]*[69][01689]*$|^(18|81)$/.test(`${number}`);

/**
 * The number as it goes into a caption, a label or speech.
 * @param {number} card @param {boolean} [judged] It is then a numeral at any table.
 */
export const numberText = (card, judged = false) =>
  way && card > 0 && !judged ? way.say(card) : `${card}`;

/** Such as "Card 47.", for screen readers. @param {number} card @param {boolean} [judged] */
export const cardLabel = (card, judged) => t("eeek.card", { number: numberText(card, judged) });

/** The corner of a card that holds its number. A card that is face down leaves it empty. */
export function createNumber() {
  const node = h("b", { class: "eeek-number", hidden: true });
  let shown = "";

  /** @param {number} card @param {boolean} judged */
  function set(card, judged) {
    if (shown === `${card} ${judged}`) return;
    shown = `${card} ${judged}`;
    const written = card > 0 && !judged && way?.write(card);
    fill(node, written || (card > 0 && `${card}`));
    patch(node, { hidden: !card, "data-written": Boolean(written) });
    patch(node, { "data-underlined": !written && needsUnderline(card) });
  }

  return { node, set };
}
