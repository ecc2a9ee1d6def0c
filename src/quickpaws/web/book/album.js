// The album selector in the animal book. An album holds the stamps that a person has won. The
// selector picks the person, and either their tile stamps or their elephant stamps.

import { art } from "../core/art.js";
import { fill, h, patch } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { say } from "../core/speech.js";
import { deck } from "../decks/in-play.js";
import { ANIMALS } from "../generated/animals.js";
import { stampsOf } from "../people/album.js";
import { peopleGrid, personOption } from "../people/pick.js";
import { findPerson, knownPeople, usualPerson } from "../people/store.js";
import { named } from "../ui/badge.js";
import { CARDS } from "./elephants.js";

/**
 * @typedef {object} Opened
 * @property {import("../people/store.js").Person | undefined} person
 * @property {string} part The open section: "animals" for the tiles of any deck, or "elephants".
 * @property {string[]} stamps The tiles or elephant cards that `person` has won, in the deck's
 *   order.
 */

/**
 * Return the album's two sections. A section's `name` is the key under which its stamps are stored.
 */
const parts = () => [
  {
    part: "animals",
    name: deck.id,
    title: deck.title(),
    cover: deck.cover,
    all: Object.keys(ANIMALS),
  },
  {
    part: "elephants",
    name: "elephants",
    title: t("album.elephants"),
    cover: () => art("pieces/elephant-trumpet"),
    all: CARDS,
  },
];

/**
 * Build the album selector, which stays hidden if no people are saved on this device.
 * @param {URLSearchParams} query @param {(opened: Opened) => void} onOpen
 */
export function createAlbums(query, onOpen) {
  const node = h("div", { class: "book-albums panel" });
  let id = query.get("person");
  const both = parts();
  let open = both.find(({ name }) => name === query.get("deck")) ?? both[0];

  /** @param {() => void} change */
  function turn(change) {
    const focused = [...node.querySelectorAll("button")].findIndex((one) => one.matches(":focus"));
    change();
    const { person, part, stamps } = draw();
    node.querySelectorAll("button")[focused]?.focus();
    if (person) say(t(`album.${part}.of`, { name: named(person), count: stamps.length }));
  }

  function draw() {
    const person = findPerson(id) ?? usualPerson();
    if (!person) open = both[0];
    const owned = (/** @type {typeof open} */ { name, all }) =>
      all.filter((one) => person && stampsOf(person, name).includes(one));
    const people = knownPeople().map((one) => {
      const option = personOption(one, () => turn(() => (id = one.id)));
      patch(option, { "aria-pressed": one.id === person?.id });
      return option;
    });
    const decks = both.map((one) => {
      const [count, total] = [owned(one).length, one.all.length];
      const filled = h("i");
      filled.style.width = `${(100 * count) / total}%`;
      const cover = one.cover();
      cover.classList.add("icon");
      const onclick = () => turn(() => (open = one));
      return h(
        "button",
        { type: "button", class: "option", "aria-pressed": one === open, onclick },
        cover,
        h("span", {}, one.title),
        h("span", { class: "meter" }, filled),
        h("span", {}, t("seat.score", { score: count, target: total })),
      );
    });
    const pages = h("div", { class: "book-album-decks", "data-colour": person?.colour }, decks);
    fill(node, peopleGrid(people), pages);
    node.hidden = !person;
    const opened = { person, part: open.part, stamps: owned(open) };
    onOpen(opened);
    return opened;
  }

  return { node, draw };
}
