// The stored list of custom decks that were made or opened on this device.

import { load, save } from "../core/storage.js";

/** @typedef {{id: string, title: string}} Listed */

/**
 * Returns the id and title of each custom deck on this device, newest first.
 * @returns {Listed[]}
 */
export function myDecks() {
  const stored = load("decks", /** @type {Listed[]} */ ([]));
  const isValid = (/** @type {Listed} */ deck) =>
    typeof deck?.id === "string" && typeof deck.title === "string";
  return Array.isArray(stored) ? stored.filter(isValid) : [];
}

/** @param {string} id */
const without = (id) => myDecks().filter((deck) => deck.id !== id);

/** @param {Listed} deck */
export const rememberDeck = ({ id, title }) => save("decks", [{ id, title }, ...without(id)]);

/** @param {string} id */
export const forgetDeck = (id) => save("decks", without(id));
