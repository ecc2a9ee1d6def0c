// The dialog for choosing a deck, from the built-in decks and this device's custom decks.

import { messageOf } from "../core/api.js";
import { fill, h, patch } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { here } from "../core/router.js";
import { sound } from "../core/sound.js";
import { canSpeak, say } from "../core/speech.js";
import { button } from "../ui/button.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";
import { BUILT_IN, loadDeck } from "./decks.js";
import { myDecks } from "./mine.js";

/** @type {Record<string, number>} */
const AGES = {
  counting: 4,
  "number-bonds": 5,
  "times-tables": 6,
  "place-value": 6,
  clocks: 6,
  shapes: 4,
  sums: 7,
  fractions: 8,
};

/** @param {string} id @param {string} title @param {string} about @param {() => void} onclick */
function deckOption(id, title, about, onclick) {
  const cover = h("span", { class: "deck-cover" });
  // Only built-in decks have `about` text and a cover. A custom deck can be large, so it is fetched
  // only when chosen.
  if (about)
    loadDeck(id).then(
      (deck) => fill(cover, deck.cover()),
      () => {},
    );
  return h(
    "button",
    { type: "button", class: "option", "data-deck": id, onclick },
    about && cover,
    h("span", {}, title),
    about && h("small", {}, about),
  );
}

/** @param {string} chosen @param {(id: string) => void} onPick */
export function openDecks(chosen, onPick) {
  let wanted = "";

  /** @param {string} id */
  async function pick(id) {
    sound("tap");
    wanted = id;
    const deck = await loadDeck(id).catch((error) => toast(messageOf(error)));
    if (!deck || wanted !== id) return;
    closeDialog();
    onPick(id);
    say(deck.title());
    if (deck.language && canSpeak() && !canSpeak(deck.language)) toast(t("deck.no-voice"));
  }

  const builtIn = BUILT_IN.map((id) => {
    const about = id in AGES ? t("deck.age", { age: AGES[id] }) : t("deck.from-the-box");
    return deckOption(id, t(`deck.${id}`), about, () => pick(id));
  });
  const own = myDecks().map(({ id, title }) =>
    deckOption(id, title || t("deck.untitled"), "", () => pick(id)),
  );
  for (const option of [...builtIn, ...own]) {
    patch(option, { "aria-pressed": option.dataset.deck === chosen });
  }
  const href = `decks?${new URLSearchParams({ for: here().path })}`;
  const content = [
    h("div", { class: "options deck-covered" }, builtIn),
    own.length > 0 && h("div", { class: "options deck-listed" }, own),
    button({ label: t("deck.make"), icon: "teacher", kind: "small", href }),
  ];
  openDialog(t("deck.which"), content, { onClose: () => (wanted = "") });
}
