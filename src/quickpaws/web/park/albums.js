// The dialogs behind the park's tent and chest: a person's elephants, and their tiles of other decks.

import { tileActor } from "../actions/actor.js";
import { messageOf } from "../core/api.js";
import { art } from "../core/art.js";
import { fill, h } from "../core/dom.js";
import { inLanguage, t } from "../core/i18n.js";
import { sound } from "../core/sound.js";
import { say } from "../core/speech.js";
import { loadDeck } from "../decks/decks.js";
import { ANIMALS } from "../generated/animals.js";
import { ELEPHANTS, miceWith, otherDecksOf, stampsOf } from "../people/album.js";
import { button } from "../ui/button.js";
import { openDialog } from "../ui/dialog.js";

/** @import {Person} from "../people/store.js" */

const TILES = Object.keys(ANIMALS);

/** @param {Person} person @param {string} deck @param {string[]} all */
const owned = (person, deck, all) => all.filter((one) => stampsOf(person, deck).includes(one));

/** @param {Person} person */
export const elephantsOf = (person) => owned(person, "elephants", ELEPHANTS);

/** @param {Person} person */
export const otherTilesOf = (person) =>
  otherDecksOf(person).flatMap((deck) => owned(person, deck, TILES));

/** @param {string} card */
const elephantPicture = (card) => art(`elephants/${card}`, "park-elephant");

/** @param {string} card */
const elephantName = (card) => t("album.elephant", { number: card });

/** @param {number} score @param {number} target */
function meter(score, target) {
  const filled = h("i");
  filled.style.width = `${(100 * score) / target}%`;
  const bar = h("span", { class: "meter" }, filled);
  return h("p", { class: "park-progress" }, bar, t("seat.score", { score, target }));
}

/** @param {string} label @param {() => void} onclick @param {HTMLElement[]} content */
const item = (label, onclick, ...content) =>
  h("li", {}, h("button", { type: "button", "aria-label": label, onclick }, content));

/** @param {Person} person */
export function openElephants(person) {
  const cards = elephantsOf(person);
  const large = h("div", { class: "park-large-elephant" });
  /** @param {string} card */
  function enlarge(card) {
    const name = h("span", { class: "unseen" }, `${elephantName(card)}. `);
    const words = h("p", { role: "status" }, name, t("album.find-again"));
    fill(large, elephantPicture(card), words);
    sound("trumpet");
    say(words.textContent ?? "");
  }
  const items = cards.map((card) => {
    function onPick() {
      enlarge(card);
      large.scrollIntoView({ block: "nearest" });
    }
    const count = miceWith(person, card);
    const mice = count > 1 && h("small", {}, art("pieces/mouse"), `${count}`);
    const number = h("span", { class: "park-number" }, h("b", {}, card), mice);
    const label = `${elephantName(card)}, ${t("park.mice", { count })}`;
    return item(label, onPick, elephantPicture(card), number);
  });
  const shelf = h("ul", { class: "park-shelf" }, items);
  const parts = [large, meter(cards.length, ELEPHANTS.length), shelf];
  const album = h("div", { class: "stack", "data-colour": person.colour }, parts);
  openDialog(t("album.elephants"), [album]);
  const newest = stampsOf(person, "elephants").filter((card) => cards.includes(card));
  enlarge(newest[newest.length - 1]);
}

/** @param {Person} person @param {string} id */
function deckAlbum(person, id) {
  const node = h("section", { class: "stack", "data-colour": person.colour });
  /** @param {import("../decks/parts/deck.js").Deck} deck */
  function draw(deck) {
    const won = owned(person, id, TILES).map((tile) => deck.sameAs(tile));
    const tiles = deck.tiles.filter((tile) => won.includes(tile));
    const progress = meter(tiles.length, deck.tiles.length);
    const items = tiles.map((tile) => {
      const { node, act } = tileActor(tile, deck);
      function onPick() {
        act();
        say(inLanguage(deck.tileName(tile), deck.language));
      }
      return item(deck.tileName(tile), onPick, node);
    });
    const href = `book?${new URLSearchParams({ deck: id, park: person.id })}`;
    progress.append(button({ label: t("book.title"), icon: "book", kind: "round small", href }));
    fill(node, h("h3", {}, deck.title()), progress, h("ul", { class: "park-shelf" }, items));
  }
  loadDeck(id).then(draw, (error) => node.append(h("p", { class: "problem" }, messageOf(error))));
  return node;
}

/** @param {Person} person @param {string} [first] The deck to list first, if not the latest. */
export function openDecks(person, first) {
  const decks = otherDecksOf(person).reverse();
  decks.sort((one, other) => Number(other === first) - Number(one === first));
  sound("bank");
  openDialog(t("park.decks"), [decks.map((id) => deckAlbum(person, id))]);
}
