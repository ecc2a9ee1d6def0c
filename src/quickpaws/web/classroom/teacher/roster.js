// The Pupils tab of the teacher's page: the join code and the live list of pupils.

import { art, icon } from "../../core/art.js";
import { fill, h, keyedList, patch, setText } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { pop } from "../../core/motion.js";
import { avatar } from "../../ui/badge.js";
import { button } from "../../ui/button.js";
import { toggle } from "../../ui/controls.js";
import { qrCode, reachNote, typedAddress } from "../invite.js";
import { openClassList } from "../list/class-list.js";
import { pupilName } from "../names.js";
import { openGroups } from "./groups.js";
import { openPupil, openReadmit } from "./pupil-dialog.js";

/**
 * @import {PupilView} from "../../generated/classroom.js"
 * @import {ClassStore} from "../store.js"
 */

const COMPACT_ABOVE = 30; // With more pupils than this, their cards shrink to fit a projector.

/** @param {ClassStore} store */
export function rosterView(store) {
  const count = h("h2", { "aria-live": "polite" });
  const list = h("ul", { class: "teacher-roster" });
  const empty = h("div", { class: "class-empty" }, art("icons/phones"), t("roster.empty"));
  const showPupils = keyedList(
    list,
    (/** @type {PupilView} */ pupil) => `${pupil.id} ${pupil.face} ${pupil.colour}`,
    (pupil) => pupilCard(store, pupil),
  );
  const lock = toggle({
    label: t("roster.lock"),
    icon: "lock",
    onChange: (locked) => store.send({ type: "plan", locked }),
  });
  // Removed pupils are listed in a separate dialog, to keep their names off the projected page.
  const readmit = button({
    label: t("roster.readmit"),
    icon: "join",
    kind: "small",
    onPress: () => openReadmit(store),
  });
  const add = button({
    label: t("list.title"),
    icon: "plus",
    kind: "small",
    onPress: () => openClassList(store),
  });
  const groups = button({
    label: t("groups.title"),
    icon: "scales",
    kind: "small",
    onPress: () => openGroups(store),
  });
  const here = h("span");
  store.watch(() => {
    const { pupils, view } = store;
    setText(count, t("roster.count", { count: pupils.length }));
    const present = pupils.filter((pupil) => !pupil.away).length;
    setText(here, present < pupils.length ? t("roster.here", { count: present }) : "");
    showPupils(pupils);
    list.classList.toggle("teacher-crowd", pupils.length > COMPACT_ABOVE);
    empty.hidden = pupils.length > 0;
    readmit.hidden = !view.pupils.some((pupil) => pupil.gone);
    lock.set(view.locked);
  });
  const top = h("div", { class: "teacher-roster-top" }, count, here, lock.node);
  const pupils = h(
    "section",
    { class: "panel stack" },
    top,
    list,
    empty,
    h("div", { class: "row teacher-roster-tools" }, add, groups, readmit),
  );
  return h("div", { class: "teacher-split" }, joinPanel(store), pupils);
}

/** @param {ClassStore} store */
export function joinPanel(store) {
  const address = h("div", { class: "stack" });
  const locked = h("p", { class: "class-note class-urgent" }, icon("lock"), t("roster.locked"));
  store.watch(() => {
    locked.hidden = !store.view.locked;
    const found = store.joinAddress;
    if (!found || address.firstChild) return;
    const home = new URL("..", found.url).href;
    fill(address, h("p", {}, t("roster.go-to"), " ", typedAddress(home)), reachNote(found));
  });
  const halves = [store.code.slice(0, 3), store.code.slice(3)].map((half) => h("span", {}, half));
  return h(
    "section",
    { class: "panel class-invite", "aria-label": t("roster.join") },
    qrCode(store.route),
    h("p", { class: "teacher-code", translate: "no" }, halves),
    address,
    locked,
  );
}

/** @param {ClassStore} store @param {PupilView} pupil */
function pupilCard(store, pupil) {
  const name = h("bdi", { class: "class-name" });
  const stars = h("span", { class: "teacher-roster-stars" });
  const away = mark("sleep", t("roster.away"));
  const shares = mark("family", t("roster.shares"));
  const onclick = () => openPupil(store, store.pupil(pupil.id) ?? pupil);
  const card = h("button", { type: "button", onclick }, avatar(pupil), name, stars, away, shares);
  pop(card);
  return {
    node: h("li", {}, card),
    update(/** @type {PupilView} */ now) {
      setText(name, pupilName(now));
      setText(stars, store.scores ? `★ ${now.stars}` : "");
      patch(card, { "data-absent": now.device === null });
      away.hidden = !now.away || now.device === null;
      shares.hidden =
        now.device === null ||
        !store.pupils.some((one) => one.device === now.device && one.id !== now.id);
    },
  };
}

/**
 * Build a small labelled status icon, such as "away", to show beside a pupil's name.
 * @param {string} picture @param {string} label
 */
export const mark = (picture, label) =>
  h(
    "span",
    { class: "teacher-mark", "data-mark": picture, role: "img", "aria-label": label, title: label },
    icon(picture),
  );
