// The animal book: a page that shows every tile of a deck, with filters by die face.

import { h, patch, setText } from "../core/dom.js";
import { inLanguage, list, t } from "../core/i18n.js";
import { pop } from "../core/motion.js";
import { go } from "../core/router.js";
import { sound } from "../core/sound.js";
import { say, stopSpeaking } from "../core/speech.js";
import { deck } from "../decks/in-play.js";
import { useChosenDeck } from "../games/chosen-deck.js";
import { tileName } from "../games/specific/tile.js";
import { ANIMALS, FACES } from "../generated/animals.js";
import { button } from "../ui/button.js";
import { topBar } from "../ui/page.js";
import { faceCaption, faceIcon, openEntry } from "./entry.js";

/** @import {Visit} from "../core/router.js" */

/** @param {HTMLElement} root @param {Visit} visit */
export async function show(root, { query, signal }) {
  const asked = query.get("deck");
  // Release 0.2.0 kept the albums in the book, and its links to them still lead to a person's things.
  if (query.has("person") || asked === "elephants") return go(`park?${query}`, { replace: true });
  const picker = await useChosenDeck(asked, signal);
  if (signal.aborted) return;
  signal.addEventListener("abort", stopSpeaking);
  /** @type {Map<string, string>} The active filters: the selected face of each filtered die. */
  const wanted = new Map();
  // The animals are listed by home. Any other deck's tiles are listed by their first die.
  const tiles = deck.id === "animals" ? Object.keys(ANIMALS) : deck.tiles;
  const fitting = () =>
    tiles.filter((animal) =>
      deck.dice.every((die) => !wanted.has(die) || wanted.get(die) === ANIMALS[animal][die]),
    );

  const entries = tiles.map((animal) => {
    const onclick = () => openEntry(animal, fitting());
    const card = h(
      "button",
      { type: "button", class: "book-animal", onclick },
      deck.tileArt(animal),
      h(
        "span",
        { class: deck.faceSymbol && "unseen", lang: deck.language || null },
        tileName(animal),
      ),
    );
    return { animal, node: h("li", {}, card) };
  });

  const cards = h("ul", { class: "book-shelf" }, ...entries.map(({ node }) => node));

  /** @type {{die: string, face: string, node: HTMLElement}[]} */
  const filters = [];
  /** @param {string} die @param {string} face */
  function filter(die, face) {
    const onclick = () => {
      sound("tap");
      if (wanted.get(die) === face) wanted.delete(die);
      else wanted.set(die, face);
      narrow();
    };
    const picture = faceIcon(face);
    const words = faceCaption(face);
    const node = h("button", { type: "button", class: "option", onclick }, picture, words);
    filters.push({ die, face, node });
    return node;
  }
  const groups = deck.dice.map((die) =>
    h(
      "div",
      { class: "book-die", role: "group", "aria-label": deck.dieName(die) },
      FACES[die].map((face) => filter(die, face)),
    ),
  );

  const count = h("p", { role: "status" });
  const all = button({
    label: t("book.all"),
    icon: "again",
    kind: "small",
    onPress() {
      wanted.clear();
      narrow();
    },
  });

  function draw() {
    const shown = fitting();
    for (const { die, face, node } of filters) {
      patch(node, { "aria-pressed": wanted.get(die) === face });
    }
    for (const { animal, node } of entries) node.hidden = !shown.includes(animal);
    patch(cards, { "data-symbols": wanted.size });
    patch(all, { "aria-disabled": wanted.size === 0 });
    setText(count, t("book.count", { count: shown.length }));
  }

  function narrow() {
    draw();
    entries
      .filter(({ node }) => !node.hidden)
      .forEach(({ node }, index) => void pop(node, index * 15));
    const faces = list(
      [...wanted.values()].map((face) => inLanguage(deck.faceName(face), deck.language)),
    );
    say(faces ? `${faces}. ${count.textContent}` : t("book.all"));
  }

  const filtering = h("div", { class: "book-filters panel", "data-dice": groups.length }, groups);
  const counting = h("div", { class: "book-count" }, count, all);
  // A park links here with `?park=PERSON`, so offer a button back to that park.
  const href = `park?${new URLSearchParams({ person: query.get("park") ?? "" })}`;
  const back = { label: t("park.title"), icon: "pieces/park", kind: "round", href };
  const top = topBar(
    deck.id === "animals" ? t("book.title") : deck.title(),
    query.has("park") ? button(back) : undefined,
  );
  draw();
  root.append(h("div", { class: "page" }, top, filtering, counting, cards, picker));
}
