// Loads decks on demand. Only the animal deck is imported up front.

import { loadPhrases } from "../core/i18n.js";
import { animals } from "./animals.js";
import { fetchDeck } from "./source.js";

export { BUILT_IN } from "../generated/decks.js";
export { animals };

/**
 * @import {Deck} from "./parts/deck.js"
 * @import {DeckData} from "../generated/deck-data.js"
 */

/** @type {Map<string, () => Promise<{deck: Deck}>>} */
const MODULES = new Map([
  ["counting", () => import("./built-in/maths/counting.js")],
  ["number-bonds", () => import("./built-in/maths/number-bonds.js")],
  ["times-tables", () => import("./built-in/maths/times-tables.js")],
  ["place-value", () => import("./built-in/maths/place-value.js")],
  ["clocks", () => import("./built-in/maths/clocks.js")],
  ["shapes", () => import("./built-in/maths/shapes.js")],
  ["sums", () => import("./built-in/maths/sums.js")],
  ["fractions", () => import("./built-in/maths/fractions.js")],
  ["solids", () => import("./built-in/topics/solids.js")],
  ["materials", () => import("./built-in/topics/materials.js")],
  ["word-classes", () => import("./built-in/topics/word-classes.js")],
]);
/** @type {Map<string, Promise<Deck>>} */
const loading = new Map([["animals", Promise.resolve(animals)]]);
/** @type {Map<string, Deck>} */
const ready = new Map([["animals", animals]]);

/** Returns a deck that `loadDeck` has finished loading. @param {string} id */
export const loadedDeck = (id) => ready.get(id);

/** @param {string} id */
async function load(id) {
  const module = MODULES.get(id);
  if (!module) return open(fetchDeck(id), id);
  const [{ deck }] = await Promise.all([module(), loadPhrases(id)]);
  return deck;
}

/** @param {DeckData | Promise<DeckData>} data @param {string} id */
async function open(data, id) {
  const [{ openOwn }, whole] = await Promise.all([import("./own.js"), data]);
  return openOwn(whole, id);
}

/**
 * Loads a deck, with the fonts needed to draw it.
 * @param {string | DeckData} deck A built-in deck's name, a custom deck's id, or the full deck data
 *   from a game record.
 * @returns {Promise<Deck>}
 */
export function loadDeck(deck) {
  if (typeof deck !== "string") return open(deck, "");
  const loaded = loading.get(deck) ?? load(deck);
  loading.set(deck, loaded);
  // Remove a failed load from the cache, so that the next call retries.
  loaded.then(
    (whole) => ready.set(deck, whole),
    () => loading.delete(deck),
  );
  return loaded;
}
