// The tutorial for Specific: the First Steps variant with one die, and then the standard game with
// three dice.

import { deck } from "../decks/in-play.js";
import { BOT, YOU } from "./lesson.js";

/** @import {Beat} from "./lesson.js" */

const TILES = `
  parrot crab cow earthworm bat goldfish ant
  ladybird wild-boar shark eagle tarantula beaver human
  sea-turtle snake butterfly manatee tiger fly
  seagull caterpillar crocodile flying-squirrel krill flying-phalanger cuttlefish`;
const deal = { do: "deal", tiles: TILES.trim().split(/\s+/) };

const TIGER = { do: "roll", legs: "4", environment: "land", diet: "carnivore" };
const BUTTERFLY = { do: "roll", legs: "6+", environment: "sky", diet: "herbivore" };
const SHARK = { do: "roll", legs: "0-2", environment: "water", diet: "carnivore" };

const DICE = ".specific-tray .scene-dice";
const place = (/** @type {number} */ seat) => `.scene-seat[data-seat="${seat}"]`;
/** @param {number} seat @param {string} tile */
const touch = (seat, tile) => ({ do: "touch", seat, tile });
/** @param {number} seat @param {string} die */
const choose = (seat, die) => ({ do: "choose", seat, dice: [die] });

/** @param {string} say @param {string} die @param {object} face @returns {Beat} */
const chooseAndRoll = (say, die, face) => ({
  say,
  point: [".specific-chooser button"],
  asks: "move",
  plays: [choose(YOU, die), { do: "roll", ...face }],
});

/** @param {string} say @param {object} dice @returns {Beat} */
const roll = (say, dice) => ({ say, point: [".scene-roll"], asks: "roll", plays: [dice] });

/** @param {string} say @param {string} tile @param {Partial<Beat>} [more] @returns {Beat} */
const find = (say, tile, more) => ({
  say,
  point: [DICE, `[data-tile="${tile}"]`],
  asks: "press",
  plays: [touch(YOU, tile)],
  ...more,
});

/** @param {string} say @param {string} tile @param {number} holder @returns {Beat} */
const question = (say, tile, holder) => ({
  say,
  point: [DICE, `[data-held="${tile}"]`, '[data-tile="?"]'],
  asks: "press",
  plays: [{ ...touch(YOU, "?"), names: holder }],
});

// The learner may take any animal that matches a roll. So no roll here may match an animal that a
// later step needs.
/** @type {Beat[]} */
const oneDie = [
  { say: "goal", point: [place(YOU)] },
  chooseAndRoll("choose", "environment", { environment: "water" }),
  find("water", "shark"),
  { say: "yours", point: [place(YOU)], plays: [touch(BOT, "goldfish")] },
  {
    say: "bot-too",
    point: [place(BOT)],
    plays: [choose(BOT, "legs"), { do: "roll", legs: "4" }],
  },
  find("legs", "cow"),
  { say: "bot-next", point: ['[data-tile="snake"]'], plays: [touch(BOT, "snake")] },
  { say: "mistake" },
  {
    say: "give-back",
    point: [place(BOT)],
    plays: [{ do: "give-back", seat: BOT, tile: "goldfish" }],
    rest: 1200,
  },
  chooseAndRoll("choose-again", "diet", { diet: "herbivore" }),
  find("plants", "parrot", { plays: [touch(YOU, "parrot"), { do: "time-up" }] }),
  { say: "first-win", point: [place(YOU)] },
];

/** @type {Beat[]} */
const threeDice = [
  roll("three", TIGER),
  find("tiger", "tiger"),
  { say: "race", plays: [BUTTERFLY] },
  { say: "butterfly", point: [DICE], plays: [touch(BOT, "butterfly")] },
  { say: "bot-quick" },
  roll("roll", BUTTERFLY),
  question("steal", "butterfly", BOT),
  { say: "stolen", plays: [TIGER] },
  question("protect", "tiger", YOU),
  { say: "safe" },
  roll("last", SHARK),
  find("alone", "shark", { alone: true }),
  { say: "won" },
];

/** @type {import("./lesson.js").Course} */
export const course = {
  chapters: [
    { options: { variant: "first-steps", target: 3 }, deal, beats: oneDie },
    { options: { variant: "standard", target: 3 }, deal, beats: threeDice },
  ],
  racePhase: "race",
  judge({ at }, { tile }, view) {
    if (at === tile) return {};
    if (at === "?") return { say: "no-question" };
    const why = deck.lesson(`${at}`, view.dice);
    if (!why) return { instead: [tile, `${at}`] };
    const slip = { type: "touched", seat: YOU, outcome: "wrong-tile", tile: at, names: null };
    return { say: "slip", values: { why }, events: [slip] };
  },
};
