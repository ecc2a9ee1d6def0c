// Gives distinct aliases to players who have the same name, because captions and speech show no
// avatar to tell them apart.

import { language, t } from "../core/i18n.js";
import { nameOf } from "./badge.js";

/**
 * Returns whether two names sound the same, ignoring case, accents and punctuation.
 * @param {string} one @param {string} other
 */
const alike = (one, other) =>
  one.localeCompare(other, language(), { sensitivity: "base", ignorePunctuation: true }) === 0;

/**
 * Returns the players, adding an `alias` to those with duplicate names: "Sam (Fox)" and "Sam
 * (Owl)", or "Pip 2".
 * @template {import("./badge.js").Looks} Player
 * @param {readonly Player[]} players @returns {Player[]}
 */
export function tellApart(players) {
  const names = players.map(nameOf);
  const pictured = players.map(({ name, face }, at) => {
    const shared = names.some((other, index) => index !== at && alike(other, names[at]));
    return name && shared ? t("namesake", { name, picture: t(`face.${face}`) }) : names[at];
  });
  return players.map((player, at) => {
    const before = pictured.slice(0, at).filter((other) => alike(other, pictured[at])).length;
    const alias = before ? `${pictured[at]} ${before + 1}` : pictured[at];
    return alias === names[at] ? player : { ...player, alias };
  });
}
