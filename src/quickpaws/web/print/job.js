// Turns the teacher's choices into the sheets to print, in their order.

import { api } from "../core/api.js";
import { drawHomeLink, homeLink } from "./home-link.js";
import { diceSheet } from "./sheets/dice.js";
import { miceSheet } from "./sheets/mice.js";
import { LAST_NUMBER } from "./sheets/questions.js";
import { chartSheet, rulesSheet } from "./sheets/rules.js";
import { tileSheets } from "./sheets/tiles.js";
import { worksheet } from "./sheets/worksheet.js";

/**
 * @import {Deck} from "../decks/parts/deck.js"
 *
 * @typedef {object} Choices
 * @property {"game" | "worksheet" | "mice"} what
 * @property {number} dice
 * @property {string} camouflage
 * @property {number} count How many different sheets.
 * @property {number} number The first sheet's number.
 * @property {"both" | "pupils" | "answers"} pages
 * @property {boolean} link Whether a worksheet should have the link for home.
 *
 * @typedef {{sheets: HTMLElement[], whyNoLink?: string}} Job
 */

/** Returns a random sheet number of four digits. */
export const newNumber = () => 1000 + Math.floor(Math.random() * (LAST_NUMBER - 999));

/** @param {Choices} choices */
const numbersOf = ({ number, count }) =>
  Array.from({ length: count }, (_, later) => ((number - 1 + later) % LAST_NUMBER) + 1);

/**
 * Returns the pupils' sheets and then the answer sheets, as far as they are wanted.
 * @param {Choices} choices
 * @param {(which: {number: number, answers: boolean}, at: number) => HTMLElement} draw
 */
const exercises = (choices, draw) =>
  (choices.pages === "both" ? [false, true] : [choices.pages === "answers"]).flatMap((answers) =>
    numbersOf(choices).map((number, at) => draw({ number, answers }, at)),
  );

/** @param {Choices} choices @returns {Promise<Job>} */
export async function miceJob(choices) {
  const { camouflage } = choices;
  const requests = numbersOf(choices).map((number) => api(`api/mice/${number}/${camouflage}`));
  const cards = await Promise.all(requests);
  return {
    sheets: exercises(choices, (which, at) => miceSheet(cards[at], { ...which, camouflage })),
  };
}

/** @param {Deck} deck @param {Choices} choices @returns {Promise<Job>} */
export async function worksheetJob(deck, choices) {
  const { dice } = choices;
  const link = await homeLink({ deck: deck.id, dice });
  const sheets = exercises(choices, (which) => {
    const foot = choices.link && !which.answers ? drawHomeLink(link) : null;
    return worksheet(deck, { ...which, dice }, foot);
  });
  return { sheets, whyNoLink: link.why };
}

/**
 * On both sides of the paper, the chart is behind the rules and nothing is behind the dice.
 * @param {Deck} deck @returns {Job}
 */
export const gameJob = (deck) => ({
  sheets: [rulesSheet(deck), chartSheet(deck), ...tileSheets(deck), diceSheet(deck)],
});
