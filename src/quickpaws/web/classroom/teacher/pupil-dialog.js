// The teacher's dialogs for renaming, moving, merging, removing, erasing and readmitting a pupil.

import { h, patch } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { MAX_NAME } from "../../generated/table.js";
import { avatar } from "../../ui/badge.js";
import { button } from "../../ui/button.js";
import { closeDialog, confirmDialog, openDialog } from "../../ui/dialog.js";
import { isolatedPupilName, pictureName, pupilBadge, pupilLabel } from "../names.js";

/**
 * @import {ClassRequest, PupilView} from "../../generated/classroom.js"
 * @import {ClassStore} from "../store.js"
 */

/** @param {ClassStore} store @param {ClassRequest} request */
function sendAndClose(store, request) {
  if (store.connection.send(request)) closeDialog();
}

/** @param {ClassStore} store @param {PupilView} pupil */
export function openPupil(store, pupil) {
  const player = pupil.id;
  const input = h("input", {
    id: "pupil-name",
    value: pupil.name,
    placeholder: pictureName(pupil),
    maxlength: MAX_NAME,
    autocomplete: "off",
    dir: "auto",
  });
  const rename = () => sendAndClose(store, { type: "rename", player, name: input.value });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    rename();
  };
  const release = () => sendAndClose(store, { type: "release", player });
  const { lesson, locked, turns } = store.view;
  const absent = () => sendAndClose(store, { type: "absent", player, on: !pupil.absent });
  /** @param {string} name @param {string} icon @param {() => unknown} onPress */
  const act = (name, icon, onPress, kind = "small") =>
    h(
      "div",
      { class: "class-line" },
      button({ label: t(`roster.${name}`), icon, kind, onPress }),
      h("small", {}, t(`roster.${name}.hint`)),
    );
  openDialog(
    isolatedPupilName(pupil),
    [
      h(
        "form",
        { class: "stack", onsubmit },
        h("label", { for: input.id }, t("roster.name")),
        h("div", { class: "class-line" }, avatar(pupil), input),
        h("small", {}, t("roster.name.hint")),
        button({ label: t("roster.rename"), icon: "check", kind: "go", onPress: rename }),
      ),
      turns && act(pupil.absent ? "present" : "absent", "home", absent),
      pupil.device === null
        ? lesson && locked && !pupil.invited && act("admit", "unlock", release)
        : act("move", "phones", release),
      store.pupils.length > 1 && act("merge", "link", () => openMerge(store, pupil)),
      act("remove", "close", () => sendAndClose(store, { type: "remove", player })),
      act("erase", "bin", () => erase(store, pupil), "small danger"),
    ],
    { draft: `pupil ${player}` },
  );
  input.select();
}

/** @param {ClassStore} store @param {PupilView} pupil */
async function erase(store, pupil) {
  const question = t("roster.erase.ask", { name: isolatedPupilName(pupil) });
  if (await confirmDialog(question, t("roster.erase")))
    store.send({ type: "erase", player: pupil.id });
}

/** @param {ClassStore} store @param {PupilView} pupil */
function openMerge(store, pupil) {
  const name = isolatedPupilName(pupil);
  const others = store.pupils
    .filter((other) => other.id !== pupil.id)
    .map((other) => {
      async function onclick() {
        const question = t("roster.merge.ask", { name, other: isolatedPupilName(other) });
        if (!(await confirmDialog(question, t("roster.merge")))) return;
        store.send({ type: "merge", player: pupil.id, into: other.id });
      }
      const label = pupilLabel(other, store.pupils);
      return h("li", {}, h("button", { type: "button", onclick }, avatar(other), label));
    });
  openDialog(t("roster.merge.who", { name }), [h("ul", { class: "teacher-roster" }, others)]);
}

/** @param {ClassStore} store */
export function openReadmit(store) {
  const rows = store.view.pupils
    .filter((pupil) => pupil.gone)
    .map((pupil) => {
      const onPress = () => sendAndClose(store, { type: "readmit", player: pupil.id });
      const press = button({ label: t("roster.readmit"), icon: "join", kind: "small", onPress });
      patch(press, { "aria-label": `${t("roster.readmit")}: ${isolatedPupilName(pupil)}` });
      const label = `${t("roster.erase")}: ${isolatedPupilName(pupil)}`;
      const bin = button({
        label,
        icon: "bin",
        kind: "round small",
        onPress: () => erase(store, pupil),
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
