// The animal deck, which is the default and matches the boxed game of Specific.

import { art } from "../core/art.js";
import { capital, has, list, t, word } from "../core/i18n.js";
import { layOut, misfit, rolledFaces } from "./parts/places.js";

/**
 * Return a face's part of the question. Some faces have their own, stricter wording: a crocodile
 * also lives on land, but is a wrong answer.
 * @param {string} face
 */
const asked = (face) => t(`trait.${face}.${has(`trait.${face}.asks`) ? "asks" : "does"}`);

/** @type {import("./parts/deck.js").Deck} */
export const animals = {
  id: "animals",
  language: "",
  title: () => t("deck.animals"),
  cover: () => art("animals/tiger"),
  ...layOut(3),

  dieName: (die) => t(`die.${die}`),
  faceName: (face) => t(`trait.${face}`),
  tileName: (tile) => capital(t(`animal.${tile}`)),
  faceWord: (face) => word(`trait.${face}`),
  tileWord: (tile) => word(`animal.${tile}`),

  dieArt: (die) => art(`symbols/die-${die}`),
  faceArt: (face) => art(`symbols/${/^\d/.test(face) ? `legs-${face.replace("+", "")}` : face}`),
  tileArt: (tile) => art(`animals/${tile}`),

  riddle: (dice) => t("specific.who", { does: list(rolledFaces(dice).map(asked)) }),
  lesson(tile, dice) {
    const wrong = misfit(tile, dice);
    if (!wrong) return "";
    const [does, wanted] = [t(`trait.${wrong.has}.does`), animals.faceWord(wrong.wanted)];
    return t("specific.lesson", { animal: animals.tileWord(tile), does, wanted });
  },
  note: (tile) => t(`book.fact.${tile}`),
};
