// Two players may have one name. A caption or a voice has no picture to tell them apart by.

import { language, t } from "../core/i18n.js";
import { nameOf } from "./badge.js";

/** Whether two names sound alike: capitals, accents and punctuation are not heard. @param {string} one @param {string} other */
const alike = (one, other) =>
  one.localeCompare(other, language(), { sensitivity: "base", ignorePunctuation: true }) === 0;

/**
 * Give an `alias` where one is needed: "Sam (Fox)" and "Sam (Owl)", or "Easy Bot 2".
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
