// The number bonds deck, for age 5 and up. The totals are neighbours, so the size of a tile's
// numbers does not tell which total it makes. A player who cannot add yet can count the dots.

import { t } from "../../../core/i18n.js";
import { blankDie, drawing, figure, placed } from "../../parts/figure.js";
import { builtIn } from "../built-in.js";
import { inked } from "./parts.js";

const DICE = { total: [8, 9, 10] };
// For each total, the first part on the first of its nine tiles. Each later tile has one more.
const LOWEST = [0, 0, 1];
// Each half of the domino has a ground, and a colour for its dots and its numeral.
const HALVES = [
  { x: -48, ground: "#ffe1d9", ink: "#c22c44" },
  { x: 48, ground: "#dcefff", ink: "#1b62b3" },
];
// The dots of each number, as cells of a 3 by 3 grid in reading order.
const DOTS = ["", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678"];

/** Returns SVG for a domino, centred on (0, 0). @param {number[]} parts */
function domino(parts) {
  const halves = HALVES.map(({ x, ground, ink }, half) => {
    const dots = [...DOTS[parts[half]]].map(Number).map((cell) => {
      const [cx, cy] = [x + ((cell % 3) - 1) * 27, (Math.floor(cell / 3) - 1) * 27];
      return `<circle cx="${cx}" cy="${cy}" r="10.5" fill="${ink}" stroke="none"/>`;
    });
    return `<path transform="scale(${Math.sign(x)} 1)" d="M0-47H80Q96-47 96-31V31Q96 47 80 47H0Z" fill="${ground}"/>${dots.join("")}`;
  });
  return `<rect x="-96" y="-30" width="192" height="86" rx="16" fill="#d9bf9c"/>${halves.join("")}`;
}

const PLUS = inked("plus", 18);
// A part-whole diagram: a circle for the total, joined to an empty box for each part.
const DIAGRAM = `<path d="M-54 72 0-30 54 72" stroke-width="7"/><g stroke-width="6"><circle cy="-29" r="67" fill="#ffe680"/>${HALVES.map(
  ({ x, ground }) =>
    `<rect x="${x * 1.25 - 25}" y="46" width="50" height="50" rx="12" fill="${ground}"/>`,
).join("")}</g>${placed(0, 72, 0.5, PLUS)}`;

/** @param {number[]} tile */
function termsOf([at, nth]) {
  const [total, first] = [DICE.total[at], LOWEST[at] + nth];
  return { total, first, second: total - first };
}

/** @param {number[]} tile */
function name(tile) {
  const { first, second } = termsOf(tile);
  return `${first}\u00a0+\u00a0${second}`;
}

export const deck = builtIn({
  id: "number-bonds",
  dice: DICE,
  name,
  riddle: ([at]) => t("number-bonds.riddle", { number: DICE.total[Number(at)] }),
  lesson(tile, _, wanted) {
    const { total, first, second } = termsOf(tile);
    const start = Math.max(first, second);
    const steps = Array.from({ length: total - start }, (_, at) => start + at + 1).join(", ");
    const values = { tile: name(tile), start, steps, has: total, face: DICE.total[wanted] };
    return t(`number-bonds.lesson.${steps ? "count-on" : "nothing"}`, values);
  },
  note: (tile) => t("number-bonds.note", termsOf(tile)),
  dieArt: () =>
    figure(blankDie(0, placed(100, 52, 0.6, PLUS) + placed(100, 118, 0.66, domino([2, 3])))),
  faceArt: (_, at) =>
    figure(drawing(placed(100, 100, 1, DIAGRAM)), [
      { text: `${DICE.total[at]}`, y: 70, size: 104, squeeze: at === 2 ? 0.85 : 1 },
    ]),
  tileArt(tile) {
    const { first, second } = termsOf(tile);
    const parts = [first, second];
    return figure(
      drawing(placed(100, 45, 0.5, PLUS) + placed(100, 138, 0.98, domino(parts))),
      HALVES.map(({ x, ink }, half) => ({
        text: `${parts[half]}`,
        x: 100 + x * 1.14,
        y: 44,
        size: 92,
        fill: ink,
      })),
    );
  },
});
