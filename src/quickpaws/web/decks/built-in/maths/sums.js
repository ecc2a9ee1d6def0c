// The sums deck, for age 7 and up. Every tile shows the same slate, so players must work out the
// sum and cannot go by the picture.

import { t } from "../../../core/i18n.js";
import { blankDie, drawing, figure, INK, placed } from "../../parts/figure.js";
import { builtIn } from "../built-in.js";
import { chunky, STROKES } from "./parts.js";

const DICE = { sign: ["plus", "minus", "times"], total: [12, 18, 24], last: [2, 3, 6] };
const SIGNS = ["+", "−", "×"];
const [CHALK, YELLOW] = ["#fffdf5", "#ffd83d"];
// The font size, the width of a digit, and the width of an arithmetic sign.
const [SIZE, DIGIT, SIGN] = [72, 40, 48];

const SLATE = `<rect x="2" y="24" width="196" height="142" rx="16" fill="#dfa35c"/><rect x="10" y="33" width="180" height="122" rx="9" fill="#2c5a4b" stroke-width="3"/><path d="M24 48Q40 42 58 46M146 142Q162 146 176 139" stroke="#fff" stroke-opacity=".12" stroke-width="8"/><rect x="120" y="153" width="34" height="12" rx="4" fill="#fff" stroke-width="3"/><rect x="36" y="147" width="44" height="18" rx="6" fill="#ff9db0" stroke-width="3"/><rect x="12" y="164" width="176" height="13" rx="6" fill="#c4853f"/>`;

/** @param {number[]} tile */
function termsOf([sign, makes, ends]) {
  const [total, last] = [DICE.total[makes], DICE.last[ends]];
  return { first: [total - last, total + last, total / last][sign], sign, last, total };
}

/** @param {number[]} tile */
function name(tile) {
  const { first, sign, last } = termsOf(tile);
  return `${first}\u00a0${SIGNS[sign]}\u00a0${last}`;
}

/**
 * Returns SVG for an ellipsis, which stands for the part of a sum before its last number.
 * @param {number} x @param {number} y
 */
const anything = (x, y) =>
  `<path d="M${x} ${y}h.1m26 0h.1m26 0h.1" stroke="${INK}" stroke-width="17"/>`;

/** @type {((at: number) => HTMLElement)[]} */
const FACES = [
  (sign) => figure(drawing(placed(100, 100, 2, chunky(STROKES[DICE.sign[sign]], "#ffb338")))),
  (at) =>
    figure(drawing(placed(32, 100, 0.8, chunky(STROKES.equals, "#5db4ee"))), [
      { text: `${DICE.total[at]}`, x: 134, size: 124, squeeze: 0.88 },
    ]),
  (at) =>
    figure(
      drawing(
        `${anything(14, 134)}<rect x="88" y="22" width="106" height="156" rx="22" fill="#c9efbd" stroke-width="6"/>`,
      ),
      [{ text: `${DICE.last[at]}`, x: 141, size: 140 }],
    ),
];

const BLANKS = [
  [
    placed(100, 56, 0.68, chunky(STROKES.plus, "#ffb338")),
    placed(62, 120, 0.68, chunky(STROKES.minus, "#ffb338")),
    placed(138, 120, 0.68, chunky(STROKES.times, "#ffb338")),
  ].join(""),
  placed(100, 90, 1.3, chunky(STROKES.equals, "#5db4ee")),
  `${anything(40, 116)}<rect x="110" y="46" width="56" height="88" rx="14" fill="#8fe07c" stroke-width="6"/>`,
];

export const deck = builtIn({
  id: "sums",
  dice: DICE,
  name,
  note: (tile) => t("sums.note", { tile: name(tile), number: termsOf(tile).total }),
  dieArt: (die) => figure(blankDie(die, BLANKS[die])),
  faceArt: (die, at) => FACES[die](at),
  tileArt(tile) {
    const { first, sign, last } = termsOf(tile);
    const wide = `${first}`.length * DIGIT;
    const gap = first < 10 ? 10 : 0;
    const left = 100 - (wide + SIGN + DIGIT) / 2;
    return figure(drawing(SLATE), [
      { text: `${first} `, x: left + wide / 2 - gap, y: 94, size: SIZE, fill: CHALK },
      { text: `${SIGNS[sign]} `, x: left + wide + SIGN / 2, y: 92, size: SIZE * 1.2, fill: YELLOW },
      { text: `${last}`, x: 200 - left - DIGIT / 2 + gap, y: 94, size: SIZE, fill: CHALK },
    ]);
  },
});
