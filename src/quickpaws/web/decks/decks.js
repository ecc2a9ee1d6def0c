// Loading a deck. Only the animals come with the page.

import { loadStyles } from "../core/dom.js";
import { animals } from "./animals.js";
import { fetchDeck } from "./source.js";

export { BUILT_IN } from "../generated/decks.js";
export { animals };

/**
 * @import {Deck} from "./parts/deck.js"
 * @import {DeckData} from "../generated/deck-data.js"
 */

/** @param {Promise<{deck: Deck}>} module */
async function drawn(module) {
  const [{ deck }] = await Promise.all([module, loadStyles("decks/parts/figure.css")]);
  return deck;
}

/** @type {Map<string, () => Promise<Deck>>} */
const DRAWN = new Map([
  ["animals", async () => animals],
  ["shapes", () => drawn(import("./built-in/shapes.js"))],
  ["sums", () => drawn(import("./built-in/sums.js"))],
  ["fractions", () => drawn(import("./built-in/fractions.js"))],
]);
/** @type {Map<string, Promise<Deck>>} */
const loading = new Map();

/** @param {DeckData | Promise<DeckData>} data @param {string} id */
async function open(data, id) {
  const [{ openOwn }, whole] = await Promise.all([import("./own.js"), data]);
  return openOwn(whole, id);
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
