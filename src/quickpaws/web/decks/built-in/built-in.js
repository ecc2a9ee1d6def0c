// Builds a Deck from a design, for every built-in deck but the animals. Their translation keys have
// the form DECK.DIE.FACE, such as "shapes.colour.red", and are in lang/CODE/on-demand/DECK.json.

import { capital, t } from "../../core/i18n.js";
import { DICE } from "../../generated/animals.js";
import { coverOf } from "../parts/cover.js";
import { facesOf, layOut, misfit, placeOfFace, rolledFaces } from "../parts/places.js";

/**
 * @import {Deck} from "../parts/deck.js"
 *
 * @typedef {object} Design The definition of a built-in deck. A `tile` argument is a list of
 *   indexes: the tile's face on each die and then, with one die or two, its position in its group.
 * @property {string} id
 * @property {Record<string, readonly (string | number)[]>} dice The translation key of each die,
 *   mapped to the keys or numbers of its three faces.
 * @property {number[]} [groups] The number of tiles for each combination of faces, if some repeat.
 * @property {(tile: number[]) => string} name
 * @property {boolean} [keepsCase] Whether a name that stands alone keeps its small first letter.
 * @property {(tile: number[]) => ReturnType<Deck["tileWord"]>} [word] Returns the tile's name for
 *   use in a sentence. The default is `name`.
 * @property {(tile: number[]) => string} note
 * @property {(tile: number[]) => string} [subject] Returns the tile's name for the sentence that
 *   explains a wrong pick.
 * @property {(faces: (number | null)[]) => string} [riddle] Returns the question for a roll, given
 *   each die's face, or null for a die that was not rolled. If it returns "", the faces are listed.
 * @property {(tile: number[], die: number, wanted: number) => string} [lesson] Returns the sentence
 *   that explains a wrong pick. The default is the phrase DECK.lesson.DIE.
 * @property {(die: number) => HTMLElement} dieArt
 * @property {(die: number, at: number) => HTMLElement} faceArt
 * @property {(tile: number[]) => HTMLElement} tileArt
 */

/** @param {Design} design @returns {Deck} */
export function builtIn({ id, dice, name, subject = name, ...design }) {
  const keys = Object.keys(dice);
  const layout = layOut(keys.length, design.groups);
  /** @param {string} tile */
  function placesOf(tile) {
    const faces = facesOf(tile).map((face) => placeOfFace(face).at);
    return keys.length === 3 ? faces : [...faces.slice(0, keys.length), layout.nth(tile)];
  }
  /** @param {string} face */
  function faceKey(face) {
    const { die, at } = placeOfFace(face);
    return { die: keys[die], key: dice[keys[die]][at] };
  }
  /** @param {string} face */
  function faceName(face) {
    const { die, key } = faceKey(face);
    if (typeof key === "number") return t(`${id}.${die}.face`, { number: key, count: key });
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
    cover: () => coverOf(id),
    ...layout,
    dieName: (die) => t(`${id}.${keys[DICE.indexOf(die)]}`),
    faceName,
    tileName: (tile) => (design.keepsCase ? String : capital)(name(placesOf(tile))),
    faceWord: faceName,
    tileWord: (tile) => (design.word ?? name)(placesOf(tile)),
    dieArt: (die) => design.dieArt(DICE.indexOf(die)),
    faceArt: (face) => design.faceArt(placeOfFace(face).die, placeOfFace(face).at),
    tileArt: (tile) => design.tileArt(placesOf(tile)),
    riddle(rolled) {
      const faces = layout.dice.map((die) => rolled[die]);
      const asked = design.riddle?.(faces.map((face) => (face ? placeOfFace(face).at : null)));
      return asked || t("deck.riddle", { faces: rolledFaces(rolled).map(faceName).join(", ") });
    },
    lesson(tile, rolled) {
      const wrong = misfit(tile, rolled);
      if (!wrong) return "";
      const { die, at } = placeOfFace(wrong.wanted);
      if (design.lesson) return design.lesson(placesOf(tile), die, at);
      const [has, face] = [wrong.has, wrong.wanted].map(inLesson);
      const values = { tile: subject(placesOf(tile)), has, face };
      return t(`${id}.lesson.${keys[die]}`, values);
    },
    note: (tile) => design.note(placesOf(tile)),
  };
}
