// What the teacher can do about one pupil.

import { h, patch } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { MAX_NAME } from "../../generated/table.js";
import { avatar } from "../../ui/badge.js";
import { button } from "../../ui/button.js";
import { closeDialog, confirmDialog, openDialog } from "../../ui/dialog.js";
import { pictureName, pupilBadge, pupilName, pupilNamed } from "../names.js";

/**
 * @import {ClassRequest, PupilView} from "../../generated/classroom.js"
 * @import {Desk} from "./store.js"
 */

/** @param {Desk} desk @param {ClassRequest} request */
function sendAndClose(desk, request) {
  if (desk.line.send(request)) closeDialog();
}

/** @param {Desk} desk @param {PupilView} pupil */
export function openPupil(desk, pupil) {
  const player = pupil.id;
  const input = h("input", {
    id: "pupil-name",
    value: pupil.name,
    placeholder: pictureName(pupil),
    maxlength: MAX_NAME,
    autocomplete: "off",
    dir: "auto",
  });
  const rename = () => sendAndClose(desk, { type: "rename", player, name: input.value });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    rename();
  };
  function move() {
    desk.send({ type: "plan", locked: false }); // Or the child would see no list to choose from.
    sendAndClose(desk, { type: "release", player });
  }
  /** @param {string} name @param {string} icon @param {() => unknown} onPress */
  const act = (name, icon, onPress, kind = "small") =>
    h(
      "div",
      { class: "class-line" },
      button({ label: t(`roster.${name}`), icon, kind, onPress }),
      h("small", {}, t(`roster.${name}.hint`)),
    );
  openDialog(pupilNamed(pupil), [
    h(
      "form",
      { class: "stack", onsubmit },
      h("label", { for: input.id }, t("roster.name")),
      h("div", { class: "class-line" }, avatar(pupil), input),
      h("small", {}, t("roster.name.hint")),
      button({ label: t("roster.rename"), icon: "check", kind: "go", onPress: rename }),
    ),
    pupil.device !== null && act("move", "phones", move),
    desk.pupils.length > 1 && act("merge", "link", () => openMerge(desk, pupil)),
    act("remove", "close", () => sendAndClose(desk, { type: "remove", player })),
    act("erase", "bin", () => erase(desk, pupil), "small danger"),
  ]);
  input.select();
}

/** @param {Desk} desk @param {PupilView} pupil */
async function erase(desk, pupil) {
  const question = t("roster.erase.ask", { name: pupilNamed(pupil) });
  if (await confirmDialog(question, t("roster.erase")))
    desk.send({ type: "erase", player: pupil.id });
}

/** @param {Desk} desk @param {PupilView} pupil */
function openMerge(desk, pupil) {
  const name = pupilNamed(pupil);
  const others = desk.pupils
    .filter((other) => other.id !== pupil.id)
    .map((other) => {
      async function onclick() {
        const question = t("roster.merge.ask", { name, other: pupilNamed(other) });
        if (!(await confirmDialog(question, t("roster.merge")))) return;
        desk.send({ type: "merge", player: pupil.id, into: other.id });
      }
      const label = h("bdi", { class: "class-name" }, pupilName(other));
      return h("li", {}, h("button", { type: "button", onclick }, avatar(other), label));
    });
  openDialog(t("roster.merge.who", { name }), [h("ul", { class: "teacher-roster" }, others)]);
}

/** @param {Desk} desk */
export function openReadmit(desk) {
  const rows = desk.shown.pupils
    .filter((pupil) => pupil.gone)
    .map((pupil) => {
      const onPress = () => sendAndClose(desk, { type: "readmit", player: pupil.id });
      const press = button({ label: t("roster.readmit"), icon: "join", kind: "small", onPress });
      patch(press, { "aria-label": `${t("roster.readmit")}: ${pupilNamed(pupil)}` });
      const label = `${t("roster.erase")}: ${pupilNamed(pupil)}`;
      const bin = button({
        label,
        icon: "bin",
        kind: "round small",
        onPress: () => erase(desk, pupil),
      });
      return h(
        "div",
        { class: "class-line" },
        pupilBadge(pupil),
        h("div", { class: "row" }, press, bin),
      );
    });
  openDialog(t("roster.readmit"), rows);
}
