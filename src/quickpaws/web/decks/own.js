// A teacher's own deck.

import { h, loadStyles } from "../core/dom.js";
import { inLanguage, t } from "../core/i18n.js";
import { DICE } from "../generated/animals.js";
import { PLACES } from "../generated/decks.js";
import { facesOf, misfit, placeOfFace, rolledFaces } from "./places.js";

/**
 * @import {Deck, DieName} from "./deck.js"
 * @import {DeckData, Label} from "../generated/deck-data.js"
 */

export const ownStyles = () => loadStyles("decks/own.css");

/** @param {Label} label */
export function labelArt({ word = "", emoji = "", picture = "" }, language = "") {
  const shown = picture && h("img", { src: picture, alt: "", draggable: "false" });
  return h("span", { class: "art label", lang: language || null }, shown || emoji, word);
}

/** @param {DeckData} data @param {string} id @returns {Deck} */
export function ownDeck({ title, language, dice, tiles }, id) {
  const tileLabel = (/** @type {string} */ tile) =>
    tiles[/** @type {readonly string[]} */ (PLACES).indexOf(tile)];
  const faceLabel = (/** @type {string} */ face) => {
    const { die, at } = placeOfFace(face);
    return dice[die].faces[at];
  };
  const dieName = (/** @type {DieName} */ die) =>
    dice[DICE.indexOf(die)].name || t("deck.die", { number: DICE.indexOf(die) + 1 });

  // What has only a picture is named by its place.
  /** @param {string} face */
  function faceName(face) {
    const [{ word, emoji }, { die, at }] = [faceLabel(face), placeOfFace(face)];
    return word || emoji || `${dieName(DICE[die])} ${at + 1}`;
  }
  /** @param {string} tile */
  function tileName(tile) {
    const { word, emoji } = tileLabel(tile);
    return word || emoji || facesOf(tile).map(faceName).join(" / ");
  }
  const faceWord = (/** @type {string} */ face) => inLanguage(faceName(face), language);
  const tileWord = (/** @type {string} */ tile) => inLanguage(tileName(tile), language);

  return {
    id,
    language,
    title: () => title || t("deck.untitled"),
    cover: () => labelArt(tiles[0], language),
    dieName,
    faceName,
    tileName,
    faceWord,
    tileWord,
    dieArt: (die) => labelArt({ word: dieName(die) }, language),
    faceArt: (face) => labelArt(faceLabel(face), language),
    tileArt: (tile) => labelArt(tileLabel(tile), language),
    riddle: (rolled) => t("deck.riddle", { faces: rolledFaces(rolled).map(faceWord).join(", ") }),
    lesson(tile, rolled) {
      const wrong = misfit(tile, rolled);
      if (!wrong) return "";
      const [has, face] = [wrong.has, wrong.wanted].map(faceWord);
      return t("deck.lesson", { tile: tileWord(tile), has, face });
    },
    note: (tile) => inLanguage(tileLabel(tile).note ?? "", language),
  };
}
