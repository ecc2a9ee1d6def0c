// The fractions deck, for age 8 and up. Every tile uses the same two colours, so players must count
// the parts.

import { t } from "../../../core/i18n.js";
import { blankDie, drawing, figure, INK, placed } from "../../parts/figure.js";
import { builtIn } from "../built-in.js";
import { onCircle } from "./parts.js";

const DICE = {
  part: ["quarter", "half", "three-quarters"],
  whole: [4, 8, 12],
  picture: ["pie", "bar", "counters"],
};
const WRITTEN = [
  ["1", "4"],
  ["1", "2"],
  ["3", "4"],
];
const [FULL, EMPTY, PLAIN] = ["#e2485e", "#fff", "#ecdcc4"];

/**
 * A function that returns SVG for a fraction, given the fill colour of each part. The drawing is
 * centred on (0, 0) and about 190 units wide.
 * @typedef {(fills: string[]) => string} Picture
 */

/** @type {Picture} */
function pie(fills) {
  const crimps = Array.from(
    { length: 24 },
    (_, at) => `A15 15 0 0 1 ${onCircle(89, (at + 1) / 24)}`,
  );
  const slices = fills.map((fill, at) => {
    const [from, to] = [at, at + 1].map((edge) => onCircle(78, edge / fills.length));
    return `<path d="M0 0L${from}A78 78 0 0 1 ${to}Z" fill="${fill}"/>`;
  });
  return `<path d="M0-89${crimps.join("")}Z" fill="#f0b862"/>${slices.join("")}`;
}

/**
 * Draws a chocolate bar, in rows of four. Twelve pieces in one row would be too small to count on a
 * phone.
 * @type {Picture}
 */
function bar(fills) {
  const rows = Math.ceil(fills.length / 4);
  const [width, height] = [(176 * rows) / fills.length, 108 / rows];
  const pieces = fills.map((fill, at) => {
    const [x, y] = [Math.floor(at / rows) * width - 88, (at % rows) * height - 54];
    const shine = `<path d="M${x + 8} ${y + 20}v-12h7" stroke="#fff" stroke-opacity=".55" stroke-width="3.5"/>`;
    return `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>${shine}`;
  });
  return `<rect x="-97" y="-65" width="194" height="130" rx="12" fill="#f0b862"/>${pieces.join("")}`;
}

/** @type {Picture} */
function counters(fills) {
  const across = fills.length > 4 ? 4 : 2;
  const [rows, step] = [Math.ceil(fills.length / across), fills.length > 4 ? 48 : 80];
  const radius = step * 0.43;
  const all = fills.map((fill, at) => {
    const x = (Math.floor(at / rows) - (across - 1) / 2) * step;
    const y = ((at % rows) - (rows - 1) / 2) * step * 1.12 - 2;
    const disc = (/** @type {number} */ down, /** @type {string} */ colour) =>
      `<circle cx="${x}" cy="${y + down}" r="${radius}" fill="${colour}"/>`;
    const shine = `<path d="M${x - radius * 0.6} ${y}a${radius * 0.6} ${radius * 0.6} 0 0 1 ${radius * 0.6} ${-radius * 0.6}" stroke="#fff" stroke-opacity=".55" stroke-width="3.5"/>`;
    return disc(4, INK) + disc(0, fill) + shine;
  });
  return all.join("");
}

const PICTURES = [pie, bar, counters];

// The pie, bar and counters shown on the picture die. They are uncoloured and have 5 or 3 parts, so
// that none can be mistaken for a tile.
const SAMPLES = [
  pie(Array(5).fill(PLAIN)),
  bar(Array(3).fill(PLAIN)),
  [
    [0, -44],
    [-50, 42],
    [50, 42],
  ]
    .map(
      ([x, y]) =>
        `<circle cx="${x}" cy="${y + 7}" r="41" fill="${INK}"/><circle cx="${x}" cy="${y}" r="41" fill="${PLAIN}"/>`,
    )
    .join(""),
];

/** @param {number} y */
const rule = (y) => `<path d="M52 ${y}H148" stroke-width="10"/>`;
/**
 * Returns SVG for a placeholder box, which stands for any numerator or denominator.
 * @param {number} y @param {string} fill
 */
const box = (y, fill) =>
  `<rect x="76" y="${y}" width="48" height="44" rx="10" fill="${fill}" stroke-width="5"/>`;

/** @type {((at: number) => HTMLElement)[]} */
const FACES = [
  (at) =>
    figure(drawing(rule(100)), [
      { text: WRITTEN[at][0], y: 46, size: 104, fill: "#c22c44" },
      { text: WRITTEN[at][1], y: 153, size: 104, fill: "#c22c44" },
    ]),
  (at) =>
    figure(drawing(`<g stroke-dasharray="7 10">${box(8, "none")}</g>${rule(72)}`), [
      { text: `${DICE.whole[at]}`, y: 140, size: 134 },
    ]),
  (at) => figure(drawing(placed(100, 100, 1, `<g stroke-width="6.5">${SAMPLES[at]}</g>`))),
];

const BLANKS = [
  box(30, FULL) + rule(90) + box(106, FULL),
  `<g stroke-dasharray="7 10">${box(30, "none")}</g>${rule(90)}${box(106, "#5db4ee")}`,
  placed(66, 66, 0.38, SAMPLES[0]) +
    placed(138, 68, 0.33, SAMPLES[2]) +
    placed(100, 133, 0.4, SAMPLES[1]),
];

/** @param {number[]} tile */
const countsOf = ([part, outOf]) => ({
  some: ((part + 1) * DICE.whole[outOf]) / 4,
  whole: DICE.whole[outOf],
});

/** @param {number[]} tile */
const subject = (tile) => t("fractions.out-of", countsOf(tile));

export const deck = builtIn({
  id: "fractions",
  dice: DICE,
  subject,
  name: (tile) => t(`fractions.tile.${DICE.picture[tile[2]]}`, { tile: subject(tile) }),
  note: (tile) =>
    t("fractions.note", { tile: subject(tile), part: t(`fractions.part.${DICE.part[tile[0]]}`) }),
  dieArt: (die) => figure(blankDie(die, BLANKS[die])),
  faceArt: (die, at) => FACES[die](at),
  tileArt(tile) {
    const { some, whole } = countsOf(tile);
    const fills = Array.from({ length: whole }, (_, at) => (at < some ? FULL : EMPTY));
    return figure(drawing(placed(100, 100, 1, PICTURES[tile[2]](fills))));
  },
});
