// The deck that the page is showing. Tiles, dice and captions all take it from here.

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

/** Call it before drawing. The animals return when `signal` aborts. @param {Deck} chosen @param {AbortSignal} signal */
export function useDeck(chosen, signal) {
  if (signal.aborted) return;
  put(chosen);
  until = signal;
  signal.addEventListener("abort", () => until === signal && put(animals));
}
