// Each person's album of stamps, which are rewards collected by playing. A mistake or a lost game
// never removes a stamp.

import { changePerson } from "./store.js";

/**
 * @import {Person} from "./store.js"
 *
 * @typedef {object} Collection A game's definition of the stamps that players can collect.
 * @property {(table: {game: string, deck?: string}) => string} deck Returns the key of the album
 *   section for a table's stamps.
 * @property {(frame: import("../board/game.js").Frame, seat: number) => string[]} earned
 * @property {(stamp: string) => HTMLElement} picture Draws a stamp, 1em wide.
 * @property {(stamp: string) => string} name
 */

// The most decks in one album, since there can be any number of custom decks. Beyond this, the deck
// that has gone longest without a new stamp is dropped, unless it is from a boxed game.
export const MOST_DECKS = 16;
const BOXED_GAME_DECKS = ["animals", "elephants"];

/** @param {Person} person @param {string} deck */
export const stampsOf = ({ album }, deck) => (Array.isArray(album[deck]) ? album[deck] : []);

/**
 * Returns `person.latest`, the record of their most recent game. Resets the record first if it
 * belongs to a game other than `game`.
 * @param {Person} person @param {string} game
 */
export function latestOf(person, game) {
  if (person.latest.game !== game) person.latest = { game, stamps: [] };
  return person.latest;
}

/** @param {string} id @param {{game: string, deck: string, stamps: string[]}} earned */
export const stamp = (id, { game, deck, stamps }) =>
  changePerson(id, (person) => {
    const had = stampsOf(person, deck);
    const fresh = stamps.filter((one) => !had.includes(one));
    if (!fresh.length) return;
    latestOf(person, game).stamps.push(...fresh);
    const others = Object.entries(person.album).filter(([name]) => name !== deck);
    const stalest = others.findIndex(([name]) => !BOXED_GAME_DECKS.includes(name));
    if (others.length >= MOST_DECKS) others.splice(stalest, 1);
    person.album = Object.fromEntries([...others, [deck, [...had, ...fresh]]]);
  });
