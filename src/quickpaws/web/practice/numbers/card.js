// An elephant card for practice, 1em wide. Its number is larger than in a game, so it juts out.

import { art } from "../../core/art.js";
import { fill, h, patch } from "../../core/dom.js";
import { anyOf } from "../../core/random.js";
import { MOST_DOTS, pairedDots } from "../../games/eeek/numbers/dots.js";

const ELEPHANTS = Array.from({ length: 100 }, (_, index) => index + 1);

/**
 * Draw a number as a numeral, with its dots in the ranges that have them.
 * @param {number} number @param {number} highest
 * @param {boolean} [ending] Whether to mark the last digit.
 */
export function numeral(number, highest, ending = false) {
  const text = `${number}`;
  const digits = ending ? [text.slice(0, -1), h("mark", {}, text.slice(-1))] : text;
  const dots = highest <= MOST_DOTS && pairedDots(number);
  return h("span", { class: "practice-numeral" }, h("b", {}, digits), dots);
}

export function createCard() {
  const node = h("span", { class: "practice-card", role: "img" });
  const framed = (/** @type {HTMLElement} */ picture) => h("span", { class: "eeek-card" }, picture);
  const hide = () => {
    patch(node, { "aria-hidden": true });
    fill(node, framed(art("pieces/card-back")));
  };
  hide();

  return {
    node,
    hide,
    /**
     * Start loading an elephant, and return a function that turns the card up with it. The elephant
     * is random, so that it cannot be remembered in place of the number.
     */
    prepare() {
      const elephant = art(`elephants/${anyOf(ELEPHANTS)}`);
      /** @param {HTMLElement} number @param {string} label */
      return (number, label) => {
        patch(node, { "aria-hidden": null, "aria-label": label });
        fill(node, framed(elephant), h("span", { class: "practice-corner" }, number));
      };
    },
  };
}
