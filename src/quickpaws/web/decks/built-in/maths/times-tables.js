// The times tables deck, for age 6 and up. Every tile asks how many are in each bag. The bags of a
// multiplication or an addition are closed, as in "7 × bag = 35", so the die's numeral is on no
// tile and has to be worked out.

import { t } from "../../../core/i18n.js";
import { blankDie, drawing, figure, placed } from "../../parts/figure.js";
import { builtIn } from "../built-in.js";
import { chunky, inked, STROKES } from "./parts.js";

/** @import {Writing} from "../../parts/figure.js" */

const DICE = { size: [2, 5, 10], kind: ["product", "sum", "picture"] };
// For each kind, the number of bags on its three tiles. None is 2, 5 or 10, because five groups of
// two are also two groups of five.
const BAGS = [
  [7, 8, 9],
  [3, 4, 6],
  [3, 4, 6],
];
// Colours follow a tile's position in its group, so each face has all three.
const CLOTHS = ["#ffc45c", "#ffa9b8", "#a5dd8a"];
const MARBLES = ["#1f6fc4", "#d2324a", "#7a45c9"];
// The centres of the marbles in a bag, for each size. The rows of ten are 3, 4 and 3, so that they
// do not look like twos or fives.
const HEAPS = [
  "-12,6 12,-4",
  "-17,-15 17,-15 0,1 -17,17 17,17",
  "-19,-17 0,-17 19,-17 -28.5,0 -9.5,0 9.5,0 28.5,0 -19,17 0,17 19,17",
];
// The scale of the bags in a picture, and then their centres, by their number.
/** @type {Record<number, [number, string]>} */
const PICTURES = {
  3: [1.06, "100,62 49,157 151,157"],
  4: [1.02, "51,59 149,59 51,158 149,158"],
  6: [0.72, "33,62 100,70 167,62 33,144 100,152 167,144"],
};

// A closed bag's label is an empty box. A question mark would look like the game's "?" tile.
const LABEL = `<rect x="-20" y="-18" width="40" height="40" rx="7" fill="#fff"/>`;

/** @param {string} points Pairs such as "3,4", with spaces between them. */
const pointsOf = (points) => points.split(" ").map((point) => point.split(",").map(Number));

/**
 * Returns SVG for a tied bag, about 90 units wide, whose contents are centred on (0, 0).
 * @param {string} cloth @param {string} contents
 */
const bag = (cloth, contents) =>
  `<path d="M-11-36-21-52Q-10-56 0-50Q10-56 21-52L11-36" fill="${cloth}"/><path d="M-11-36C-34-32-43-16-43 4C-43 28-28 36 0 36S43 28 43 4C43-16 34-32 11-36Z" fill="${cloth}"/><path d="M-13-37H13" stroke-width="7"/>${contents}`;

/** Returns SVG for a clear bag of marbles. @param {string} heap @param {string} colour */
function marbles(heap, colour) {
  const all = pointsOf(heap).map(
    ([x, y]) =>
      `<circle cx="${x}" cy="${y}" r="8.4" fill="${colour}" stroke="none"/><path d="M${x - 3} ${y - 3}h.1" stroke="#fff" stroke-opacity=".8" stroke-width="4"/>`,
  );
  return bag("#f2fbff", all.join(""));
}

/**
 * Returns a tile's art.
 * @typedef {(bags: number, size: number, look: number) => HTMLElement} Art `size` is a face's index.
 */

/**
 * Draws a calculation, with "= total" on a second line.
 * @param {string} shapes @param {number} total @param {Writing[]} lines
 */
function equation(shapes, total, lines = []) {
  const written = { text: `${total}`, x: 126, y: 160, size: 88 };
  return figure(drawing(shapes + placed(46, 161, 0.6, inked("equals", 16))), [...lines, written]);
}

/** @type {Art} */
const product = (bags, size, look) =>
  equation(
    placed(81, 64, 0.56, inked("times", 17)) + placed(152, 68, 0.98, bag(CLOTHS[look], LABEL)),
    bags * DICE.size[size],
    [{ text: `${bags}`, x: 30, y: 62, size: 96 }],
  );

/** @type {Art} */
function sum(bags, size, look) {
  const across = bags === 4 ? 2 : 3;
  const terms = Array.from({ length: bags }, (_, at) => {
    const [column, row] = [at % across, Math.floor(at / across)];
    const [step, scale] = bags === 6 ? [65, 0.45] : [73, 0.52];
    const x = 100 + (column - (across - 1) / 2) * step + (bags > 3 ? 12 : 0);
    const y = bags > 3 ? 36 + row * 57 : 72;
    const plus = at ? placed(x - step / 2, y + 1, 0.22, inked("plus", 22)) : "";
    return plus + placed(x, y, scale, `<g stroke-width="7">${bag(CLOTHS[look], LABEL)}</g>`);
  });
  return equation(terms.join(""), bags * DICE.size[size]);
}

/** @type {Art} */
function picture(bags, size, look) {
  const [scale, centres] = PICTURES[bags];
  const one = marbles(HEAPS[size], MARBLES[look]);
  return figure(
    drawing(
      pointsOf(centres)
        .map(([x, y]) => placed(x, y, scale, one))
        .join(""),
    ),
  );
}

const ARTS = [product, sum, picture];
// The pictures on the second die. The bag holds three marbles, which no tile's bag does.
const SAMPLES = [
  placed(0, 0, 2.2, chunky(STROKES.times, "#ffb338")),
  placed(0, 0, 2.1, chunky(STROKES.plus, "#ffb338")),
  placed(0, 16, 2, marbles("0,-13 -14,11 14,11", "#2d9c5b")),
];

/** @param {number[]} tile */
function factOf([at, kind, nth]) {
  const [size, bags] = [DICE.size[at], BAGS[kind][nth]];
  const steps = Array.from({ length: bags }, (_, bag) => (bag + 1) * size).join(", ");
  return { size, bags, total: size * bags, steps };
}

/** @param {number} kind */
const shown = (kind) => t(`times-tables.shown.${DICE.kind[kind]}`);

export const deck = builtIn({
  id: "times-tables",
  dice: DICE,
  name(tile) {
    const { size, bags, total } = factOf(tile);
    if (tile[1] === 2) return t("times-tables.tile", { size, bags });
    if (tile[1] === 0) return `${bags}\u00a0×\u00a0${size} =\u00a0${total}`;
    // The total comes first, because typing a name's first character moves the focus to its tile.
    return `${total} =\u00a0${Array(bags).fill(size).join(" +\u00a0")}`;
  },
  riddle([at, kind]) {
    const key = kind === null ? "any" : DICE.kind[kind];
    if (at === null) return t(`times-tables.riddle.${key}`);
    return t(`times-tables.riddle.size.${key}`, { size: DICE.size[at] });
  },
  lesson(tile, die, wanted) {
    if (die === 1)
      return t("times-tables.lesson.kind", { has: shown(tile[1]), face: shown(wanted) });
    const values = { ...factOf(tile), face: DICE.size[wanted] };
    return t(`times-tables.lesson.${tile[1] === 2 ? "open" : "closed"}`, values);
  },
  note: (tile) => t("times-tables.note", factOf(tile)),
  dieArt: (die) =>
    figure(
      blankDie(
        die,
        die === 0
          ? placed(100, 102, 1.35, bag(CLOTHS[0], LABEL))
          : placed(62, 58, 0.33, SAMPLES[0]) +
              placed(138, 58, 0.33, SAMPLES[1]) +
              placed(100, 122, 0.4, SAMPLES[2]),
      ),
    ),
  faceArt: (die, at) =>
    die === 0
      ? figure(
          drawing(
            placed(
              100,
              118,
              2.15,
              bag("#e6c99a", `<rect x="-32" y="-23" width="64" height="50" rx="9" fill="#fff"/>`),
            ),
          ),
          [{ text: `${DICE.size[at]}`, y: 122, size: 116, squeeze: at === 2 ? 0.9 : 1 }],
        )
      : figure(drawing(placed(100, 100, 1, SAMPLES[at]))),
  tileArt: (tile) => ARTS[tile[1]](factOf(tile).bags, tile[0], tile[2]),
});
