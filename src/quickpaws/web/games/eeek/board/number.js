// Formats a card's number for display and speech. The rest of the board uses these functions.

import { fill, h, patch } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";

/**
 * The functions that format numbers in the table's chosen form, or null for plain numerals.
 * @type {{say(card: number): string, write(card: number): HTMLElement} | null}
 */
let formatter = null;

/**
 * Load and use the table's way of writing numbers, such as words or sums, until `signal` aborts.
 * @type {import("../../../board/game.js").Game["loadAppearance"]}
 */
export async function loadAppearance({ numbers = "numerals", numbers_language }, signal) {
  const writing = numbers === "numerals" ? null : await import("../numbers/numbers.js");
  await writing?.numbersReady();
  if (signal.aborted) return;
  const ours = writing && {
    say: (/** @type {number} */ card) => writing.sayNumber(card, { numbers, numbers_language }),
    write: (/** @type {number} */ card) => writing.writeNumber(card, { numbers, numbers_language }),
  };
  formatter = ours;
  signal.addEventListener("abort", () => {
    if (formatter === ours) formatter = null;
  });
}

/**
 * Return whether a number could be misread upside down, like 6 and 9, and so needs an underline.
 * @param {number} number
 */
export const needsUnderline = (number) => /^[01689]*[69][01689]*$|^(18|81)$/.test(`${number}`);

/**
 * Return a card's number as text for a caption, a label or speech.
 * @param {number} card
 * @param {boolean} [judged] If true, return a plain numeral whatever the setting.
 */
export const numberText = (card, judged = false) =>
  formatter && card > 0 && !judged ? formatter.say(card) : `${card}`;

/**
 * Return a card's label for screen readers, such as "Card 47."
 * @param {number} card
 * @param {boolean} [judged]
 */
export const cardLabel = (card, judged) => t("eeek.card", { number: numberText(card, judged) });

/** Create the element that shows the number in a card's corner. It is empty on a face-down card. */
export function createNumber() {
  const node = h("b", { class: "eeek-number", hidden: true });
  let shown = "";

  /** @param {number} card @param {boolean} judged */
  function set(card, judged) {
    if (shown === `${card} ${judged}`) return;
    shown = `${card} ${judged}`;
    const written = card > 0 && !judged && formatter?.write(card);
    fill(node, written || (card > 0 && `${card}`));
    patch(node, { hidden: !card, "data-written": Boolean(written) });
    patch(node, { "data-underlined": !written && needsUnderline(card) });
  }

  return { node, set };
}
