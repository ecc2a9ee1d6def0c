// Chooses and loads the deck on pages that have no table, such as practice and the book.

import { messageOf } from "../core/api.js";
import { address, here, refresh } from "../core/router.js";
import { setAddress } from "../core/storage.js";
import { animals, loadDeck } from "../decks/decks.js";
import { useDeck } from "../decks/in-play.js";
import { deckPicker } from "../decks/picker.js";
import { toast } from "../ui/toast.js";
import { keepPicks, loadPicks } from "./picks.js";

/** @param {string} id */
const keep = (id) => keepPicks({ appearance: { specific: { deck: id } } });

/**
 * Load and activate a deck, and return a picker that redraws the page with another deck. If the
 * deck fails to load, show the error and use the built-in animals deck.
 * @param {string | null} asked The deck's id, or null for the deck last chosen on this device.
 * @param {AbortSignal} signal
 */
export async function useChosenDeck(asked, signal) {
  const id = asked ?? loadPicks().appearance.specific?.deck ?? animals.id;
  const deck = await loadDeck(id).catch((error) => {
    toast(messageOf(error));
    if (!asked && error.status === 404) keep(animals.id);
    return animals;
  });
  useDeck(deck, signal);
  const picker = deckPicker(async (picked) => {
    keep(picked);
    const { path, query } = here();
    query.set("deck", picked);
    setAddress(address(`${path}?${query}`), { replace: true });
    await refresh();
    /** @type {HTMLElement | null} */ (document.querySelector(".small-picker"))?.focus();
  });
  await picker.show(deck.id);
  return picker.node;
}
