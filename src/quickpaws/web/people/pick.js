// Dialogs for choosing one of the people saved on this device, and for deleting one.

import { icon } from "../core/art.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { sound } from "../core/sound.js";
import { say } from "../core/speech.js";
import { avatar, badge, named, nameOf } from "../ui/badge.js";
import { button } from "../ui/button.js";
import { closeDialog, confirmDialog, openDialog } from "../ui/dialog.js";
import { sizePicture } from "./sizes.js";
import { forgetPerson, knownPeople, MOST_PEOPLE, makeUsual } from "./store.js";

/** @import {Person} from "./store.js" */

/** @param {Person} person @param {() => void} onPick */
export function personOption(person, onPick) {
  const onclick = () => {
    sound("tap");
    onPick();
  };
  return h(
    "button",
    { type: "button", class: "option", onclick },
    avatar(person),
    person.size && sizePicture(person.size),
    h("bdi", {}, nameOf(person)),
  );
}

/** @param {HTMLElement[]} options */
export const peopleGrid = (options) =>
  h(
    "div",
    { class: "options people-known", role: "group", "aria-label": t("people.who") },
    options,
  );

/** @param {string} picture @param {string} label @param {() => void} onclick */
export const pictureOption = (picture, label, onclick) =>
  h("button", { type: "button", class: "option", onclick }, icon(picture), label);

/**
 * Asks who is about to play alone, even if only one person is saved, because the device cannot tell
 * a child from her brother. Resolves to the person, to "new" for someone new, or to null if the
 * dialog is dismissed. A device that has saved nobody asks nothing.
 * @returns {Promise<Person | "new" | null>}
 */
export const askWhoPlays = () =>
  new Promise((answer) => {
    const people = knownPeople();
    if (!people.length) return answer("new");
    const pick = (/** @type {Person | "new"} */ person) => () => {
      if (person !== "new") makeUsual(person.id);
      answer(person);
      closeDialog();
    };
    const options = people.map((person) => personOption(person, pick(person)));
    const grid = peopleGrid([...options, pictureOption("plus", t("people.new"), pick("new"))]);
    openDialog(t("people.who"), [grid], { onClose: () => answer(null) });
    say(t("people.who"));
  });

/**
 * Creates the button that opens a dialog for deleting saved people.
 * @param {string} kind @param {() => void} onForget
 */
export const forgetButton = (kind, onForget) =>
  button({ label: t("people.forget"), icon: "bin", kind, onPress: () => openForget(onForget) });

/** @param {() => void} onForget */
function openForget(onForget) {
  const rows = knownPeople().map((person) => {
    const name = named(person);
    async function onPress() {
      if (!(await confirmDialog(t("people.forget.sure"), t("people.forget.yes"), badge(person)))) {
        return;
      }
      forgetPerson(person.id);
      onForget();
    }
    const label = t("people.forget.name", { name });
    return h("li", {}, badge(person), button({ label, icon: "bin", kind: "round", onPress }));
  });
  const limitNote = h("small", {}, t("people.kept", { count: MOST_PEOPLE }));
  openDialog(t("people.forget"), [h("ul", { class: "people-forget-list" }, rows), limitNote]);
}
