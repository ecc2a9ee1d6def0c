// A player's own mistake, which stays on show until they have given a tile back for it.

import { icon } from "../../core/art.js";
import { h } from "../../core/dom.js";
import { deck } from "../../decks/in-play.js";
import { misfit } from "../../decks/parts/places.js";
import { front, QUESTION } from "./tile.js";

/**
 * @import {Dice, Touched} from "../../generated/specific.js"
 * @import {Frame} from "./tile.js"
 */

/**
 * Return the mistakes of this board's players that are still on show, oldest first. A mistake that
 * costs no tile stays until the next roll, or on a shared board until the race ends.
 * @param {Frame} frame
 */
export function ownMistakes({ mistakes, mine, view }) {
  if (!view.dice || view.phase === "over") return [];
  const showsFree = mine.length === 1 || view.phase === "race";
  return /** @type {Touched[]} */ (mistakes).filter(
    ({ seat, owes }) => mine.includes(seat) && (owes ? view.owing.includes(seat) : showsFree),
  );
}

/**
 * Draw the symbol of `tile` that does not fit, beside the die's symbol. Return null if it fits.
 * @param {string | null} tile
 * @param {Dice | null} dice
 */
export function comparison(tile, dice) {
  const wrong = tile && dice && misfit(tile, dice);
  if (!wrong) return null;
  return h(
    "span",
    { class: "specific-comparison", "aria-hidden": true },
    h("span", { "data-has": wrong.has }, deck.faceArt(wrong.has), icon("cross")),
    h("span", { "data-wanted": wrong.wanted }, deck.faceArt(wrong.wanted), icon("dice")),
  );
}

/**
 * Draw what was touched, and why it was wrong. The caption says the same in words.
 * @param {Touched} mistake
 * @param {Dice | null} dice
 */
export const mistakeCard = ({ outcome, tile }, dice) =>
  h(
    "span",
    { class: "specific-mistake", "aria-hidden": true },
    outcome === "no-pick" ? icon("clock") : front(tile ?? QUESTION),
    comparison(tile, dice) ?? icon("cross"),
  );
