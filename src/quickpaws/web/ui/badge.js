// A player's display name and avatar.

import { art, artUrl } from "../core/art.js";
import { h, patch } from "../core/dom.js";
import { isolate, t } from "../core/i18n.js";
import { expressionUrl } from "./expressions.js";
import { showName } from "./long-names.js";

/** @typedef {{face: string, colour: string, name?: string, alias?: string, level?: string | null}} Looks */

/**
 * Returns a player's display name, which defaults to the name of their bot level or avatar. Show
 * the name in a <bdi>, since it may be right-to-left.
 * @param {Looks} player
 */
export const nameOf = ({ alias, name, level, face }) =>
  alias || name || t(level ? `bot.${level}` : `face.${face}`);

/**
 * Returns a player's display name in bidi isolates, for use inside a sentence.
 * @param {Looks} player
 */
export const named = (player) => isolate(nameOf(player));

/** @param {Looks} player */
const faceOf = ({ level, face }) => `faces/${level ? `bot-${level}` : face}`;

/** @type {Record<string, string>} */
let hats = {};

/** @param {Record<string, string>} urls The picture of the hat for each colour, if it has one. */
export function setHats(urls) {
  hats = urls;
}

/** @param {Looks} player */
const hatOf = ({ level, colour }) => (level ? undefined : hats[colour]);

/** @param {string} src */
const hat = (src) => h("img", { class: "avatar-hat", src, alt: "", draggable: "false" });

/**
 * Creates a player's avatar: their picture on a disc of their colour, 1em wide.
 * @param {Looks} player
 */
export function avatar(player) {
  const url = hatOf(player);
  const picture = [art(faceOf(player)), url && hat(url)];
  return h("span", { class: "avatar", "data-colour": player.colour, "data-hat": !!url }, picture);
}

/** @param {Element} node An element created by `avatar`. @param {Looks} player */
export function patchAvatar(node, player) {
  const [url, worn] = [hatOf(player), node.querySelector(".avatar-hat")];
  if (!url) worn?.remove();
  else if (worn) patch(worn, { src: url });
  else node.append(hat(url));
  patch(node, { "data-colour": player.colour, "data-hat": !!url });
  patch(node.children[0], { src: artUrl(faceOf(player)) });
}

/**
 * Gives an avatar's face an expression, and returns the avatar.
 * @template {Element} Avatar
 * @param {Avatar} node An element created by `avatar`. @param {Looks} player
 * @param {import("./expressions.js").Expression} expression
 */
export function express(node, player, expression) {
  patch(node.children[0], { src: expressionUrl(faceOf(player), expression) });
  patch(node, { "data-expression": expression });
  return node;
}

/**
 * Creates an element with a player's avatar and name.
 * @param {Looks} player @param {readonly Looks[]} beside The players who are listed with this one.
 */
export function badge(player, beside = []) {
  const name = h("bdi");
  showName(name, nameOf(player), beside.map(nameOf));
  return h("span", { class: "badge" }, avatar(player), name);
}
