// The place value deck, for age 6 and up. Tiles show blocks, and the dice show arrow cards such as
// 200, 30 and 1. Every place has the same three digits, so 123, 231 and 312 are all on the board.

import { list, t } from "../../../core/i18n.js";
import { BLOCKS, block } from "../../parts/blocks.js";
import { blankDie, drawing, figure } from "../../parts/figure.js";
import { builtIn } from "../built-in.js";

const DIGITS = [1, 2, 3];
const DICE = { hundreds: DIGITS, tens: DIGITS, ones: DIGITS };
const PLACES = /** @type {const} */ ([
  { key: "hundreds", name: "hundred", worth: 100 },
  { key: "tens", name: "ten", worth: 10 },
  { key: "ones", name: "one", worth: 1 },
]);
const DEPTH = 0.35;
// For each place: the width of a cube, and the corners of one, two and three blocks, in cube widths.
// The hundreds overlap, which leaves room to draw them larger. The ones are drawn larger than a
// ten's cubes, which are too small to count on a phone.
const ROWS = [
  { scale: 10.2, corners: ["1.4,5", "1.9,3 .9,7", "2.2,1.1 1.3,5.1 .4,9.1"] },
  { scale: 10.2, corners: ["15.7,1.1", "14.5,1.1 16.9,1.1", "13.5,1.1 15.7,1.1 17.9,1.1"] },
  { scale: 22, corners: ["6.75,6.9", "5.9,6.9 7.55,6.9", "6.75,5.95 5.9,7.7 7.55,7.7"] },
];

/** @param {number} scale The width of a cube. @param {string} blocks */
const scaled = (scale, blocks) =>
  `<g transform="scale(${scale})" stroke-width="${3.2 / scale}">${blocks}</g>`;

/** @param {number} at A face's index. @param {number} place */
function blocksOf(at, place) {
  const { scale, corners } = ROWS[place];
  const blocks = corners[at].split(" ").map((corner) => {
    const [x, y] = corner.split(",").map(Number);
    return block(PLACES[place].name, x, y, DEPTH);
  });
  return scaled(scale, blocks.join(""));
}

// One block of each place, for the dice that have not been rolled.
const BLANKS = [
  scaled(10.5, block("hundred", 4.3, 3.8, DEPTH)),
  scaled(12, block("ten", 7.6, 2.7, DEPTH)),
  scaled(44, block("one", 1.55, 1.8, DEPTH)),
];

/** @param {number} place @param {number} at */
const worthOf = (place, at) => DIGITS[at] * PLACES[place].worth;
/** @param {number[]} tile */
const numberOf = (tile) => tile.reduce((sum, at, place) => sum + worthOf(place, at), 0);
/** Returns words such as "2 tens". @param {number} place @param {number} at */
const amount = (place, at) => t(`place-value.${PLACES[place].key}.face`, { count: DIGITS[at] });

export const deck = builtIn({
  id: "place-value",
  dice: DICE,
  name: (tile) => t("place-value.tile", { number: numberOf(tile) }),
  riddle(faces) {
    if (!faces.includes(null))
      return t("place-value.riddle", { number: numberOf(faces.map(Number)) });
    const parts = faces.flatMap((at, place) => (at === null ? [] : amount(place, at)));
    return t("place-value.riddle.parts", { parts: list(parts) });
  },
  lesson: (tile, place, wanted) =>
    t(`place-value.lesson.${PLACES[place].key}`, {
      number: numberOf(tile),
      has: amount(place, tile[place]),
      face: amount(place, wanted),
    }),
  note: (tile) =>
    t("place-value.note", {
      parts: list(tile.map((at, place) => amount(place, at))),
      sum: tile.map((at, place) => worthOf(place, at)).join("\u00a0+\u00a0"),
      number: numberOf(tile),
    }),
  dieArt: (die) => figure(blankDie(die, BLANKS[die])),
  faceArt(place, at) {
    const [left, right] = [4 + place * 18, 196 - place * 18];
    const card = `<path d="M${left + 10} 42H${right - 26}L${right} 100 ${right - 26} 158H${left + 10}q-10 0-10-10V52q0-10 10-10Z" fill="${BLOCKS[PLACES[place].name].colours[1]}" stroke-width="6"/>`;
    const text = `${worthOf(place, at)}`;
    return figure(drawing(card), [{ text, x: 92, size: 112, squeeze: [0.78, 0.92, 1][place] }]);
  },
  tileArt: (tile) => figure(drawing(tile.map(blocksOf).join(""))),
});
