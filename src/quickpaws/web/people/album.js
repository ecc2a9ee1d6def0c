// Each person's album of stamps, which are rewards collected by playing. A mistake or a lost game
// never removes a stamp. The park shows the album.
//
// An animal in the park has a stage: 0 is not won, 1 is won, 2 has a baby, and 3 also has a hat.
// Each win raises the stage by one, if at least as many dice were rolled as the new stage's number,
// and at most once in a game. So three wins with three dice go through all three stages.
//
// An elephant comes with the first mouse that is caught or found on its card, and each later mouse
// joins it. So a mouse always adds to the park, even once all the elephants are there.
//
// To show what a game added: `latest.stamps` lists the new stamps, and `latest.grown` the animals
// that grew. No animal is in both. For either kind of animal,
// t(`album.stage.${stageOf(person, animal)}`, { animal: deck.tileWord(animal) }) is a sentence about
// it, such as "The cow has a baby!". A baby is drawn as a small copy of its parent, and
// `hatPicture` in park/art/hats.js draws an animal's hat.

import { changePerson } from "./store.js";

/**
 * @import {Person} from "./store.js"
 *
 * @typedef {{stamp: string, dice?: number}} Win
 *
 * @typedef {object} Collection A game's definition of the stamps that players can collect.
 * @property {(table: {game: string, deck?: string}) => string} deck Returns the key of the album
 *   section for a table's stamps.
 * @property {(prize: string) => string} [stampOf] Returns a prize's stamp, if several prizes may
 *   share one.
 * @property {(frame: import("../board/game.js").Frame, seat: number) => string[]} earned
 * @property {(frame: import("../board/game.js").Frame, seat: number) => Win[]} [wins] Returns the
 *   stamps that this frame's events award, as opposed to those that the seat merely holds.
 */

// The most decks in one album, since there can be any number of custom decks. Beyond this, the deck
// that has gone longest without a new stamp is dropped, unless it is from a boxed game.
export const MOST_DECKS = 16;
const BOXED_GAME_DECKS = ["animals", "elephants"];
export const [BABY, HAT] = [2, 3];
export const ELEPHANTS = Array.from({ length: 100 }, (_, index) => `${index + 1}`);
// The numbers of mice that each earn a party balloon: 5, 15, 30, 50 and so on, up to 390.
const PARTY_BALLOONS = Array.from({ length: 12 }, (_, index) => 2.5 * (index + 1) * (index + 2));

/** @param {Person} person @param {string} deck */
export const stampsOf = ({ album }, deck) => (Array.isArray(album[deck]) ? album[deck] : []);

/** Returns the decks with stamps that are not from a boxed game, the stalest first. @param {Person} person */
export const otherDecksOf = (person) =>
  Object.keys(person.album).filter(
    (deck) => !BOXED_GAME_DECKS.includes(deck) && stampsOf(person, deck).length > 0,
  );

/** @param {Person} person @param {string} animal */
export const stageOf = (person, animal) =>
  stampsOf(person, "animals").includes(animal) ? Math.min(person.park.grown[animal] ?? 1, HAT) : 0;

/** Returns the number of mice that came from one elephant's card. @param {Person} person @param {string} card */
export const miceWith = (person, card) =>
  stampsOf(person, "elephants").includes(card) ? 1 + (person.park.mice[card] ?? 0) : 0;

/** @param {Person} person */
export const miceOf = (person) => ELEPHANTS.reduce((sum, card) => sum + miceWith(person, card), 0);

/** @param {number} mice */
export const partyBalloonsFor = (mice) => PARTY_BALLOONS.filter((needed) => mice >= needed).length;

/**
 * Returns `person.latest`, the record of their most recent game. Resets the record first if it
 * belongs to a game other than `game`.
 * @param {Person} person @param {string} game
 */
function latestOf(person, game) {
  if (person.latest.game !== game) person.latest = { game, stamps: [], grown: [] };
  return person.latest;
}

/** @param {Person} person @param {string} deck @param {string[]} fresh */
function addStamps(person, deck, fresh) {
  const others = Object.entries(person.album).filter(([name]) => name !== deck);
  const stalest = others.findIndex(([name]) => !BOXED_GAME_DECKS.includes(name));
  if (others.length >= MOST_DECKS) others.splice(stalest, 1);
  person.album = Object.fromEntries([...others, [deck, [...stampsOf(person, deck), ...fresh]]]);
}

/** @param {Person} person @param {string} card */
function addMouse(person, card) {
  const had = miceWith(person, card);
  if (had) person.park.mice[card] = had;
  else addStamps(person, "elephants", [card]);
}

/** @param {string} id @param {{game: string, deck: string, stamps: string[]}} earned */
export const stamp = (id, { game, deck, stamps }) =>
  changePerson(id, (person) => {
    const fresh = stamps.filter((one) => !stampsOf(person, deck).includes(one));
    if (!fresh.length) return;
    latestOf(person, game).stamps.push(...fresh);
    addStamps(person, deck, fresh);
  });

/**
 * Grows the animals that a person has won again, or adds a mouse to such elephants, at most once
 * each in a game. Call it after `stamp`.
 * @param {string} id @param {{game: string, deck: string, wins: Win[]}} won
 */
export const grow = (id, { game, deck, wins }) =>
  changePerson(id, (person) => {
    for (const { stamp: won, dice = 0 } of BOXED_GAME_DECKS.includes(deck) ? wins : []) {
      const next = stageOf(person, won) + 1;
      if (deck === "animals" && (next < BABY || next > dice)) continue;
      const { stamps, grown } = latestOf(person, game);
      if (stamps.includes(won) || grown.includes(won)) continue;
      grown.push(won);
      if (deck === "animals") person.park.grown[won] = next;
      else addMouse(person, won);
    }
  });

/** Adds a mouse that was found outside any game. @param {string} id @param {string} card */
export const keepMouse = (id, card) => changePerson(id, (person) => addMouse(person, card));

/** Records that a person has seen a spot of their park at a stage. @param {string} id @param {string} spot @param {number} stage */
export const markSeen = (id, spot, stage) =>
  changePerson(id, ({ park }) => Object.assign(park.seen, { [spot]: stage }));
