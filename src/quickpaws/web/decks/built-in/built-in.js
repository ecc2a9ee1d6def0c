// Builds a Deck from a design, for the shapes, sums and fractions decks. Their translation keys
// have the form DECK.DIE.FACE, such as "shapes.colour.red".

import { capital, t } from "../../core/i18n.js";
import { DICE } from "../../generated/animals.js";
import { facesOf, misfit, placeOfFace, rolledFaces } from "../parts/places.js";

/**
 * @import {Deck} from "../parts/deck.js"
 *
 * @typedef {object} Design The definition of a built-in deck. A `tile` argument is three indexes,
 *   each from 0 to 2: the tile's face on each die.
 * @property {string} id
 * @property {Record<string, readonly (string | number)[]>} dice The translation key of each die,
 *   mapped to the keys or numbers of its three faces.
 * @property {number[]} cover
 * @property {(tile: number[]) => string} name
 * @property {(tile: number[]) => string} note
 * @property {(tile: number[]) => string} [subject] Returns the tile's name for the sentence that
 *   explains a wrong pick.
 * @property {(tile: number[]) => string} [riddle] Returns the question to ask when all three dice
 *   are rolled. The default lists the faces.
 * @property {(die: number) => HTMLElement} dieArt
 * @property {(die: number, at: number) => HTMLElement} faceArt
 * @property {(tile: number[]) => HTMLElement} tileArt
 */

/** @param {string} tile */
const placesOf = (tile) => facesOf(tile).map((face) => placeOfFace(face).at);

/** @param {Design} design @returns {Deck} */
export function builtIn({ id, dice, name, subject = name, ...design }) {
  const keys = Object.keys(dice);
  /** @param {string} face */
  function faceKey(face) {
    const { die, at } = placeOfFace(face);
    return { die: keys[die], key: dice[keys[die]][at] };
  }
  /** @param {string} face */
  function faceName(face) {
    const { die, key } = faceKey(face);
    if (typeof key === "number") return t(`${id}.${die}.face`, { number: key });
    return t(`${id}.${die}.${key}`);
  }
  /**
   * Returns a face's name for the sentence that explains a wrong pick. A numeric face is returned
   * as a bare number, because that sentence supplies the words round it.
   * @param {string} face
   */
  function inLesson(face) {
    const { key } = faceKey(face);
    return typeof key === "number" ? key : faceName(face);
  }

  return {
    id,
    language: "",
    title: () => t(`deck.${id}`),
    cover: () => design.tileArt(design.cover),
    dieName: (die) => t(`${id}.${keys[DICE.indexOf(die)]}`),
    faceName,
    tileName: (tile) => capital(name(placesOf(tile))),
    faceWord: faceName,
    tileWord: (tile) => name(placesOf(tile)),
    dieArt: (die) => design.dieArt(DICE.indexOf(die)),
    faceArt: (face) => design.faceArt(placeOfFace(face).die, placeOfFace(face).at),
    tileArt: (tile) => design.tileArt(placesOf(tile)),
    riddle(rolled) {
      const faces = rolledFaces(rolled);
      const whole =
        faces.length === 3 && design.riddle?.(faces.map((face) => placeOfFace(face).at));
      return whole || t("deck.riddle", { faces: faces.map(faceName).join(", ") });
    },
    lesson(tile, rolled) {
      const wrong = misfit(tile, rolled);
      if (!wrong) return "";
      const [has, face] = [wrong.has, wrong.wanted].map(inLesson);
      const values = { tile: subject(placesOf(tile)), has, face };
      return t(`${id}.lesson.${faceKey(wrong.has).die}`, values);
    },
    note: (tile) => design.note(placesOf(tile)),
  };
}
