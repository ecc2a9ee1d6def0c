// The current page's active deck, which is used to draw all tiles, dice and captions.

import { preferPhrases } from "../core/i18n.js";
import { animals } from "./animals.js";

/** @import {Deck} from "./parts/deck.js" */

export let deck = animals;
/** @type {AbortSignal | undefined} */
let until;

/** @param {Deck} chosen */
function put(chosen) {
  deck = chosen;
  preferPhrases(chosen === animals ? "" : "any-deck.");
}

/**
 * Makes `chosen` the active deck until `signal` aborts, then restores the animal deck. Call this
 * before drawing.
 * @param {Deck} chosen @param {AbortSignal} signal
 */
export function useDeck(chosen, signal) {
  if (signal.aborted) return;
  put(chosen);
  until = signal;
  signal.addEventListener("abort", () => until === signal && put(animals));
}
