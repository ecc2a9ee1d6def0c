// The dialog in which the teacher puts pupils into groups and sets each group's difficulty level.

import { h, keyedList, setText } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { GAMES } from "../../games/index.js";
import { levelChanger } from "../../games/levels.js";
import { appearanceLabel, levelPicker, targetPicker } from "../../games/pickers.js";
import { MAX_GROUPS } from "../../generated/table.js";
import { choice } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { pupilBadge, pupilName } from "../names.js";

/**
 * @import {ClassView, PupilView} from "../../generated/classroom.js"
 * @import {ClassStore} from "../store.js"
 */

/** @param {number} group */
const letter = (group) => String.fromCharCode(65 + group);

/** @param {number} group */
export const groupName = (group) => t("groups.name", { letter: letter(group) });

/** @param {number} count */
export const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** @param {ClassView} view @param {number} group */
const ownLevel = (view, group) => view.groups[group - 1] ?? { ...view.settings, options: {} };

/** Return the options and settings of a group's tables. @param {ClassView} view @param {number} group */
function tableOf(view, group) {
  const settings = ownLevel(view, group);
  return { options: { ...view.options, ...settings.options }, settings };
}

/**
 * Build a line that names a group's level, and its deck or its way of writing numbers.
 * @param {ClassStore} store @param {number} group
 */
export function levelSummary({ view }, group) {
  const listing = GAMES[view.game];
  const table = tableOf(view, group);
  const [appearance, level] = [appearanceLabel(view.game, { always: true }), h("span")];
  // A deck that fails to load is reported when a game needs it.
  Promise.allSettled([listing.loadLevels?.(table.settings)]).then(() => {
    const levels = listing.levels(table.settings);
    const value = listing.levelOf(/** @type {any} */ (table));
    // A deck with too few dice for the level is played with all that it has.
    setText(level, (levels.find((one) => one.value === value) ?? levels[levels.length - 1]).label);
  });
  appearance.show(table.settings);
  return h("small", {}, level, appearance.node);
}

/** @param {ClassStore} store */
export function openGroups(store) {
  const count = choice({
    label: t("groups.count"),
    hint: t("groups.hint"),
    choices: upTo(MAX_GROUPS).map((index) => ({ value: index + 1, label: `${index + 1}` })),
    onChange: (groups) => store.send({ type: "plan", groups }),
  });
  const [levels, pupils] = [
    h("div", { class: "stack" }),
    h("ul", { class: "teacher-group-members" }),
  ];
  const showLevels = keyedList(
    levels,
    (/** @type {number} */ group) => `${group} ${store.view.game}`,
    (group) => levelForm(store, group),
  );
  const showPupils = keyedList(
    pupils,
    (/** @type {PupilView} */ pupil) => `${pupil.id} ${store.view.groups.length}`,
    (pupil) => memberRow(store, pupil),
  );
  const onClose = store.watch(() => {
    const groups = store.view.groups.length + 1;
    count.set(groups);
    showLevels(groups > 1 ? upTo(groups) : []);
    showPupils(groups > 1 ? store.pupils : []);
  });
  openDialog(t("groups.title"), [count.node, levels, pupils], { onClose });
}

/** @param {ClassStore} store @param {number} group */
function levelForm(store, group) {
  const { game } = store.view;
  const listing = GAMES[game];
  const own = () => ownLevel(store.view, group);
  const table = () => tableOf(store.view, group);

  /** @param {import("../../board/game.js").Arrangement} changes */
  function arrange({ options, ...appearance }) {
    // Group 0 uses the class's options. Every other group stores only its overrides of them.
    const merged = options && { ...(group ? own() : store.view).options, ...options };
    if (options && !group) keepLaterGroups(store, Object.keys(options));
    store.send({ ...appearance, type: "plan", group, options: merged });
  }
  const changeLevel = levelChanger(game, { inClass: true });
  const level = levelPicker(game, (to) => arrange(changeLevel(table(), to)), groupName(group));
  const difficulty = listing.difficulty?.(arrange);
  // A group whose level sets a target no longer follows the class's, so it needs its own control.
  const target = listing.levels().some(({ suggests }) => suggests?.target)
    ? targetPicker(game, (target) => arrange({ options: { target } }))
    : undefined;
  const picker = listing.picker((appearance) => {
    arrange(appearance);
    openGroups(store); // Reopen the groups dialog, which the picker's dialog replaced.
  });
  return {
    node: h("div", { class: "stack" }, level.node, picker.node, difficulty?.node, target?.node),
    update() {
      level.show(table());
      picker.show(own());
      difficulty?.show(own());
      target?.set(table().options.target, ...store.view.targets);
    },
  };
}

/**
 * Give the later groups their own copies of some options, before the first group's are changed.
 * @param {ClassStore} store @param {string[]} names
 */
function keepLaterGroups(store, names) {
  const inherited = Object.fromEntries(names.map((name) => [name, store.view.options[name]]));
  store.view.groups.forEach(({ options }, index) => {
    store.send({ type: "plan", group: index + 1, options: { ...inherited, ...options } });
  });
}

/** @param {ClassStore} store @param {PupilView} pupil */
function memberRow(store, pupil) {
  const { node, set } = choice({
    label: pupilName(pupil),
    choices: upTo(store.view.groups.length + 1).map((value) => ({ value, label: letter(value) })),
    onChange: (group) => store.send({ type: "assign", player: pupil.id, group }),
  });
  node.querySelector("legend")?.classList.add("unseen");
  return {
    node: h("li", { class: "class-line" }, pupilBadge(pupil), node),
    update: (/** @type {PupilView} */ now) => set(now.group),
  };
}
