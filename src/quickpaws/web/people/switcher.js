// Whose turn it is on a page that one person uses alone, and the row of faces that changes it.
//
//   const person = whoseTurn(query);
//   const top = topBar(title);
//   top.querySelector("h1")?.after(createSwitcher(person, query).node);
//   keepPerson(person);  // Before storing anything under person.id.

import { icon } from "../core/art.js";
import { h, patch } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { address, go, here } from "../core/router.js";
import { sound } from "../core/sound.js";
import { say } from "../core/speech.js";
import { setAddress } from "../core/storage.js";
import { avatar, named } from "../ui/badge.js";
import { closeDialog, doneButton, openDialog } from "../ui/dialog.js";
import { peopleGrid, personOption, pictureOption } from "./pick.js";
import {
  findPerson,
  knownPeople,
  MOST_PEOPLE,
  makeUsual,
  newcomer,
  savePerson,
  usualPerson,
} from "./store.js";

/** @import {Person} from "./store.js" */

// The most faces of other people in the top bar of a wide screen. The dialog lists everybody.
const MOST_NEIGHBOURS = 3;

/** @type {WeakSet<Person>} The newcomers. Anyone else who is not saved has been forgotten. */
const unsaved = new WeakSet();

/**
 * Returns the person in `?person=ID`, or else the one who last played alone. With `&new`, or on a
 * device with no people, that is a newcomer, who is not saved until `keepPerson`. So taps on
 * "Someone new" do not fill the device with empty people.
 * @param {URLSearchParams} query
 */
export function whoseTurn(query) {
  const id = query.get("person") || undefined;
  const saved = findPerson(id) ?? (query.has("new") ? undefined : usualPerson());
  if (saved) return saved;
  const person = newcomer(query.has("new") ? id : undefined);
  unsaved.add(person);
  return person;
}

/** Saves a newcomer, and notes that this person last played alone. @param {Person} person */
export function keepPerson(person) {
  if (unsaved.delete(person)) savePerson(person);
  if (findPerson(person.id)) makeUsual(person.id);
}

/**
 * Returns the current page's path, with a query for which `whoseTurn` gives this person. So a reload
 * keeps the person, and another tab can be someone else's.
 * @param {Person} person @param {URLSearchParams | Record<string, string>} query
 */
export function pathFor({ id }, query) {
  const next = new URLSearchParams(query);
  next.set("person", id);
  next.delete("new");
  if (!findPerson(id)) next.set("new", "");
  return `${here().path}?${next}`;
}

/** @param {Person} person */
export const nameInAddress = (person) =>
  setAddress(address(pathFor(person, here().query)), { replace: true });

/**
 * Creates the row of faces for a top bar. Choosing a face shows the page again for that person.
 * @param {Person} owner
 * @param {URLSearchParams} query The query to keep in the page's address.
 * @param {{title: (person: Person) => string, question: string}} [visiting] The wording for a page
 *   that only shows a person's things. It offers nobody new, and changes nobody's turn.
 */
export function createSwitcher(owner, query, visiting) {
  const { title, question } = visiting ?? {
    title: (/** @type {Person} */ person) => t("people.turn", { name: named(person) }),
    question: t("people.who"),
  };
  const others = knownPeople().filter(({ id }) => id !== owner.id);

  /** @param {Person} person */
  async function switchTo(person) {
    closeDialog();
    if (person.id === owner.id) return say(title(owner));
    if (!visiting && findPerson(person.id)) makeUsual(person.id);
    await go(pathFor(person, query), { replace: true });
    /** @type {HTMLElement | null} */ (document.querySelector(".people-owner"))?.focus();
    say(title(person), { after: true });
  }

  function welcome() {
    if (knownPeople().length < MOST_PEOPLE)
      return switchTo(findPerson(owner.id) ? newcomer() : owner);
    const why = t("people.full", { count: MOST_PEOPLE });
    openDialog(t("people.new"), [h("p", {}, why), doneButton()]);
    return say(why);
  }

  function ask() {
    const people = findPerson(owner.id) ? knownPeople() : [...knownPeople(), owner];
    const options = people.map((person) => {
      const option = personOption(person, () => switchTo(person));
      patch(option, { "aria-pressed": person.id === owner.id });
      return option;
    });
    if (!visiting) options.push(pictureOption("plus", t("people.new"), welcome));
    say(question);
    return openDialog(question, [peopleGrid(options)]);
  }

  /**
   * Asks whose turn it is, unless the address says so or the device knows nobody. A device cannot
   * tell a child from her brother, so it asks even if it knows only one of them.
   * @returns {AbortSignal | undefined} Aborts when the dialog closes.
   */
  function askOnArrival() {
    if (here().query.get("person") === owner.id || !knownPeople().length) return undefined;
    nameInAddress(owner);
    return ask().signal;
  }

  /** @param {HTMLElement} picture @param {string} label @param {() => unknown} onPress */
  function face(picture, label, onPress, className = "") {
    function onclick() {
      sound("tap");
      onPress();
    }
    const attributes = { type: "button", class: className, onclick };
    return h("button", { ...attributes, "aria-label": label, title: label }, picture);
  }

  if (visiting && !others.length) {
    const attributes = { class: "people-faces", role: "img", "aria-label": title(owner) };
    return { node: h("span", attributes, avatar(owner)), askOnArrival };
  }
  const node = h(
    "span",
    { class: "people-faces" },
    face(avatar(owner), `${title(owner)}. ${question}`, ask, "people-owner"),
    others
      .slice(0, MOST_NEIGHBOURS)
      .map((person) => face(avatar(person), title(person), () => switchTo(person))),
    !visiting && face(h("span", { class: "avatar" }, icon("plus")), t("people.new"), welcome),
  );
  return { node, askOnArrival };
}
