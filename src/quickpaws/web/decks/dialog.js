// The dialog for choosing a deck, from the built-in decks and this device's custom decks.

import { messageOf } from "../core/api.js";
import { art } from "../core/art.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { here } from "../core/router.js";
import { sound } from "../core/sound.js";
import { canSpeak, say } from "../core/speech.js";
import { button } from "../ui/button.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";
import { SUBJECTS } from "./built-in/catalogue.js";
import { loadDeck } from "./decks.js";
import { myDecks } from "./mine.js";
import { coverOf } from "./parts/cover.js";

/** Returns a built-in deck's cover and words, without loading the deck. @param {string} id @param {number} age */
const describe = (id, age) => [
  h("span", { class: "deck-cover" }, id === "animals" ? art("animals/tiger") : coverOf(id)),
  h(
    "span",
    { class: "deck-words" },
    h("span", {}, h("b", {}, t(`deck.${id}`)), " ", h("small", {}, t("deck.age", { age }))),
    " ",
    h("span", { class: "deck-about" }, t(`deck.about.${id}`)),
  ),
];

/** @param {string} title @param {HTMLElement[]} options */
const section = (title, options) =>
  h(
    "section",
    { class: "deck-subject", "data-decks": Math.min(options.length, 3) },
    h("h3", {}, title),
    h("div", {}, options),
  );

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

  /** @param {string} id @param {import("../core/dom.js").Child[]} content */
  function option(id, content) {
    const looks = { type: "button", class: "option", "data-deck": id };
    return h(
      "button",
      { ...looks, "aria-pressed": id === chosen, onclick: () => pick(id) },
      content,
    );
  }

  const builtIn = Object.entries(SUBJECTS).map(([subject, ages]) =>
    section(
      t(`deck.subject.${subject}`),
      Object.entries(ages).map(([id, age]) => option(id, describe(id, age))),
    ),
  );
  const own = myDecks().map(({ id, title }) => option(id, [title || t("deck.untitled")]));
  const href = `decks?${new URLSearchParams({ for: here().path })}`;
  const make = button({ label: t("deck.make"), icon: "teacher", kind: "small", href });
  const all = h(
    "div",
    { class: "deck-subjects" },
    section(t("deck.yours"), [...own, make]),
    builtIn,
  );
  openDialog(t("deck.which"), [all], { onClose: () => (wanted = "") });
}
