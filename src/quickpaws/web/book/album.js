// The book's albums: whose is open, and at the animals or the elephants.

import { icon } from "../core/art.js";
import { fill, h, patch } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { say } from "../core/speech.js";
import { ANIMALS } from "../generated/animals.js";
import { stampsOf } from "../people/album.js";
import { peopleGrid, personOption } from "../people/pick.js";
import { findPerson, knownPeople, usualPerson } from "../people/store.js";
import { named } from "../ui/badge.js";
import { CARDS } from "./elephants.js";

/**
 * @typedef {object} Opened
 * @property {import("../people/store.js").Person | undefined} person
 * @property {string} deck
 * @property {string[]} stamps In the deck's order.
 */

const DECKS = [
  { deck: "animals", picture: "animals/tiger", all: Object.keys(ANIMALS) },
  { deck: "elephants", picture: "pieces/elephant-trumpet", all: CARDS },
];

/** Hidden on a device that knows nobody. @param {URLSearchParams} query @param {(opened: Opened) => void} onOpen */
export function createAlbums(query, onOpen) {
  const node = h("div", { class: "albums panel" });
  let id = query.get("person");
  let open = DECKS.find(({ deck }) => deck === query.get("deck")) ?? DECKS[0];

  /** @param {() => void} change */
  function turn(change) {
    const focused = [...node.querySelectorAll("button")].findIndex((one) => one.matches(":focus"));
    change();
    const { person, deck, stamps } = draw();
    node.querySelectorAll("button")[focused]?.focus();
    if (person) say(t(`album.${deck}.of`, { name: named(person), count: stamps.length }));
  }

  function draw() {
    const person = findPerson(id) ?? usualPerson();
    if (!person) open = DECKS[0];
    const owned = (/** @type {typeof open} */ { deck, all }) =>
      all.filter((one) => person && stampsOf(person, deck).includes(one));
    const people = knownPeople().map((one) => {
      const option = personOption(one, () => turn(() => (id = one.id)));
      patch(option, { "aria-pressed": one.id === person?.id });
      return option;
    });
    const decks = DECKS.map((one) => {
      const [count, total] = [owned(one).length, one.all.length];
      const filled = h("i");
      filled.style.width = `${(100 * count) / total}%`;
      const onclick = () => turn(() => (open = one));
      return h(
        "button",
        { type: "button", class: "option", "aria-pressed": one === open, onclick },
        icon(one.picture),
        h("span", {}, t(`album.${one.deck}`)),
        h("span", { class: "meter" }, filled),
        h("span", {}, t("seat.score", { score: count, target: total })),
      );
    });
    const pages = h("div", { class: "album-decks", "data-colour": person?.colour }, decks);
    fill(node, peopleGrid(people), pages);
    node.hidden = !person;
    const opened = { person, deck: open.deck, stamps: owned(open) };
    onOpen(opened);
    return opened;
  }

  return { node, draw };
}
