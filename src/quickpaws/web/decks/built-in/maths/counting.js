// The counting deck, for age 4 and up. Every tile shows its number in two parts: on two wings, in
// two rows or on two hands. The number die shows only a numeral, so a player has to count.

import { t } from "../../../core/i18n.js";
import { blankDie, drawing, figure, INK, placed } from "../../parts/figure.js";
import { builtIn } from "../built-in.js";
import { hand, SKINS } from "./hand.js";
import { EYES, SMILE } from "./parts.js";

const DICE = { number: [3, 5, 8], kind: ["dots", "frame", "fingers"] };
// For each number, the first part on each of its three tiles. A hand or a row holds five at most,
// so eight has no other parts.
const FIRST_PARTS = [
  [3, 2, 1],
  [5, 3, 1],
  [5, 4, 3],
];
// Colours follow a tile's position in its group, so each face has all three. The last shell is
// the die's.
const SHELLS = ["#ff8270", "#ffd84d", "#ffb05c", "#ecdcc4"];
const COUNTERS = ["#ee4b43", "#2f8fe0", "#35a447"];
const SLEEVES = ["#a274e8", "#ffd83d", "#5db4ee"];

// The centres of the dots on a right wing, by their number.
const WINGS = [
  "",
  "42,0",
  "36,-28 40,26",
  "28,-38 56,0 28,38",
  "22,-24 58,-24 22,22 58,22",
  "22,-44 56,-22 22,0 56,22 22,44",
];

/**
 * Returns SVG, centred on (0, 0), for the two parts of a number.
 * @typedef {(parts: number[], look: number) => string} Picture
 */

/** @type {Picture} */
function ladybird(parts, look) {
  const dots = parts.flatMap((count, wing) =>
    (WINGS[count].match(/\S+/g) ?? []).map((point) => {
      const [x, y] = point.split(",").map(Number);
      return `<circle cx="${wing ? x : -x}" cy="${y + 20}" r="15" fill="${INK}" stroke="none"/>`;
    }),
  );
  const feelers = `<path d="M-22-80Q-30-98-48-92M22-80Q30-98 48-92"/>`;
  const head = `<ellipse cy="-58" rx="40" ry="33" fill="#cdb4a6"/><path d="M-26-64h.1M26-64h.1" stroke="#ff9db0" stroke-width="11"/>${placed(0, -70, 0.92, EYES + SMILE)}`;
  const shell =
    "M0-48C40-62 88-34 88 20C88 70 44 98 8 95L0 84L-8 95C-44 98-88 70-88 20C-88-34-40-62 0-48Z";
  const shine = `<path d="M-77 2Q-72-22-54-34" stroke="#fff" stroke-opacity=".6" stroke-width="5"/>`;
  return `${feelers}${head}<path d="${shell}" fill="${SHELLS[look]}"/>${shine}<path d="M0-48V84" stroke-width="3"/>${dots.join("")}`;
}

/** @type {Picture} */
function tenFrame(parts, look) {
  const cells = parts.flatMap((count, row) =>
    [0, 1, 2, 3, 4].map((at) => {
      const [x, y] = [(at - 2) * 37, row * 48 - 24];
      const box = `<rect x="${x - 18.5}" y="${y - 24}" width="37" height="48" fill="#fff" stroke="#b98a4e" stroke-width="3"/>`;
      const counter = `<circle cx="${x}" cy="${y}" r="15.5" fill="${COUNTERS[look]}" stroke-width="3"/>`;
      return at < count ? box + counter + placed(x, y - 1, 0.42, EYES + SMILE) : box;
    }),
  );
  const tray = `<rect x="-98" y="-56" width="196" height="124" rx="13" fill="#c4853f"/><rect x="-98" y="-62" width="196" height="122" rx="13" fill="#f0b862"/>`;
  return tray + cells.join("");
}

/** @type {Picture} */
function hands(parts, look) {
  const [left, right] = parts.map((count) => hand(count, SKINS[look], SLEEVES[look]));
  return `<g stroke-width="4"><g transform="translate(-54 0)scale(-.92 1.04)">${left}</g><g transform="translate(54 0)scale(.92 1.04)">${right}</g></g>`;
}

const PICTURES = [ladybird, tenFrame, hands];
// The pictures on the second die. None shows a number that is on the first die.
const SAMPLES = [ladybird([1, 1], 3), tenFrame([0, 0], 0), hands([2, 2], 0)];

/** @param {number[]} tile */
function amountsOf([at, , nth]) {
  const [number, first] = [DICE.number[at], FIRST_PARTS[at][nth]];
  return { number, first, second: number - first, rest: 10 - number };
}

/** @param {number} kind */
const shown = (kind) => t(`counting.shown.${DICE.kind[kind]}`);

export const deck = builtIn({
  id: "counting",
  dice: { ...DICE, number: DICE.number.map(String) },
  name(tile) {
    const amounts = amountsOf(tile);
    return t(`counting.tile.${DICE.kind[tile[1]]}${amounts.second ? "" : ".together"}`, amounts);
  },
  riddle([at, kind]) {
    const key = kind === null ? "any" : DICE.kind[kind];
    if (at === null) return t(`counting.riddle.${key}`);
    return t(`counting.riddle.number.${key}`, { number: DICE.number[at] });
  },
  lesson(tile, die, wanted) {
    if (die === 1) return t("counting.lesson.kind", { has: shown(tile[1]), face: shown(wanted) });
    const has = DICE.number[tile[0]];
    const steps = Array.from({ length: has }, (_, at) => at + 1).join(", ");
    return t(`counting.lesson.${DICE.kind[tile[1]]}`, { steps, has, face: DICE.number[wanted] });
  },
  note: (tile) => t(`counting.note.${DICE.kind[tile[1]]}`, amountsOf(tile)),
  dieArt: (die) =>
    die === 0
      ? figure(blankDie(0), [{ text: "123", y: 90, size: 84 }])
      : figure(
          blankDie(
            1,
            placed(66, 62, 0.38, SAMPLES[0]) +
              placed(138, 62, 0.38, SAMPLES[2]) +
              placed(100, 131, 0.44, SAMPLES[1]),
          ),
        ),
  faceArt: (die, at) =>
    die === 0
      ? figure(null, [{ text: `${DICE.number[at]}`, size: 210 }])
      : figure(drawing(placed(100, 100, 1, SAMPLES[at]))),
  tileArt(tile) {
    const { first, second } = amountsOf(tile);
    return figure(drawing(placed(100, 100, 1, PICTURES[tile[1]]([first, second], tile[2]))));
  },
});
