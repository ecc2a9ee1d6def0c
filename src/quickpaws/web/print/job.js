// Turns the teacher's choices into the sheets to print, in their order.

import { api } from "../core/api.js";
import { shuffled } from "../core/random.js";
import { ELEPHANTS } from "../people/album.js";
import { drawHomeLink, homeLink } from "./home-link.js";
import { diceSheet } from "./sheets/dice.js";
import { CARDS_A_SHEET, miceSheet } from "./sheets/mice.js";
import { LAST_NUMBER } from "./sheets/questions.js";
import { chartSheet, rulesSheet } from "./sheets/rules.js";
import { tileSheets } from "./sheets/tiles.js";
import { worksheet } from "./sheets/worksheet.js";

/**
 * @import {Deck} from "../decks/parts/deck.js"
 * @import {HuntCard} from "../hunt/cards.js"
 *
 * @typedef {object} Choices
 * @property {"game" | "worksheet" | "mice"} what
 * @property {number} dice
 * @property {string} camouflage
 * @property {number} count How many different sheets.
 * @property {number} number The first worksheet's number.
 * @property {"both" | "pupils" | "answers"} pages
 * @property {boolean} link Whether a worksheet should have the link for home.
 *
 * @typedef {{sheets: HTMLElement[], whyNoLink?: string}} Job
 */

/** Returns a random sheet number of four digits. */
export const newNumber = () => 1000 + Math.floor(Math.random() * (LAST_NUMBER - 999));

/** @param {number} first @param {number} later */
const numberAfter = (first, later) => ((first - 1 + later) % LAST_NUMBER) + 1;

/**
 * Returns the pupils' sheets and then the answer sheets, as far as they are wanted.
 * @param {Choices} choices @param {(at: number, answers: boolean) => HTMLElement} draw
 */
const exercises = ({ count, pages }, draw) =>
  (pages === "both" ? [false, true] : [pages === "answers"]).flatMap((answers) =>
    Array.from({ length: count }, (_, at) => draw(at, answers)),
  );

/**
 * Creates a run of sheets of mice. The mice are hidden afresh at every request, so each card is
 * fetched once and kept: a key that is printed later then still matches its sheet.
 */
export function createMice() {
  const [order, first] = [shuffled(ELEPHANTS), newNumber()];
  /** @type {Promise<Record<string, HuntCard>>[]} */
  const requests = [];

  /** @param {number} at */
  function card(at) {
    requests[at] ??= api(`api/hunt/${order[at]}`).catch((error) => {
      delete requests[at];
      throw error;
    });
    return requests[at];
  }

  /** @param {Choices} choices @returns {Promise<Job>} */
  return async function miceJob(choices) {
    const { camouflage, count } = choices;
    const length = count * CARDS_A_SHEET;
    const cards = await Promise.all(Array.from({ length }, (_, at) => card(at)));
    const sheets = exercises(choices, (at, answers) => {
      const six = cards.slice(at * CARDS_A_SHEET, (at + 1) * CARDS_A_SHEET);
      const which = { camouflage, number: numberAfter(first, at), answers };
      return miceSheet(
        six.map((one) => one[camouflage]),
        which,
      );
    });
    return { sheets };
  };
}

/** @param {Deck} deck @param {Choices} choices @returns {Promise<Job>} */
export async function worksheetJob(deck, choices) {
  const { dice, number } = choices;
  const link = await homeLink({ deck: deck.id, dice });
  const sheets = exercises(choices, (at, answers) => {
    const foot = choices.link && !answers ? drawHomeLink(link) : null;
    return worksheet(deck, { dice, number: numberAfter(number, at), answers }, foot);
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
