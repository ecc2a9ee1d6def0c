// Loading a deck. Only the animals come with the page.

import { animals } from "./animals.js";
import { fetchDeck } from "./source.js";

export { BUILT_IN } from "../generated/decks.js";
export { animals };

/**
 * @import {Deck} from "./deck.js"
 * @import {DeckData} from "../generated/deck-data.js"
 */

/** @type {Map<string, () => Promise<Deck>>} */
const DRAWN = new Map([["animals", async () => animals]]);
/** @type {Map<string, Promise<Deck>>} */
const loading = new Map();

/** @param {DeckData | Promise<DeckData>} data @param {string} id */
async function open(data, id) {
  const [{ ownDeck, ownStyles }, whole] = await Promise.all([import("./own.js"), data]);
  await ownStyles();
  return ownDeck(whole, id);
}

/**
 * A deck that is ready to show.
 * @param {string | DeckData} deck Its name or id, or all of it, as a record has it.
 * @returns {Promise<Deck>}
 */
export function loadDeck(deck) {
  if (typeof deck !== "string") return open(deck, "");
  const loaded = loading.get(deck) ?? DRAWN.get(deck)?.() ?? open(fetchDeck(deck), deck);
  loading.set(deck, loaded);
  loaded.catch(() => loading.delete(deck)); // So that it can be tried again.
  return loaded;
}
