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
const DEPTH = 0.45;
// For each place: the corner of a lone block, and the step between blocks, in cube widths. The
// hundreds overlap, which leaves room to draw all blocks larger and to one scale.
const ROWS = [
  { x: 1.5, y: 4.9, right: -1, down: 3.5 },
  { x: 15.6, y: 1.9, right: 2, down: 0 },
  { x: 15.4, y: 15.6, right: 1.9, down: -1.7 },
];

/** @param {number} scale The width of a cube. @param {string} blocks */
const scaled = (scale, blocks) =>
  `<g transform="scale(${scale})" stroke-width="${3.2 / scale}">${blocks}</g>`;

/** @param {number} at A face's index. @param {number} place */
function blocksOf(at, place) {
  const { x, y, right, down } = ROWS[place];
  const offsets = Array.from({ length: DIGITS[at] }, (_, nth) => nth - (DIGITS[at] - 1) / 2);
  return offsets
    .map((by) => block(PLACES[place].name, x + by * right, y + by * down, DEPTH))
    .join("");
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
  tileArt: (tile) => figure(drawing(scaled(10.35, tile.map(blocksOf).join("")))),
});
