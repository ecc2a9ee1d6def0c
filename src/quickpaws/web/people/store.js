// Stores the profiles of the people who play on this device. Invalid stored values are discarded on
// reading, and the valid ones are kept.

import { load, newToken, remove, save } from "../core/storage.js";
import { COLOURS, FACES, MAX_NAME, SIZES } from "../generated/table.js";
import { readProgress } from "./rivals.js";

/**
 * @typedef {(typeof SIZES)[number]} Size
 *
 * @typedef {object} Traits The profile fields that are sent to a table when the person takes a
 *   seat.
 * @property {string} name
 * @property {(typeof FACES)[number]} face
 * @property {(typeof COLOURS)[number]} colour
 * @property {Size | null} size
 * @property {any} learned The data on this person's speed that "Even it out" (automatic head
 *   starts) has gathered. It is opaque to the client.
 *
 * @typedef {object} Latest The outcome of the person's most recent game, stored so that it survives
 *   a reload.
 * @property {string} game The table's code and the game's number.
 * @property {string[]} stamps The album stamps first earned in that game.
 * @property {string[]} grown The animals that grew, or elephants that gained a mouse, in it.
 *
 * @typedef {object} Park See album.js.
 * @property {Record<string, number>} grown The stage of each animal that has grown.
 * @property {Record<string, number>} mice The number of mice after the first, for each elephant.
 * @property {Record<string, number>} seen Each spot's stage when the person last saw it.
 *
 * @typedef {object} Past
 * @property {Record<string, string[]>} album The stamps collected, by deck.
 * @property {Park} park
 * @property {{skill: number}} hunt Progress in Find the mouse. See hunt/skill.js.
 * @property {Record<string, import("./rivals.js").Progress>} rivals By the game's name.
 * @property {Latest} latest
 *
 * @typedef {{id: string} & Traits & Past} Person
 */

export const TRAITS = /** @type {const} */ (["name", "face", "colour", "size", "learned"]);
// The most saved people. It is below the number of avatars, so that guests have some to choose.
export const MOST_PEOPLE = 12;

const KEY = "people";
const VERSION = 1;
const LONGEST_LEARNED = 1000;

/**
 * Returns the storage key for the people. If a newer release has written the usual key, returns a
 * separate key, so that the newer data is not overwritten.
 */
function key() {
  const { version } = load(KEY, { version: VERSION });
  return Number.isInteger(version) && version > VERSION ? `${KEY}-${VERSION}` : KEY;
}

/** @template T @param {readonly T[]} allowed @param {any} value */
const oneOf = (allowed, value) => allowed.find((one) => one === value);

/** @param {unknown} value @returns {string[]} */
const texts = (value) =>
  Array.isArray(value) ? [...new Set(value.filter((one) => typeof one === "string"))] : [];

/** @param {unknown} value @returns {[string, any][]} */
const entries = (value) => (value?.constructor === Object ? Object.entries(value) : []);

/** @param {unknown} value @returns {Record<string, number>} */
const counts = (value) =>
  Object.fromEntries(entries(value).filter(([, count]) => Number.isInteger(count) && count > 0));

/** @param {any} stored @returns {Person} */
function sanitize(stored) {
  const {
    id,
    name,
    face,
    colour,
    size,
    learned = null,
    album,
    park,
    hunt,
    form,
    rivals,
    latest,
  } = stored;
  const paths = entries(rivals ?? form).map(([game, one]) => [game, readProgress(one)]);
  return {
    id,
    name: typeof name === "string" ? [...name].slice(0, MAX_NAME).join("") : "",
    face: oneOf(FACES, face) ?? FACES[0],
    colour: oneOf(COLOURS, colour) ?? COLOURS[0],
    size: oneOf(SIZES, size) ?? null,
    learned: JSON.stringify(learned).length <= LONGEST_LEARNED ? learned : null,
    album: Object.fromEntries(entries(album).map(([deck, stamps]) => [deck, texts(stamps)])),
    park: { grown: counts(park?.grown), mice: counts(park?.mice), seen: counts(park?.seen) },
    hunt: { skill: counts(hunt).skill ?? 0 },
    rivals: Object.fromEntries(paths.filter(([, progress]) => progress)),
    latest: {
      game: typeof latest?.game === "string" ? latest.game : "",
      stamps: texts(latest?.stamps),
      grown: texts(latest?.grown),
    },
  };
}

/** @returns {{people: Person[], usual: unknown}} */
function read() {
  const stored = /** @type {any} */ (load(key(), null));
  if (!Array.isArray(stored?.people)) {
    // Import the single profile (avatar, colour and name) that version 0.1.0 stored as "looks".
    const looks = entries(load("looks", {}));
    const first = sanitize({ ...Object.fromEntries(looks), id: "first" });
    return { people: looks.length ? [first] : [], usual: null };
  }
  const valid = stored.people.filter((/** @type {any} */ one) => typeof one?.id === "string");
  return { people: valid.map(sanitize), usual: stored.usual };
}

/**
 * Applies `change` to the stored people and saves the result. Reads storage on every call, because
 * another tab may have changed it.
 * @param {(all: ReturnType<typeof read>) => void} change
 */
function update(change) {
  const all = read();
  const before = JSON.stringify(all);
  change(all);
  if (JSON.stringify(all) !== before) save(key(), { version: VERSION, ...all });
}

/** Returns the saved people in the order they were added, so that avatars keep their positions. */
export const knownPeople = () => read().people;

/** @param {unknown} id */
export const findPerson = (id) => knownPeople().find((person) => person.id === id);

/**
 * Returns the person who last played alone on this device, or else the first person saved.
 * @returns {Person | undefined}
 */
export function usualPerson() {
  const { people, usual } = read();
  return people.find(({ id }) => id === usual) ?? people[0];
}

/** Returns the name, avatar and colour of `usualPerson()`, for pages that have no table. */
export function usualLooks() {
  const person = usualPerson();
  return person ? { name: person.name, face: person.face, colour: person.colour } : {};
}

/** @param {string} id */
export const makeUsual = (id) => update((all) => Object.assign(all, { usual: id }));

/**
 * Returns an avatar and a colour that none of `others` has. Either is undefined if none is left.
 * @param {readonly {face: string, colour: string}[]} others
 * @param {number} skipped The number of unused ones to pass over.
 */
export const unusedLooks = (others, skipped = 0) => ({
  face: FACES.filter((one) => !others.some(({ face }) => face === one))[skipped],
  colour: COLOURS.filter((one) => !others.some(({ colour }) => colour === one))[skipped],
});

const newId = () => newToken().slice(0, 8);

/** Returns a person who is not saved yet, and who looks like nobody who is. */
export const newcomer = (id = newId()) => sanitize({ ...unusedLooks(knownPeople()), id });

/**
 * Saves a person, unless they are saved already. Returns false if MOST_PEOPLE leaves no room.
 * @param {Person} person
 */
export function savePerson(person) {
  if (findPerson(person.id)) return true;
  if (knownPeople().length >= MOST_PEOPLE) return false;
  update(({ people }) => people.push(person));
  return true;
}

/**
 * Saves a new person and returns their id. Returns null if MOST_PEOPLE are saved already.
 * @param {Partial<Traits>} traits
 */
export function addPerson(traits) {
  const person = sanitize({ ...traits, id: newId() });
  return savePerson(person) ? person.id : null;
}

/**
 * Applies `change` to a saved person. Does nothing if that person has been deleted.
 * @param {unknown} id @param {(person: Person) => void} change
 */
export const changePerson = (id, change) =>
  update(({ people }) => people.filter((person) => person.id === id).forEach(change));

/** Returns the storage key of a person's practice. See practice/progress/. @param {string} id */
export const practiceKey = (id) => `practised/${id}`;

/** @param {string} id */
export function forgetPerson(id) {
  update((all) => Object.assign(all, { people: all.people.filter((one) => one.id !== id) }));
  remove(practiceKey(id));
  if (id === "first") save("looks", null);
}
