// The number line, with the numbers that match the die lit. It takes numbers, never cards.

import { fill, h, patch, whenChanged } from "../../../core/dom.js";
import { MOST_DOTS, pairedDots } from "./dots.js";

/**
 * @typedef {import("../../../generated/eeek.js").Dice["category"]} Category
 * @typedef {object} Marks
 * @property {number} highest 10, 20 or 100.
 * @property {Category} [category] Without it, nothing is lit.
 * @property {number} [toBeat] The number that "higher" and "lower" compare with.
 * @property {number} [landed] A number to ring, such as that of the card being judged.
 */

/** @param {Category | undefined} category */
export const compares = (category) => category === "higher" || category === "lower";

/**
 * Return whether `number` matches the die. An equal number is neither higher nor lower.
 * @param {number} number @param {Category | undefined} category @param {number} [toBeat]
 */
export function isWanted(number, category, toBeat = 0) {
  if (compares(category)) return category === "higher" ? number > toBeat : number < toBeat;
  return category === (number % 2 ? "odd" : "even");
}

/**
 * Create a decorative number line, which fills its parent's width. Up to 20 it has a place for each
 * number, under a stack of that many dots. The CSS variable `--stack` sets the stacks' height.
 */
export function createLine() {
  const node = h("div", { class: "numbers-line", "aria-hidden": true });
  /** @type {HTMLElement[]} */
  let places = [];

  /** @param {Marks} marks */
  function showEach({ highest, category, toBeat, landed }) {
    if (places.length !== highest) {
      places = Array.from({ length: highest }, (_, index) =>
        h("span", {}, pairedDots(index + 1, highest / 2), h("b", {}, `${index + 1}`)),
      );
      fill(node, places);
    }
    places.forEach((place, index) => {
      patch(place, {
        "data-wanted": isWanted(index + 1, category, toBeat),
        "data-pin": compares(category) && index + 1 === toBeat,
        "data-landed": index + 1 === landed,
      });
    });
  }

  /** Show the last digits of odd or even numbers. @param {Marks} marks */
  function showEndings({ category, landed = Number.NaN }) {
    const ending = (/** @type {number} */ digit) => {
      const marks = {
        "data-wanted": isWanted(digit, category),
        "data-landed": landed % 10 === digit,
      };
      return h("span", marks, h("b", {}, `${digit}`));
    };
    fill(node, [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map(ending));
  }

  /** Show the stretches below and above the number to beat. @param {Marks} marks */
  function showStretches({ highest, category, toBeat = highest / 2, landed }) {
    /** @param {number} from @param {number} to */
    function stretch(from, to) {
      const part = h("i", { "data-wanted": from <= to && isWanted(from, category, toBeat) });
      part.style.flexGrow = `${to - from + 1}`;
      if (landed && landed >= from && landed <= to) {
        part.toggleAttribute("data-landed", true);
        part.style.setProperty("--at", `${(100 * (landed - from + 0.5)) / (to - from + 1)}%`);
      }
      return part;
    }
    const marks = { "data-pin": true, "data-landed": landed === toBeat };
    const pin = category && h("span", marks, h("b", {}, `${toBeat}`));
    fill(node, "1", stretch(1, toBeat - 1), pin, stretch(toBeat + 1, highest), `${highest}`);
  }

  const show = whenChanged((/** @type {Marks} */ marks) => {
    const { highest, category } = marks;
    const parity = category === "odd" || category === "even";
    const form = highest <= MOST_DOTS ? "each" : parity ? "endings" : "stretches";
    patch(node, { "data-form": form, "data-highest": highest });
    if (form === "each") return showEach(marks);
    places = [];
    (parity ? showEndings : showStretches)(marks);
  });

  return { node, show };
}
