// Choosing Specific's tiles: one small button. What it opens and shows is loaded when needed.

import { patch } from "../core/dom.js";
import { isolate, t } from "../core/i18n.js";
import { smallPicker } from "../ui/small-picker.js";

/** @param {(id: string) => void} onPick The deck has loaded by then. */
export function deckPicker(onPick) {
  let chosen = "";
  const open = async () => (await import("./dialog.js")).openDecks(chosen, onPick);
  const { node, set } = smallPicker(t("deck.title"), open);

  /** @param {string} id */
  async function show(id) {
    if (id === chosen) return;
    chosen = id;
    const loading = import("./decks.js").then(({ loadDeck }) => loadDeck(id));
    const deck = await loading.catch(() => null);
    if (id !== chosen) return;
    patch(node, { "data-deck": id });
    set(deck ? isolate(deck.title()) : t("deck.untitled"), deck?.cover());
  }

  return { node, show };
}
