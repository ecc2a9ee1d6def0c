// The small button for choosing a deck in the game Specific. Its dialog is loaded on demand.

import { patch } from "../core/dom.js";
import { isolate, loadPhrases, t } from "../core/i18n.js";
import { smallPicker } from "../ui/small-picker.js";
import { loadDeck } from "./decks.js";

/**
 * @param {(id: string) => void} onPick Called with the chosen deck's id, after the deck has loaded.
 */
export function deckPicker(onPick) {
  let chosen = "";
  async function load() {
    const [{ openDecks }] = await Promise.all([import("./dialog.js"), loadPhrases("deck-picker")]);
    return () => openDecks(chosen, onPick);
  }
  const { node, set } = smallPicker(t("deck.title"), load);

  /** @param {string} id */
  async function show(id) {
    if (id === chosen) return;
    chosen = id;
    const deck = await loadDeck(id).catch(() => null);
    if (id !== chosen) return;
    patch(node, { "data-deck": id });
    set(deck ? isolate(deck.title()) : t("deck.untitled"), deck?.cover());
  }

  return { node, show };
}
