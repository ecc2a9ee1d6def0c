// The Pupils tab of the teacher's page: the join code and the live list of pupils.

import { art, icon } from "../../core/art.js";
import { h, keyedList, patch, setText } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { pop } from "../../core/motion.js";
import { go } from "../../core/router.js";
import { avatar } from "../../ui/badge.js";
import { button } from "../../ui/button.js";
import { toggle } from "../../ui/controls.js";
import { openClassList } from "../list/class-list.js";
import { showPupilName } from "../names.js";
import { openGroups } from "./groups.js";
import { joinPanel } from "./join-panel.js";
import { projectorPath } from "./no-devices.js";
import { openPupil, openReadmit } from "./pupil-dialog.js";

/**
 * @import {PupilView} from "../../generated/classroom.js"
 * @import {ClassStore} from "../store.js"
 */

const ROWS = 4; // A projector shows this many rows of full-sized cards.
const COMPACT_ABOVE = 32; // With more pupils than this, their cards shrink to fit a projector.

/** @param {ClassStore} store */
export function rosterView(store) {
  const count = h("h2", { "aria-live": "polite" });
  const list = h("ul", { class: "teacher-roster" });
  const projector = button({
    label: t("projector.title"),
    icon: "tv",
    kind: "small",
    onPress: () => go(projectorPath(store.view)),
  });
  const empty = h(
    "div",
    { class: "class-empty" },
    art("icons/phones"),
    t("roster.empty"),
    projector,
  );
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
    list.style.setProperty("--columns", `${Math.max(Math.ceil(pupils.length / ROWS), 7)}`);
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
    turnsOffer(store),
    h("div", { class: "row teacher-roster-tools" }, add, groups, readmit),
  );
  return h("div", { class: "teacher-split" }, joinPanel(store), pupils);
}

/**
 * Build the line that tells a teacher with few tablets how pupils can take turns. It goes away once
 * there are enough devices.
 * @param {ClassStore} store
 */
function turnsOffer(store) {
  const words = h("small");
  const onPress = () => store.send({ type: "next-group", after: store.view.turns?.number ?? 0 });
  const start = button({ label: t("turns.start"), icon: "family", kind: "small", onPress });
  const node = h("div", { class: "turns-offer" }, words, start);
  store.watch(() => {
    const { turns, listed, locked } = store.view;
    const devices = store.pupils.flatMap(({ device }) => device ?? []);
    // Without a list, a crowded tablet is the only sign of children who found no place.
    const crowded = devices.some((device) => devices.filter((one) => one === device).length > 2);
    const mayNeed = devices.length ? crowded && !listed : !locked;
    node.hidden = turns ? turns.played || turns.tablets.length > 0 : !mayNeed;
    start.hidden = !turns;
    const key = turns ? "turns.offer" : listed ? "turns.needs-tablets" : "turns.needs-list";
    setText(words, t(key, { count: turns?.devices ?? 0 }));
  });
  return node;
}

/** @param {ClassStore} store @param {PupilView} pupil */
function pupilCard(store, pupil) {
  const name = h("bdi", { class: "class-name" });
  const stars = h("span", { class: "teacher-roster-stars" });
  const away = mark("sleep", t("roster.away"));
  const shares = mark("family", t("roster.shares"));
  const invited = mark("unlock", t("roster.invited"));
  const absent = mark("home", t("turns.absent"));
  const onclick = () => openPupil(store, store.pupil(pupil.id) ?? pupil);
  const card = h(
    "button",
    { type: "button", onclick },
    avatar(pupil),
    name,
    stars,
    away,
    shares,
    invited,
    absent,
  );
  pop(card);
  return {
    node: h("li", {}, card),
    update(/** @type {PupilView} */ now) {
      showPupilName(name, now, store.pupils);
      setText(stars, store.scores ? `★ ${now.stars}` : "");
      patch(card, { "data-absent": now.device === null });
      away.hidden = !now.away || now.device === null;
      invited.hidden = !(now.invited && store.view.locked);
      absent.hidden = !now.absent;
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
