// Draws the front and the back of a tile from the current deck.

import { art, icon } from "../../core/art.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { deck } from "../../decks/in-play.js";
import { ANIMALS } from "../../generated/animals.js";

/**
 * @import {Dice, GameAction, GameEvent, View} from "../../generated/specific.js"
 * @typedef {import("../../board/game.js").Frame<View, GameEvent, Extract<GameAction, {seat: number}>>} Frame
 */

export const QUESTION = "?";

/** @param {string} tile */
export const tileName = (tile) =>
  tile === QUESTION ? t("specific.question") : deck.tileName(tile);

/**
 * Return the `aria-label` and `lang` attributes that name a tile in the deck's language.
 * @param {string} tile
 */
export const tileLabel = (tile) => ({
  "aria-label": tileName(tile),
  lang: (tile !== QUESTION && deck.language) || null,
});

/** @param {string} tile */
export const front = (tile) =>
  h(
    "span",
    { class: "specific-tile" },
    tile === QUESTION ? art("pieces/question") : deck.tileArt(tile),
  );

/**
 * Create a tile's back, with a symbol for each die. Each symbol whose die was rolled gets a tick
 * if it matches the die, or else a cross.
 * @param {string} tile
 * @param {Dice | null} [dice]
 */
export function back(tile, dice) {
  const symbols = deck.dice.map((die) => {
    const face = ANIMALS[tile][die];
    const fits = dice?.[die] ? dice[die] === face : null;
    const mark = fits !== null && icon(fits ? "check" : "cross");
    return h("span", { "data-fits": `${fits}` }, deck.faceArt(face), mark);
  });
  return h(
    "span",
    { class: "specific-tile specific-tile-back", "data-dice": symbols.length },
    symbols,
  );
}
