// The word classes deck, for age 6 and up. Each language has its own words, and a place has the same
// class in all of them, so that players at one table can use different languages. A tile shows
// only its word, so players must read it.

import { t } from "../../../core/i18n.js";
import { blankDie, drawing, figure, INK, placed } from "../../parts/figure.js";
import { fitted } from "../../parts/fitting.js";
import { placeOfFace } from "../../parts/places.js";
import { builtIn } from "../built-in.js";

const CLASSES = ["noun", "verb", "adjective"];
const EVERY_TILE = Array.from({ length: 27 }, (_, at) => [at % 3, Math.floor(at / 3)]);

/** @param {string} path @param {string} colour */
const limb = (path, colour) =>
  `<path d="${path}" stroke-width="21"/><path d="${path}" stroke="${colour}" stroke-width="12"/>`;

// Each symbol is centred on (0, 0), and is about 180 units wide and 130 high. A noun's is a house and
// a cat, a verb's is a running child, and an adjective's is a big spotted fish and a small striped one.
const SYMBOLS = [
  `<path d="M-74-8H6V60H-74Z" fill="#ffe2a8"/><path d="M-88-6-34-60 20-6Z" fill="#ee4b43"/><path d="M-48 60V20H-20V60Z" fill="#2f8fe0"/>${limb("M66 54Q92 50 84 22", "#ff9f40")}<path d="M28 60Q22 28 38 14H58Q76 30 70 60Z" fill="#ff9f40"/><path d="M24-8V-36L40-24H56L72-36V-8Q72 20 48 20T24-8Z" fill="#ff9f40"/><path d="M38-6h.1M58-6h.1M48 4h.1" stroke-width="7"/>`,
  `<path d="M-84-24H-52M-90 0H-62M-84 24H-66" stroke="#5db4ee" stroke-width="7"/>${limb("M-2 18-20 44-50 38", "#e0a070")}${limb("M12-14-18-22-34-2", "#e0a070")}${limb("M0 16 32 28 26 58H38", "#e0a070")}${limb("M14-12 38 4 60-12", "#e0a070")}<path d="M4-26 28-16 14 22-14 12Z" fill="#58c15a"/><path d="M-14 10 14 18 22 14 16 34-2 30-8 36-22 26Z" fill="#2f8fe0"/><circle cx="26" cy="-42" r="21" fill="#e0a070"/><path d="M6-36Q-2-66 28-66Q44-64 46-50Q28-56 20-48Q16-38 6-36Z" fill="${INK}"/><path d="M36-43h.1" stroke-width="6"/><path d="M28-32q5 3 10-1" stroke-width="3"/>`,
  `<path d="M18-14 50-46Q42-14 50 18Z" fill="#ff9f40"/><path d="M-90-14C-70-72 8-72 28-14C8 44-70 44-90-14Z" fill="#ee4b43"/><path d="M-34-36h.1M-8-28h.1M-28-8h.1M4-8h.1M-16 12h.1M-44 14h.1" stroke="#fff" stroke-width="13"/><path d="M-64-22h.1" stroke-width="11"/><path d="M-80-4q8 8 16 2"/><path d="M74 44 90 30V58Z" fill="#2f8fe0"/><path d="M26 44C36 20 68 20 76 44C68 68 36 68 26 44Z" fill="#ffd83d"/><path d="M51 28V60M62 31V57"/><path d="M39 41h.1" stroke-width="6"/>`,
];

/** @param {number[]} tile */
const keyOf = ([group, nth]) => `word-classes.tile.${CLASSES[group]}-${nth + 1}`;

/** @param {number[]} tile */
const name = (tile) => t(keyOf(tile));

/**
 * Returns a word as its tile shows it. In a language such as German a capital would give the nouns
 * away, so all the tiles are in block capitals there, as on a school's worksheets.
 * @param {number[]} tile
 */
function written(tile) {
  const hasCapitals = EVERY_TILE.some((one) => /\p{Lu}/u.test(name(one)));
  return hasCapitals ? name(tile).toUpperCase() : name(tile);
}

/** Returns the sentence that gives a word's class and a test for it. @param {number[]} tile */
const reason = (tile) =>
  t(`word-classes.is.${CLASSES[tile[0]]}`, { word: name(tile), test: t(`${keyOf(tile)}.test`) });

/** @type {import("../../parts/deck.js").Deck} */
export const deck = {
  ...builtIn({
    id: "word-classes",
    dice: { class: CLASSES },
    name,
    keepsCase: true,
    word: (tile) => t("word-classes.quoted", { word: name(tile) }),
    riddle: ([group]) => t(`word-classes.riddle.${CLASSES[Number(group)]}`),
    lesson: (tile, _, wanted) => `${reason(tile)} ${t(`word-classes.wanted.${CLASSES[wanted]}`)}`,
    note: (tile) => `${reason(tile)} ${t(`${keyOf(tile)}.note`)}`,
    dieArt: () => figure(blankDie(0), [{ text: "abc", y: 86, size: 80 }]),
    faceArt: (_, at) =>
      figure(
        drawing(placed(100, 70, 1, SYMBOLS[at])),
        fitted(t(`word-classes.class.${CLASSES[at]}`), {
          width: 194,
          height: 64,
          largest: 56,
          y: 166,
        }),
      ),
    tileArt: (tile) => figure(null, fitted(written(tile), { width: 186, height: 80, largest: 68 })),
  }),
  faceSymbol: (face) => figure(drawing(placed(100, 100, 1, SYMBOLS[placeOfFace(face).at]))),
};
