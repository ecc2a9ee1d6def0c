// An elephant card, 1em wide. A face-down card has no trace of its number in the DOM.

import { art, artUrl } from "../../../core/art.js";
import { h, patch } from "../../../core/dom.js";
import { list, t } from "../../../core/i18n.js";
import { prefs } from "../../../core/prefs.js";
import { numberOn } from "../numbers/range.js";
import { createNumber } from "./number.js";

/**
 * @import {GameAction, GameEvent, View} from "../../../generated/eeek.js"
 * @import {Pictures} from "../../../board/pictures.js"
 * @typedef {import("../../../board/game.js").Frame<View, GameEvent, Extract<GameAction, {seat: number}>>} Frame
 */

export const FACE_DOWN = 0;
export const SIDE = 6;

/** Create a card that is face down until it is `set`. @param {Pictures} pictures */
export function createCard(pictures) {
  const picture = art("pieces/card-back");
  const number = createNumber();
  const node = h("span", { class: "eeek-card" }, picture, number.node);

  /**
   * Show a card. With `judged` false, its number is written in the table's chosen form, such as a
   * sum for the players to work out, instead of as a numeral.
   * @param {number} card @param {number} highest The view's `highest`. @param {boolean} [judged]
   */
  function set(card, highest, judged = true) {
    patch(picture, { src: pictures.get(card)?.url ?? artUrl("pieces/card-back") });
    number.set(numberOn(card, highest), highest, judged);
  }

  return { node, picture, set };
}

/**
 * Return the element of a card that never changes.
 * @param {Pictures} pictures @param {number} card @param {number} highest
 */
export function drawCard(pictures, card, highest) {
  const { node, set } = createCard(pictures);
  set(card, highest);
  return node;
}

/**
 * Return a sentence that lists everything pictured on a card, including decoys. The result is empty
 * unless the `describe` preference is on.
 * @param {number} card
 * @param {Pictures} pictures
 */
export function description(card, pictures) {
  const things = prefs.describe ? pictures.get(card)?.things : undefined;
  return things ? t("eeek.things", { things: list(things.map((one) => t(`thing.${one}`))) }) : "";
}
