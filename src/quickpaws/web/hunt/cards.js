// Chooses the cards of a run, and fetches them before they are needed.

import { api } from "../core/api.js";
import { ELEPHANTS, miceWith } from "../people/album.js";

/**
 * @typedef {import("../generated/protocol.js").Picture & {places: number[][]}} HuntCard
 *   See galleries/hunt.py.
 */

export const RUN = 5;

/**
 * Return a run's card numbers: the elephants with which a person has the fewest mice.
 * @param {import("../people/store.js").Person} person
 */
export const chooseCards = (person) =>
  ELEPHANTS.map((card) => ({ card, rank: miceWith(person, card) + Math.random() }))
    .sort((one, other) => one.rank - other.rank)
    .slice(0, RUN)
    .map(({ card }) => card);

/**
 * Start to fetch some cards. The first is fetched alone, so that it arrives early on a slow link.
 * @param {string[]} cards
 */
export function createSupply(cards) {
  /** @type {Map<string, Promise<Record<string, HuntCard>>>} */
  const requests = new Map();

  /** Return a card at every camouflage. A request that has failed is made again. @param {string} card */
  function fetchCard(card) {
    const known = requests.get(card);
    if (known) return known;
    const request = api(`api/hunt/${card}`);
    requests.set(card, request);
    request.then(
      () => cards.slice(cards.indexOf(card) + 1).forEach(fetchCard),
      () => requests.get(card) === request && requests.delete(card),
    );
    return request;
  }

  fetchCard(cards[0]);
  return {
    /** @param {number} index */
    get: (index) => fetchCard(cards[index]),
    /** Give up on the requests for this card and the later ones. @param {number} index */
    abandon(index) {
      for (const card of cards.slice(index)) requests.delete(card);
    },
  };
}
