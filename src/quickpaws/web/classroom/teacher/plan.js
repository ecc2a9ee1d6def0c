// The form for a class's plan (its game, options and settings), used both when creating the class
// and during a lesson.

import { fill, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { GAMES } from "../../games/index.js";
import { levelChanger } from "../../games/levels.js";
import {
  evenOutPicker,
  gamePicker,
  levelPicker,
  pacePicker,
  targetPicker,
} from "../../games/pickers.js";
import { CLASS_GAMES, CLASS_SETTINGS } from "../../generated/table.js";
import { button } from "../../ui/button.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";

/**
 * @import {Arrangement} from "../../board/game.js"
 * @import {Settings} from "../../generated/classroom.js"
 * @typedef {{game: string, options: Record<string, any>, settings: Settings}} Plan
 */

/** @type {Record<string, {options: object, targets: readonly [number, number], usual: number}>} */
const USUAL = CLASS_GAMES;

/** @param {string} game @returns {Plan} */
export const usualPlan = (game) => ({
  game,
  options: USUAL[game].options,
  settings: CLASS_SETTINGS,
});

/** Lower a plan's level to the hardest that its deck allows, once that is loaded. @param {Plan} plan */
export function withinDeck(plan) {
  const listing = GAMES[plan.game];
  const levels = listing.levels(plan.settings);
  const level = listing.levelOf(/** @type {any} */ (plan));
  const fits =
    levels.length === listing.levels().length || levels.some((one) => one.value === level);
  return fits ? plan : { ...plan, options: { ...plan.options, ...levels.at(-1)?.arrange.options } };
}

/** @param {Plan} plan */
export function planRequest({ game, options, settings }) {
  return /** @type {const} */ ({ ...settings, type: "plan", game, options });
}

/**
 * Build the plan form. Its controls are returned in two lists: `main` for the game and its
 * difficulty level, and `rest` for the other settings.
 * @param {Plan} plan @param {(plan: Plan, changes: Arrangement) => void} onChange
 * @param {() => void} [onPicked] Called after the teacher picks a deck or a number style. The
 *   picker's dialog replaces any open dialog, so the caller may need to reopen its own.
 */
export function planForm(plan, onChange, onPicked) {
  /** The latest plan for each game, so that changing the game and back loses no option. */
  const plans = /** @type {Map<string, Plan>} */ (new Map());

  /** @param {Arrangement} changes */
  async function arrange(changes) {
    const { game: chosen, options, ...settings } = changes;
    const game = chosen ?? plan.game;
    const loading = GAMES[game].loadLevels?.({ deck: settings.deck ?? plan.settings.deck });
    // A deck that fails to load is reported when a game needs it.
    if (loading) await loading.catch(() => {});
    const before = plans.get(game) ?? usualPlan(game);
    const merged = /** @type {Settings} */ ({ ...plan.settings, ...settings });
    show(withinDeck({ game, options: { ...before.options, ...options }, settings: merged }));
    onChange(plan, changes);
  }

  const game = gamePicker((game) => arrange({ game }));
  const pace = pacePicker(arrange);
  const evenOut = evenOutPicker(arrange);
  const [levelPlace, rulesPlace] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  let controls = { game: "", show: () => {} };

  /**
   * Build the controls that are specific to the game called `name`.
   * @param {string} name
   */
  function gameControls(name) {
    const [listing, { targets, usual }] = [GAMES[name], USUAL[name]];
    const changeLevel = levelChanger(name, { inClass: true });
    const level = levelPicker(name, (value) => arrange(changeLevel(plan, value)));
    const difficulty = listing.difficulty?.(arrange);
    const target = targetPicker(name, (count) => arrange({ options: { target: count } }));
    const options = listing.options((options) => arrange({ options }));
    const picker = listing.picker((appearance) => {
      arrange(appearance);
      onPicked?.();
    });
    fill(levelPlace, level.node, picker.node);
    fill(rulesPlace, difficulty?.node, target.node, ...options.map(({ node }) => node));
    const show = () => {
      // The cast is safe: `listing` reads only `options` and `settings`, and a plan has both.
      const table = /** @type {import("../../generated/protocol.js").TableView} */ (plan);
      level.show(table);
      picker.show(plan.settings);
      difficulty?.show(plan.settings);
      target.set(plan.options.target ?? usual, ...targets);
      for (const option of options) option.show(table);
    };
    return { game: name, show };
  }

  /** @param {Plan} now */
  function show(now) {
    plan = now;
    plans.set(plan.game, plan);
    if (controls.game !== plan.game) controls = gameControls(plan.game);
    controls.show();
    game.set(plan.game);
    pace.set(plan.settings.pace);
    evenOut.set(plan.settings.even_out);
  }

  show(plan);
  return { main: [game.node, levelPlace], rest: [pace.node, rulesPlace, evenOut.node], show };
}

/** @param {import("../store.js").ClassStore} store */
export function openPlan(store) {
  let { view } = store;
  const form = planForm(
    view,
    // Send only what changed, because the server keeps the options of each game.
    ({ options }, changes) =>
      store.send({ ...changes, type: "plan", options: changes.options && options }),
    () => openPlan(store),
  );
  function onPress() {
    store.send({ type: "deal" });
    closeDialog();
  }
  const now = button({ label: t("teacher.plan.now"), icon: "shuffle", kind: "small", onPress });
  const later = h("div", { class: "class-line" }, h("small", {}, t("teacher.plan.later")), now);
  const onClose = store.watch(() => {
    later.hidden = store.view.phase === "gathering";
    if (store.view !== view) form.show(store.view);
    view = store.view;
  });
  openDialog(t("teacher.plan.title"), [form.main, later, form.rest], { onClose });
}
