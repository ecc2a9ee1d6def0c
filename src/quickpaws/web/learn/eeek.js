// The tutorial for Hide and Eeek! It is played with numbers to 10, and shows a turn that keeps its
// cards in time, a turn that goes bust on an equal number, and a mouse being caught.

import { BOT, YOU } from "./lesson.js";

/** @import {Beat} from "./lesson.js" */

const WITH_MOUSE = 18;

// The cards that the tutorial uses, by index in the deal. Card 14 bears a second 4.
// Indexes 0 to 35 are the grid's cells, and each seat's first card follows.
/** @type {Record<number, number>} */
const PLACED = { 10: 5, 17: 8, 28: 4, 23: 14, 13: 7, 27: WITH_MOUSE, 36: 3, 37: 10 };
const rest = Array.from({ length: 100 }, (_, index) => 100 - index).filter(
  (card) => !Object.values(PLACED).includes(card),
);
const cards = Array.from({ length: 100 }, (_, place) => PLACED[place] ?? rest.shift());

const JUDGE = { do: "time-up" };
const STOP = { do: "stop", seat: YOU };
/** @param {number} steps @param {string} arrow @param {string} category */
const dice = (steps, arrow, category) => ({ do: "roll", steps, arrow, category });
/** @param {number} seat @param {number} to */
const move = (seat, to) => ({ do: "move", seat, to });
/** @param {number} seat @param {number} cell */
const flip = (seat, cell) => ({ do: "flip", seat, cell });

const THREE_STEPS = [14, 4, 9, 11, 16, 19, 21, 23, 26, 28, 33, 35].map((to) => move(YOU, to));

const cell = (/** @type {number} */ at) => `[data-cell="${at}"]`;
const die = (/** @type {number} */ nth) => `.eeek-dice .scene-die:nth-child(${nth})`;
const pile = (/** @type {number} */ seat) => `.scene-seat[data-seat="${seat}"]`;
const NUMBER = ".eeek-zoom-face .eeek-number";

/**
 * @param {string} say
 * @param {string[]} point
 * @param {object[]} moves The moves to offer. The learner must make the first one.
 * @returns {Beat}
 */
const tap = (say, point, ...moves) => ({
  say,
  point,
  asks: "move",
  plays: moves.slice(0, 1),
  others: moves.slice(1),
});

/**
 * Build the two steps that one tap on a card plays: the board walks, and then flips by itself.
 * @param {string} say @param {number} card The card's cell. @param {object[]} walks
 */
const walkAndFlip = (say, card, ...walks) => [
  tap(say, [die(1), cell(card)], ...walks),
  tap(say, [cell(card)], flip(YOU, card)),
];

/** @param {string} say @param {object} roll @returns {Beat} */
const roll = (say, roll) => ({
  say,
  point: [".scene-roll"],
  asks: "roll",
  plays: [roll],
  rest: 700,
});

/**
 * Build a step that shows a flipped card with no mouse on it. The step ends when the learner
 * presses the pass button.
 * @param {string} say @returns {Beat}
 */
const pass = (say, point = [NUMBER, ".eeek-pass"]) => ({
  say,
  point,
  asks: "pass",
  plays: [JUDGE],
  rest: 1200,
});

/** @type {Beat[]} */
const beats = [
  { say: "goal", point: [pile(YOU)] },
  roll("roll", dice(2, "down", "higher")),
  { say: "higher", point: [die(3), pile(YOU)] },
  { say: "line", point: [".numbers-line"] },
  ...walkAndFlip("walk", 10, move(YOU, 16)),
  { say: "five", point: [NUMBER] },
  pass("no-mouse", [".eeek-pass"]),
  tap("go-on", [".eeek-stop", '.eeek-risk [data-flips="17"]'], flip(YOU, 17), STOP),
  pass("eight"),
  tap("stop", [".eeek-stop"], STOP, flip(YOU, 15), flip(YOU, 22)),
  { say: "safe", point: [pile(YOU)], plays: [dice(1, "up", "lower")], rest: 700 },
  { say: "lower", point: [die(3)], plays: [move(BOT, 22)], rest: 900 },
  { plays: [flip(BOT, 28)] },
  pass("four"),
  { say: "greedy", point: [".eeek-hand .eeek-card"], plays: [flip(BOT, 23)] },
  { ...pass("equal"), rest: 0 },
  { say: "bust" },
  { say: "arrow", point: [die(2), cell(23)] },
  roll("roll-again", dice(3, "down", "odd")),
  { say: "odd", point: [die(3), ".numbers-line"] },
  ...walkAndFlip("walk-again", 13, ...THREE_STEPS),
  pass("seven"),
  tap("stop-again", [".eeek-stop"], STOP, ...[8, 15, 20].map((card) => flip(YOU, card))),
  { say: "mice", point: [".eeek-shout"], plays: [dice(2, "down", "even")], rest: 700 },
  { say: "even", point: [die(3)], plays: [move(BOT, 26)], rest: 900 },
  { plays: [flip(BOT, 27)] },
  {
    say: "mouse",
    point: [{ at: ".eeek-zoom-face", mouseOn: WITH_MOUSE }, ".eeek-shout"],
    asks: "press",
    plays: [{ do: "grab", seat: YOU, cell: 27 }],
  },
  { say: "caught" },
];

/** @type {import("./lesson.js").Course} */
export const course = {
  chapters: [
    {
      options: { target: 5, mice: 1, highest: 10 },
      deal: { do: "deal", cards, mice: [WITH_MOUSE], figurine: 14 },
      beats,
    },
  ],
  racePhase: "look",
  detour: '.eeek-zoom[data-mode="enlarged"] .button',
};
