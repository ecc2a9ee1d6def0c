import { art } from "../core/art.js";
import { h } from "../core/dom.js";
import { has, isolate, t, word } from "../core/i18n.js";
import { avatar } from "../ui/badge.js";

/** @import {Looks} from "../ui/badge.js" */

/**
 * Such as "Red Fox": a class has more pupils than there are faces. Where the colour must agree
 * with the animal, a language adds keys such as "face.frog.coloured": "Grenouille {colour.f}".
 * @param {Looks} pupil
 */
export function pictureName({ face, colour }) {
  const own = `face.${face}.coloured`;
  const words = { face: word(`face.${face}`), colour: word(`colour.${colour}`) };
  return t(has(own) ? own : "class.picture-name", words);
}

/** @param {Looks} pupil */
export const pupilName = (pupil) => pupil.name || pictureName(pupil);

/** The same, to go inside a sentence. @param {Looks} pupil */
export const pupilNamed = (pupil) => isolate(pupilName(pupil));

/** @param {Looks} pupil */
export const pupilBadge = (pupil) =>
  h("span", { class: "badge" }, avatar(pupil), h("bdi", { class: "class-name" }, pupilName(pupil)));

/** @param {number} count */
export const starCount = (count) =>
  h(
    "span",
    { class: "class-stars", role: "img", "aria-label": t("round.stars", { count }) },
    art("icons/star"),
    String(count),
  );
