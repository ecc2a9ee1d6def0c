// Putting pupils in groups, each with a level of its own.

import { h, keyedList } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { GAMES } from "../../games/index.js";
import { MAX_GROUPS } from "../../generated/table.js";
import { choice } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { pupilBadge, pupilName } from "../names.js";

/**
 * @import {PupilView} from "../../generated/classroom.js"
 * @import {Desk} from "./store.js"
 */

/** @param {number} group */
const letter = (group) => String.fromCharCode(65 + group);

/** @param {number} group */
export const groupName = (group) => t("groups.name", { letter: letter(group) });

/** @param {number} count */
export const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** @param {Desk} desk */
export function openGroups(desk) {
  const count = choice({
    label: t("groups.count"),
    hint: t("groups.hint"),
    choices: upTo(MAX_GROUPS).map((index) => ({ value: index + 1, label: `${index + 1}` })),
    onChange: (groups) => desk.send({ type: "plan", groups }),
  });
  const [levels, pupils] = [
    h("div", { class: "stack" }),
    h("ul", { class: "teacher-group-members" }),
  ];
  const showLevels = keyedList(
    levels,
    (/** @type {number} */ group) => `${group} ${desk.shown.game}`,
    (group) => levelForm(desk, group),
  );
  const showPupils = keyedList(
    pupils,
    (/** @type {PupilView} */ pupil) => `${pupil.id} ${desk.shown.groups.length}`,
    (pupil) => memberRow(desk, pupil),
  );
  const onClose = desk.watch(() => {
    const groups = desk.shown.groups.length + 1;
    count.set(groups);
    showLevels(groups > 1 ? upTo(groups) : []);
    showPupils(groups > 1 ? desk.pupils : []);
  });
  openDialog(t("groups.title"), [count.node, levels, pupils], { onClose });
}

/** @param {Desk} desk @param {number} group */
function levelForm(desk, group) {
  const listing = GAMES[desk.shown.game];
  const own = () => desk.shown.groups[group - 1] ?? { ...desk.shown.settings, options: {} };
  const levels = listing.levels();

  /** @param {import("../../board/game.js").Arrangement} changes */
  function arrange({ options, ...appearance }) {
    // The first group plays as the class does. The others keep only what differs.
    const merged = options && { ...(group ? own() : desk.shown).options, ...options };
    desk.send({ ...appearance, type: "plan", group, options: merged });
  }
  const level = choice({
    label: groupName(group),
    choices: levels,
    onChange: (value) => arrange(levels.find((one) => one.value === value)?.arrange ?? {}),
  });
  const picker = listing.picker((appearance) => {
    arrange(appearance);
    openGroups(desk); // The picker's dialog had taken this one's place.
  });
  return {
    node: h("div", { class: "stack" }, level.node, picker.node),
    update() {
      const table = { options: { ...desk.shown.options, ...own().options }, settings: own() };
      level.set(listing.levelOf(/** @type {any} */ (table)));
      picker.show(own());
    },
  };
}

/** @param {Desk} desk @param {PupilView} pupil */
function memberRow(desk, pupil) {
  const { node, set } = choice({
    label: pupilName(pupil),
    choices: upTo(desk.shown.groups.length + 1).map((value) => ({ value, label: letter(value) })),
    onChange: (group) => desk.send({ type: "assign", player: pupil.id, group }),
  });
  node.querySelector("legend")?.classList.add("unseen");
  return {
    node: h("li", { class: "class-line" }, pupilBadge(pupil), node),
    update: (/** @type {PupilView} */ now) => set(now.group),
  };
}
