// The decks that were made or opened on this device.

import { load, save } from "../core/storage.js";

/** @typedef {{id: string, title: string}} Listed */

/** Newest first. @returns {Listed[]} */
export function myDecks() {
  const kept = load("decks", /** @type {Listed[]} */ ([]));
  const whole = (/** @type {Listed} */ deck) =>
    typeof deck?.id === "string" && typeof deck.title === "string";
  return Array.isArray(kept) ? kept.filter(whole) : [];
}

/** @param {string} id */
const without = (id) => myDecks().filter((deck) => deck.id !== id);

/** @param {Listed} deck */
export const rememberDeck = ({ id, title }) => save("decks", [{ id, title }, ...without(id)]);

/** @param {string} id */
export const forgetDeck = (id) => save("decks", without(id));
