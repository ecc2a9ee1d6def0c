// Remembers who last played together, so that Play together can seat them again.

import { load, save } from "../core/storage.js";
import { findPerson, knownPeople, usualPerson } from "./store.js";

/**
 * @param {(string | undefined)[]} seats For each seat on this device in a game between people, the
 *   id of its saved person, if it has one.
 */
export const keepCompany = (seats) =>
  save(
    "company",
    seats.map((id) => id ?? ""),
  );

/**
 * Returns the number of seats to take on this device, and the ids of the saved people who take the
 * first of them. That is one seat only if the others last played on devices of their own.
 */
export function likelyCompany() {
  const last = load("company", /** @type {string[]} */ ([]));
  const people = last.filter(findPerson);
  if (people.length) return { seats: Math.max(people.length, Math.min(last.length, 2)), people };
  const saved = [usualPerson(), ...knownPeople()].flatMap((person) => person?.id ?? []);
  return { seats: 2, people: [...new Set(saved)].slice(0, 2) };
}
