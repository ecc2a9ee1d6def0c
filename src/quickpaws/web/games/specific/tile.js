// An animal's tile, front and back.

import { art, icon } from "../../core/art.js";
import { h } from "../../core/dom.js";
import { capital, t } from "../../core/i18n.js";
import { ANIMALS, DICE } from "../../generated/animals.js";

/**
 * @import {Dice, GameAction, GameEvent, View} from "../../generated/specific.js"
 * @typedef {import("../game.js").Frame<View, GameEvent, Extract<GameAction, {seat: number}>>} Frame
 */

export const QUESTION = "?";

/** @param {string} face Such as "6+" or "water". */
export const symbolOf = (face) =>
  `symbols/${/^\d/.test(face) ? `legs-${face.replace("+", "")}` : face}`;

/** @param {string} tile */
export const tileName = (tile) =>
  tile === QUESTION ? t("specific.question") : capital(t(`animal.${tile}`));

/** @param {string} tile */
export const front = (tile) =>
  h("span", { class: "tile" }, art(tile === QUESTION ? "pieces/question" : `animals/${tile}`));

/** The three symbols, each ticked or crossed if its die was rolled. @param {string} tile @param {Dice | null} [dice] */
export function back(tile, dice) {
  const symbols = DICE.map((die) => {
    const face = ANIMALS[tile][die];
    const fits = dice?.[die] ? dice[die] === face : null;
    const mark = fits !== null && icon(fits ? "check" : "cross");
    return h("span", { "data-fits": `${fits}` }, art(symbolOf(face)), mark);
  });
  return h("span", { class: "tile tile-back" }, symbols);
}
