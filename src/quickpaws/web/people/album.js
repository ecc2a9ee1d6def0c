// What each person has collected. A stamp is never taken away.

import { changePerson } from "./store.js";

/**
 * @import {Person} from "./store.js"
 *
 * @typedef {object} Collection What can be collected in one game.
 * @property {(table: {game: string, deck?: string}) => string} deck Its part of the album.
 * @property {(frame: import("../board/game.js").Frame, seat: number) => string[]} earned
 * @property {(stamp: string) => HTMLElement} picture 1em across.
 * @property {(stamp: string) => string} name
 */

// There is no end to teachers' decks, so the one that has gone longest without a stamp makes room.
export const MOST_DECKS = 16;
const FROM_THE_BOXES = ["animals", "elephants"];

/** @param {Person} person @param {string} deck */
export const stampsOf = ({ album }, deck) => (Array.isArray(album[deck]) ? album[deck] : []);

/** Return the person's notes on this game, and drop those on the last. @param {Person} person @param {string} game */
export function latestOf(person, game) {
  if (person.latest.game !== game) person.latest = { game, stamps: [], step: null };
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
    const stalest = others.findIndex(([name]) => !FROM_THE_BOXES.includes(name));
    if (others.length >= MOST_DECKS) others.splice(stalest, 1);
    person.album = Object.fromEntries([...others, [deck, [...had, ...fresh]]]);
  });
