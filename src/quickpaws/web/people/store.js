// The people who play on this device. Whatever is damaged is dropped, and the rest kept.

import { load, newToken, save } from "../core/storage.js";
import { COLOURS, FACES, MAX_NAME, SIZES } from "../generated/table.js";

/**
 * @typedef {(typeof SIZES)[number]} Size
 *
 * @typedef {object} Traits What a person brings to a seat.
 * @property {string} name
 * @property {(typeof FACES)[number]} face
 * @property {(typeof COLOURS)[number]} colour
 * @property {Size | null} size
 * @property {any} learned What Even it out knows of them. Only the server can read it.
 *
 * @typedef {object} Latest What their latest game brought, so that it outlasts a reload.
 * @property {string} game The table's code and the game's number.
 * @property {string[]} stamps Those that were new.
 * @property {number | null} step The offer that it led to: 1 is harder, -1 easier and 0 none.
 *
 * @typedef {object} Past
 * @property {Record<string, string[]>} album The stamps of each deck.
 * @property {Record<string, {against: string, run: number}>} form By game. See form.js.
 * @property {Latest} latest
 *
 * @typedef {{id: string} & Traits & Past} Person
 */

export const TRAITS = /** @type {const} */ (["name", "face", "colour", "size", "learned"]);
export const MOST_PEOPLE = 12; // This leaves some pictures free for visitors.

const KEY = "people";
const VERSION = 1;
const LONGEST_LEARNED = 1000;

/** A later release's people are left as they are, and this one keeps its own beside them. */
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

/** @param {any} stored @returns {Person} */
function mend({ id, name, face, colour, size, learned = null, album, form, latest }) {
  const runs = entries(form).filter(([, one]) => Number.isInteger(one?.run));
  return {
    id,
    name: typeof name === "string" ? [...name].slice(0, MAX_NAME).join("") : "",
    face: oneOf(FACES, face) ?? FACES[0],
    colour: oneOf(COLOURS, colour) ?? COLOURS[0],
    size: oneOf(SIZES, size) ?? null,
    learned: JSON.stringify(learned).length <= LONGEST_LEARNED ? learned : null,
    album: Object.fromEntries(entries(album).map(([deck, stamps]) => [deck, texts(stamps)])),
    form: Object.fromEntries(runs),
    latest: {
      game: typeof latest?.game === "string" ? latest.game : "",
      stamps: texts(latest?.stamps),
      step: oneOf([-1, 0, 1], latest?.step) ?? null,
    },
  };
}

/** @returns {{people: Person[], usual: unknown}} */
function read() {
  const stored = /** @type {any} */ (load(key(), null));
  if (!Array.isArray(stored?.people)) {
    // 0.1.0 remembered one person's picture, colour and name.
    const looks = entries(load("looks", {}));
    const first = mend({ ...Object.fromEntries(looks), id: "first" });
    return { people: looks.length ? [first] : [], usual: null };
  }
  const whole = stored.people.filter((/** @type {any} */ one) => typeof one?.id === "string");
  return { people: whole.map(mend), usual: stored.usual };
}

/** Read afresh each time, since another tab may play too. @param {(all: ReturnType<typeof read>) => void} change */
function update(change) {
  const all = read();
  const before = JSON.stringify(all);
  change(all);
  if (JSON.stringify(all) !== before) save(key(), { version: VERSION, ...all });
}

/** Always in the order in which they first came, so that each finds their picture in its place. */
export const knownPeople = () => read().people;

/** @param {unknown} id */
export const findPerson = (id) => knownPeople().find((person) => person.id === id);

/** Whoever played alone here last, or else the first to come. @returns {Person | undefined} */
export function usualPerson() {
  const { people, usual } = read();
  return people.find(({ id }) => id === usual) ?? people[0];
}

/** How that person looks, for the pages that have no table. */
export function usualLooks() {
  const person = usualPerson();
  return person ? { name: person.name, face: person.face, colour: person.colour } : {};
}

/** @param {string} id */
export const makeUsual = (id) => update((all) => Object.assign(all, { usual: id }));

/** Return the new person's id, or null if the device has all that it can hold. @param {Partial<Traits>} traits */
export function addPerson(traits) {
  if (knownPeople().length >= MOST_PEOPLE) return null;
  const id = newToken().slice(0, 8);
  update(({ people }) => people.push(mend({ ...traits, id })));
  return id;
}

/** Does nothing for someone who has been forgotten. @param {unknown} id @param {(person: Person) => void} change */
export const changePerson = (id, change) =>
  update(({ people }) => people.filter((person) => person.id === id).forEach(change));

/** @param {string} id */
export function forgetPerson(id) {
  update((all) => Object.assign(all, { people: all.people.filter((one) => one.id !== id) }));
  if (id === "first") save("looks", null);
}
