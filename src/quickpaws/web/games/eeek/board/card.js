// An elephant card, 1em across. Face down, it holds no trace of its number.

import { art, artUrl } from "../../../core/art.js";
import { h, patch } from "../../../core/dom.js";
import { list, t } from "../../../core/i18n.js";
import { prefs } from "../../../core/prefs.js";
import { createNumber } from "./number.js";

/**
 * @import {GameAction, GameEvent, View} from "../../../generated/eeek.js"
 * @import {Pictures} from "../../../board/pictures.js"
 * @typedef {import("../../../board/game.js").Frame<View, GameEvent, Extract<GameAction, {seat: number}>>} Frame
 */

export const FACE_DOWN = 0;
export const SIDE = 6;

/** @param {Pictures} pictures */
export function createCard(pictures, first = FACE_DOWN) {
  const picture = art("pieces/card-back");
  const number = createNumber();
  const node = h("span", { class: "eeek-card" }, picture, number.node);

  /** @param {number} card @param {boolean} [judged] False while its number is still to be worked out. */
  function set(card, judged = true) {
    patch(picture, { src: pictures.get(card)?.url ?? artUrl("pieces/card-back") });
    number.set(card, judged);
  }

  set(first);
  return { node, picture, set };
}

/** All that is on a card, decoys included, for those who asked. @param {number} card @param {Pictures} pictures */
export function description(card, pictures) {
  const things = prefs.describe ? pictures.get(card)?.things : undefined;
  return things ? t("eeek.things", { things: list(things.map((one) => t(`thing.${one}`))) }) : "";
}
