// Builds a Deck from the data of a custom deck, such as one that a teacher made.

import { patch } from "../core/dom.js";
import { inLanguage, t } from "../core/i18n.js";
import { DICE } from "../generated/animals.js";
import { blankDie, figure, INK, image } from "./parts/figure.js";
import { fitted, loadFontFor, SMALLEST_LEGIBLE } from "./parts/fitting.js";
import { facesOf, layOut, misfit, placeOfFace, rolledFaces } from "./parts/places.js";

/**
 * @import {Deck, DieName} from "./parts/deck.js"
 * @import {DeckData, Label} from "../generated/deck-data.js"
 */

const WHOLE = { width: 186, height: 176 };
// The boxes of an emoji and of the word below it. A long word takes some of the emoji's room.
const CAPTIONED = {
  short: {
    above: { width: 186, height: 130, y: 72, largest: 108 },
    below: { width: 190, height: 62, y: 166, largest: 46 },
  },
  long: {
    above: { width: 186, height: 102, y: 56, largest: 86 },
    below: { width: 190, height: 90, y: 152, largest: 41 },
  },
};
// The spots that stand for a deck's only die if it has no name, since "Die 1" tells a child nothing.
const SPOTS = [-1, 0, 1]
  .map((at) => `<circle cx="${100 + 44 * at}" cy="${90 + 40 * at}" r="15" fill="${INK}"/>`)
  .join("");

/**
 * Draws a tile's or face's label: a picture or emoji with its word below, or either one alone.
 * @param {Label} label
 */
export function labelArt({ word = "", emoji = "", picture = "" }, language = "") {
  const photo = picture ? image(picture) : null;
  const isLong = () => fitted(word, CAPTIONED.short.below)[0]?.size < SMALLEST_LEGIBLE;
  const caption = word && (photo || emoji) ? (isLong() ? "long" : "short") : null;
  const { above, below } = caption
    ? CAPTIONED[caption]
    : { above: { ...WHOLE, largest: 148 }, below: { ...WHOLE, largest: 92 } };
  if (photo) patch(photo, { class: "figure-photo", "data-captioned": caption });
  const node = figure(photo, [...(photo ? [] : fitted(emoji, above)), ...fitted(word, below)]);
  patch(node, { lang: language || null });
  return node;
}

/**
 * Loads the fonts that a custom deck needs, and returns the Deck.
 * @param {DeckData} data @param {string} id
 */
export async function openOwn(data, id) {
  const labels = [...data.tiles, ...data.dice.flatMap(({ faces }) => faces)];
  const words = [...labels.map(({ word }) => word), ...data.dice.map(({ name }) => name)];
  await loadFontFor(words.join(" "));
  return ownDeck(data, id);
}

/** @param {DeckData} data @param {string} id @returns {Deck} */
function ownDeck({ title, language, dice, tiles, groups }, id) {
  const layout = layOut(dice.length, groups);
  const tileLabel = (/** @type {string} */ tile) =>
    tiles[layout.tiles.indexOf(layout.sameAs(tile))];
  const faceLabel = (/** @type {string} */ face) => {
    const { die, at } = placeOfFace(face);
    return dice[die].faces[at];
  };
  const dieName = (/** @type {DieName} */ die) =>
    dice[DICE.indexOf(die)].name || t("deck.die", { number: DICE.indexOf(die) + 1 });

  // A face that has only a picture is named by its die's name and its position on that die.
  /** @param {string} face */
  function faceName(face) {
    const [{ word, emoji }, { die, at }] = [faceLabel(face), placeOfFace(face)];
    return word || emoji || `${dieName(DICE[die])} ${at + 1}`;
  }
  /** @param {string} tile */
  function tileName(tile) {
    const { word, emoji } = tileLabel(tile);
    return word || emoji || facesOf(tile).slice(0, dice.length).map(faceName).join(" / ");
  }
  const faceWord = (/** @type {string} */ face) => inLanguage(faceName(face), language);
  const tileWord = (/** @type {string} */ tile) => inLanguage(tileName(tile), language);

  return {
    id,
    language,
    title: () => title || t("deck.untitled"),
    cover() {
      const tile = labelArt(tiles[0], language);
      tile.classList.add("figure-cover");
      return tile;
    },
    ...layout,
    dieName,
    faceName,
    tileName,
    faceWord,
    tileWord,
    dieArt(die) {
      if (dice.length === 1 && !dice[0].name) return figure(blankDie(0, SPOTS));
      const name = fitted(dieName(die), { width: 150, height: 130, largest: 64, y: 90 });
      return figure(blankDie(DICE.indexOf(die)), name);
    },
    faceArt: (face) => labelArt(faceLabel(face), language),
    faceSymbol(face) {
      const { emoji, picture } = faceLabel(face);
      return emoji || picture ? labelArt({ emoji, picture }) : null;
    },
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
