// Formats a card's number for display and speech. These functions take the number that the card
// bears, which `numberOn` gives, and never its id.

import { fill, h, patch } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { MOST_DOTS, pairedDots } from "../numbers/dots.js";

/**
 * The functions that format numbers in the table's chosen form, or null for plain numerals.
 * @type {{say(number: number): string, write(number: number): HTMLElement} | null}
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
    say: (/** @type {number} */ number) => writing.sayNumber(number, { numbers, numbers_language }),
    write: (/** @type {number} */ number) =>
      writing.writeNumber(number, { numbers, numbers_language }),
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
 * @param {number} number
 * @param {boolean} [judged] If true, return a plain numeral whatever the setting.
 */
export const numberText = (number, judged = false) =>
  formatter && number > 0 && !judged ? formatter.say(number) : `${number}`;

/** Return whether players have to work out a card's number, from words or a sum for example. */
export const isPuzzle = () => formatter !== null;

/**
 * Return a card's label for screen readers, such as "Card 47."
 * @param {number} number
 * @param {boolean} [judged]
 */
export const cardLabel = (number, judged) => t("eeek.card", { number: numberText(number, judged) });

/** Create the element that shows the number in a card's corner. It is empty on a face-down card. */
export function createNumber() {
  const node = h("b", { class: "eeek-number", hidden: true });
  let shown = "";

  /** @param {number} number @param {number} highest @param {boolean} judged */
  function set(number, highest, judged) {
    if (shown === `${number} ${highest} ${judged}`) return;
    shown = `${number} ${highest} ${judged}`;
    const written = number > 0 && !judged && formatter?.write(number);
    // Dots would give away a number that has to be worked out, so they appear with its numeral.
    const dotted = number > 0 && !written && highest <= MOST_DOTS;
    fill(node, written || (number > 0 && `${number}`), dotted && pairedDots(number));
    patch(node, { hidden: !number, "data-written": Boolean(written) });
    patch(node, { "data-dotted": dotted && (number > 10 ? "two" : "one") });
    patch(node, { "data-underlined": !written && needsUnderline(number) });
  }

  return { node, set };
}
