// Chooses and loads the deck on pages that have no table, such as practice and the book.

import { messageOf } from "../core/api.js";
import { address, here, refresh } from "../core/router.js";
import { setAddress } from "../core/storage.js";
import { animals, loadDeck } from "../decks/decks.js";
import { useDeck } from "../decks/in-play.js";
import { deckPicker } from "../decks/picker.js";
import { toast } from "../ui/toast.js";
import { chooseDeck, chosenDeck, deckUpdate } from "./picks.js";

/** Remove `?deck=` from the address, where Back would find it after the deck has been edited. */
function followChoice() {
  const { path, query } = here();
  if (!query.has("deck")) return;
  query.delete("deck");
  setAddress(address(String(query) ? `${path}?${query}` : path), { replace: true });
}

/**
 * Load and activate a deck, and return a picker that redraws the page with another deck. If the
 * deck fails to load, show the error and use the built-in animals deck.
 * @param {string | null} asked The deck's id, or null for the deck last chosen on this device.
 * @param {AbortSignal} signal
 */
export async function useChosenDeck(asked, signal) {
  await deckUpdate.pending;
  const id = asked ?? chosenDeck();
  if (id === chosenDeck() && !signal.aborted) followChoice();
  const deck = await loadDeck(id).catch((error) => {
    toast(messageOf(error));
    if (!asked && error.status === 404) chooseDeck(animals.id);
    return animals;
  });
  useDeck(deck, signal);
  const picker = deckPicker(async (picked) => {
    chooseDeck(picked);
    followChoice();
    await refresh();
    /** @type {HTMLElement | null} */ (document.querySelector(".small-picker"))?.focus();
  });
  await picker.show(deck.id);
  return picker.node;
}
