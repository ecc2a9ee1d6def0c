import { art, artUrl } from "../core/art.js";
import { h, patch } from "../core/dom.js";
import { isolate, t } from "../core/i18n.js";

/** @typedef {{face: string, colour: string, name?: string, alias?: string, level?: string | null}} Looks */

/** A player's name, or their picture's. Show it in a <bdi>. @param {Looks} player */
export const nameOf = ({ alias, name, level, face }) =>
  alias || name || t(level ? `bot.${level}` : `face.${face}`);

/** The same, to go inside a sentence. @param {Looks} player */
export const named = (player) => isolate(nameOf(player));

/** @param {Looks} player */
const faceOf = ({ level, face }) => `faces/${level ? `bot-${level}` : face}`;

/** A player's picture on a disc of their colour, 1em across. @param {Looks} player */
export const avatar = (player) =>
  h("span", { class: "avatar", "data-colour": player.colour }, art(faceOf(player)));

/** @param {Element} node An avatar. @param {Looks} player */
export function patchAvatar(node, player) {
  patch(node, { "data-colour": player.colour });
  patch(node.children[0], { src: artUrl(faceOf(player)) });
}

/** Picture and name together. @param {Looks} player */
export const badge = (player) =>
  h("span", { class: "badge" }, avatar(player), h("bdi", {}, nameOf(player)));
