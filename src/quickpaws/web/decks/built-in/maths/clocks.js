// The clocks deck, for age 6 and up. No two of its hours are neighbours, because a half past hour
// hand lies between two hours, and German names 4:30 after the next one: "halb fünf". None is 3, 6
// or 12, where the minute hand would cover the hour hand.

import { capital, t } from "../../../core/i18n.js";
import { blankDie, drawing, figure, INK, placed } from "../../parts/figure.js";
import { builtIn } from "../built-in.js";
import { onCircle } from "./parts.js";

/** @import {Writing} from "../../parts/figure.js" */

const DICE = {
  hour: [4, 7, 10],
  minutes: ["full", "quarter", "half"],
  kind: ["hands", "digits", "words"],
};
const MINUTES = [0, 15, 30];
// A case's colour and its shade. Each face of each die has all three on its tiles.
const CASES = [
  ["#ff8a76", "#dd5a4b"],
  ["#6cc3f5", "#3d93d1"],
  ["#8fd873", "#5cae4c"],
];
const [RED, BLUE, GOLD, GLOW] = ["#e2364d", "#1b4f94", "#ffd83d", "#fff6c2"];
const HOURS = Array.from({ length: 12 }, (_, at) => at + 1);

/**
 * Returns SVG for a hand that starts at (0, 0).
 * @param {number} turns @param {number} length @param {number} width @param {string} colour
 */
const pointer = (turns, length, width, colour) =>
  `<path transform="rotate(${turns * 360})" d="M${-width} 0V${14 - length}L0 ${-length} ${width} ${14 - length}V0Z" fill="${colour}" stroke-width="2.5"/>`;

/** @param {number} hour @param {number} minutes */
const pointers = (hour, minutes) =>
  `${pointer(minutes / 60, 60, 4, BLUE)}${pointer((hour + minutes / 60) / 12, 43, 6.5, RED)}<circle r="8" fill="${GOLD}" stroke-width="3"/>`;

/** Returns SVG for an alarm clock with no hands, centred on (0, 0). @param {string[]} colours */
function alarmClock([colour, shade]) {
  const bell = `<path d="M0-112v-8" stroke-width="8"/><path d="M-30-86C-30-124 30-124 30-86Z" fill="${GOLD}"/>`;
  const foot = `<rect x="-9" y="80" width="18" height="38" rx="9" fill="${shade}"/>`;
  const behind = [-42, 42].map((turn) => placed(0, 0, 1, bell + foot, turn)).join("");
  return `${behind}<circle r="94" fill="${colour}"/><circle r="85" fill="#fff" stroke-width="2.5"/>`;
}

/** @param {string[]} colours */
const digitalClock = ([colour, shade]) =>
  `<path d="M-72 50v14h26V50M46 50v14h26V50" fill="${shade}"/><rect x="-34" y="-68" width="68" height="22" rx="8" fill="${GOLD}"/><rect x="-98" y="-55" width="196" height="110" rx="24" fill="${colour}"/><rect x="-90" y="-42" width="180" height="84" rx="14" fill="#26343f" stroke-width="3"/>`;

/** Returns SVG for a speech bubble, and the cuckoo that speaks. @param {string[]} colours */
const bubble = ([colour, shade]) =>
  `<path d="M-72-97H72Q96-97 96-73V32Q96 56 72 56H50L12 78 22 56H-72Q-96 56-96 32V-73Q-96-97-72-97Z" fill="#fff"/><g stroke-width="3.2"><path d="M-16 64 2 63-9 71 1 78-17 77Z" fill="#ffb338"/><path d="M-66 78-88 68-85 80-90 88-62 91Z" fill="${shade}"/><path d="M-70 78Q-56 77-46 71C-47 46-12 47-12 71C-12 104-66 103-70 78Z" fill="${colour}"/><path d="M-57 82Q-44 77-33 80Q-37 95-57 82Z" fill="${shade}" stroke-width="2.5"/><ellipse cx="-25" cy="67" rx="3.6" ry="4.4" fill="${INK}" stroke="none"/><path d="M-26 65.5h.1" stroke="#fff" stroke-width="2.6"/></g>`;

/** @param {number} hour @param {number} minutes The indexes of two faces. */
const inDigits = (hour, minutes) => `${DICE.hour[hour]}:${`${MINUTES[minutes]}`.padStart(2, "0")}`;
/** Returns the lines of a speech bubble. @param {number} hour @param {number} minutes */
const linesOf = (hour, minutes) =>
  t(`clocks.time.${DICE.hour[hour]}.${DICE.minutes[minutes]}`).split("\n");
/** @param {number} hour @param {number} minutes */
const inWords = (hour, minutes) => linesOf(hour, minutes).join(" ");

/** @param {string} shapes @param {Writing[]} [lines] */
const centred = (shapes, lines) => figure(drawing(placed(100, 100, 1, shapes)), lines);

/** @type {((hour: number, minutes: number, colours: string[]) => HTMLElement)[]} */
const ARTS = [
  (hour, minutes, colours) =>
    centred(
      alarmClock(colours) + pointers(DICE.hour[hour], MINUTES[minutes]),
      HOURS.map((number) => {
        const [x, y] = onCircle(70, number / 12);
        return {
          text: `${number}`,
          x: 100 + x,
          y: 100 + y,
          size: 27,
          squeeze: number > 9 ? 0.85 : 1,
        };
      }),
    ),
  (hour, minutes, colours) =>
    centred(digitalClock(colours), [
      { text: inDigits(hour, minutes), size: 76, squeeze: 0.8, fill: GLOW },
    ]),
  (hour, minutes, colours) =>
    centred(
      bubble(colours),
      linesOf(hour, minutes).map((text, at, all) => ({
        text,
        y: 75 + (at - (all.length - 1) / 2) * 44,
        size: 48,
        squeeze: Math.min(1, 6.6 / text.length),
      })),
    ),
];

const TICKS = `<path d="${HOURS.map((at) => `M${onCircle(68, at / 12)} ${onCircle(76, at / 12)}`).join("")}" stroke-width="5"/>`;

/**
 * Returns SVG for a dial with no hands, on which the part of the hour that has gone is coloured.
 * @param {number} minutes
 */
function partOfHour(minutes) {
  const gone = minutes
    ? `<path d="M0 0V-84A84 84 0 0 1 ${onCircle(84, minutes / 60)}Z" fill="#3d9be9"/>`
    : "";
  return `<g stroke-width="6"><circle r="84" fill="#fff"/>${gone}${TICKS}<path d="M-20-96H20L0-62Z" fill="${GOLD}"/></g>`;
}

// The pictures on the third die. None shows a time that is on a tile.
const PLAIN = ["#ecdcc4", "#cdb797"];
const SAMPLES = [
  alarmClock(PLAIN) + TICKS + pointers(1, 40),
  `${digitalClock(PLAIN)}<path d="M-72 0h18m14 0h18M22 0h18m14 0h18M0-15h.1M0 15h.1" stroke="${GLOW}" stroke-width="11"/>`,
  bubble(PLAIN),
];
const HOUR_HAND = `${pointer(0.25, 43, 6.5, RED)}<circle r="8" fill="${GOLD}" stroke-width="3"/>`;

/** @type {((at: number) => HTMLElement)[]} */
const FACES = [
  (at) =>
    centred(placed(-36, 74, 2.1, HOUR_HAND), [{ text: `${DICE.hour[at]}`, y: 76, size: 164 }]),
  (at) => centred(placed(0, 4, 1, partOfHour(MINUTES[at]))),
  (at) => centred(SAMPLES[at], at === 2 ? [{ text: "abc", y: 80, size: 96 }] : []),
];

const BLANKS = [
  placed(100, 90, 0.76, `<circle r="84" fill="#fff"/>${TICKS}${placed(0, 0, 1.3, HOUR_HAND, -35)}`),
  placed(100, 93, 0.72, partOfHour(25)),
  placed(64, 60, 0.36, SAMPLES[0]) +
    placed(138, 62, 0.34, SAMPLES[2]) +
    placed(100, 132, 0.42, SAMPLES[1]),
];

/** Returns the values for any phrase about a tile. @param {number[]} tile */
const valuesOf = ([hour, minutes]) => ({
  time: inWords(hour, minutes),
  digits: inDigits(hour, minutes),
  hour: DICE.hour[hour],
  next: DICE.hour[hour] + 1,
});

/**
 * Returns what tells a minutes face on one kind of tile: the numeral that the long hand points to,
 * the last two digits, or the number of minutes.
 * @param {number} minutes @param {number} kind
 */
const clueOf = (minutes, kind) =>
  [MINUTES[minutes] / 5 || 12, inDigits(0, minutes).slice(-2), MINUTES[minutes]][kind];

/**
 * Returns the time that a roll asks for. A speech bubble is asked for in digits, and a clock in
 * words, so that the question cannot be matched letter by letter.
 * @param {(number | null)[]} faces
 */
function asked([hour, minutes, kind]) {
  if (hour === null) return t(`clocks.asked.${minutes === null ? "any" : DICE.minutes[minutes]}`);
  if (minutes === null) return t("clocks.asked.hour", valuesOf([hour, 0]));
  return kind === 2 ? t("clocks.asked.digits", valuesOf([hour, minutes])) : inWords(hour, minutes);
}

export const deck = builtIn({
  id: "clocks",
  dice: DICE,
  name: (tile) => t(`clocks.tile.${DICE.kind[tile[2]]}`, valuesOf(tile)),
  riddle: (faces) =>
    t(`clocks.riddle.${faces[2] === null ? "any" : DICE.kind[faces[2]]}`, { time: asked(faces) }),
  lesson(tile, die, wanted) {
    const [, minutes, kind] = tile;
    if (die === 2) {
      const [has, face] = [kind, wanted].map((at) => t(`clocks.shown.${DICE.kind[at]}`));
      return t("clocks.lesson.kind", { has, face });
    }
    if (die === 0) {
      const key = kind === 0 && minutes > 0 ? "passed" : DICE.kind[kind];
      return capital(
        t(`clocks.lesson.hour.${key}`, { ...valuesOf(tile), face: DICE.hour[wanted] }),
      );
    }
    const face = t(`clocks.minutes.${DICE.minutes[wanted]}`);
    const clues = { has: clueOf(minutes, kind), clue: clueOf(wanted, kind) };
    return capital(
      t(`clocks.lesson.minutes.${DICE.kind[kind]}`, { ...valuesOf(tile), ...clues, face }),
    );
  },
  note: (tile) => capital(t(`clocks.note.${DICE.minutes[tile[1]]}`, valuesOf(tile))),
  dieArt: (die) => figure(blankDie(die, BLANKS[die])),
  faceArt: (die, at) => FACES[die](at),
  tileArt: ([hour, minutes, kind]) => ARTS[kind](hour, minutes, CASES[(hour + minutes + kind) % 3]),
});
