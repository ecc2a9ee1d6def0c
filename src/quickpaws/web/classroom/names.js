// Names, badges and star counts for displaying pupils.

import { art } from "../core/art.js";
import { h } from "../core/dom.js";
import { has, isolate, t, word } from "../core/i18n.js";
import { avatar } from "../ui/badge.js";
import { showName } from "../ui/long-names.js";

/** @import {Looks} from "../ui/badge.js" */

/**
 * Name a pupil after the colour and animal of their avatar, such as "Red Fox". The colour is needed
 * because a class has more pupils than there are animals. A language in which the colour must agree
 * with the animal adds keys such as "face.frog.coloured": "Grenouille {colour.f}".
 * @param {Looks} pupil
 */
export function pictureName({ face, colour }) {
  const own = `face.${face}.coloured`;
  const words = { face: word(`face.${face}`), colour: word(`colour.${colour}`) };
  return t(has(own) ? own : "class.picture-name", words);
}

/** @param {Looks} pupil */
export const pupilName = (pupil) => pupil.name || pictureName(pupil);

/**
 * Return a pupil's name with bidirectional isolation, for use inside a sentence.
 * @param {Looks} pupil
 */
export const isolatedPupilName = (pupil) => isolate(pupilName(pupil));

/**
 * Write a pupil's name into a <bdi>, so that it differs from the others' even when it is cut short.
 * @param {HTMLElement} node @param {Looks} pupil @param {readonly Looks[]} pupils
 */
export function showPupilName(node, pupil, pupils) {
  const names = pupil.name ? pupils.map(({ name }) => name ?? "") : [];
  showName(node, pupilName(pupil), names);
}

/** @param {Looks} pupil @param {readonly Looks[]} beside The pupils who are shown with this one. */
export function pupilBadge(pupil, beside = []) {
  return h("span", { class: "badge" }, avatar(pupil), pupilLabel(pupil, beside));
}

/** @param {Looks} pupil @param {readonly Looks[]} beside */
export function pupilLabel(pupil, beside) {
  const name = h("bdi", { class: "class-name" });
  showPupilName(name, pupil, beside);
  return name;
}

/** @param {number} count */
export const starCount = (count) =>
  h(
    "span",
    { class: "class-stars", role: "img", "aria-label": t("round.stars", { count }) },
    art("icons/star"),
    String(count),
  );
