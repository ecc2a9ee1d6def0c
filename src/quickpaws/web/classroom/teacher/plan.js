// Choosing a class's game and options, before it opens and during the lesson.

import { fill, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { GAMES } from "../../games/index.js";
import { evenOutPicker, gamePicker, pacePicker, targetPicker } from "../../games/pickers.js";
import { CLASS_GAMES, CLASS_SETTINGS } from "../../generated/table.js";
import { button } from "../../ui/button.js";
import { choice } from "../../ui/controls.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";

/**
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

/** @param {Plan} plan */
export function planRequest({ game, options, settings }) {
  return /** @type {const} */ ({ ...settings, type: "plan", game, options });
}

/**
 * In two parts: the game and its level, and the rest.
 * @param {Plan} plan @param {(plan: Plan) => void} onChange
 * @param {() => void} [onPicked] After the dialog of decks or numbers, which closes any other.
 */
export function planForm(plan, onChange, onPicked) {
  /** @param {import("../../board/game.js").Arrangement} changes */
  function arrange({ game, options, ...settings }) {
    const before = game && game !== plan.game ? usualPlan(game) : plan;
    const merged = /** @type {Settings} */ ({ ...plan.settings, ...settings });
    show({ game: before.game, options: { ...before.options, ...options }, settings: merged });
    onChange(plan);
  }

  const game = gamePicker((game) => arrange({ game }));
  const pace = pacePicker(arrange);
  const evenOut = evenOutPicker(arrange);
  const [levelPlace, rulesPlace] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  let own = { game: "", show: () => {} };

  /** The controls that differ from game to game. @param {string} name */
  function ownControls(name) {
    const [listing, { targets, usual }] = [GAMES[name], USUAL[name]];
    const levels = listing.levels();
    const level = choice({
      label: t(`${name}.level`),
      choices: levels,
      onChange: (value) => arrange(levels.find((one) => one.value === value)?.arrange ?? {}),
    });
    const target = targetPicker(name, (count) => arrange({ options: { target: count } }));
    const options = listing.options((options) => arrange({ options }));
    const picker = listing.picker((appearance) => {
      arrange(appearance);
      onPicked?.();
    });
    fill(levelPlace, level.node, picker.node);
    fill(rulesPlace, target.node, ...options.map(({ node }) => node));
    const show = () => {
      // A listing reads only a table's options and settings.
      const table = /** @type {import("../../generated/protocol.js").TableView} */ (plan);
      level.set(listing.levelOf(table));
      picker.show(plan.settings);
      target.set(plan.options.target ?? usual, ...targets);
      for (const option of options) option.show(table);
    };
    return { game: name, show };
  }

  /** @param {Plan} now */
  function show(now) {
    plan = now;
    if (own.game !== plan.game) own = ownControls(plan.game);
    own.show();
    game.set(plan.game);
    pace.set(plan.settings.pace);
    evenOut.set(plan.settings.even_out);
  }

  show(plan);
  return { main: [game.node, levelPlace], rest: [pace.node, rulesPlace, evenOut.node], show };
}

/** @param {import("./store.js").Desk} desk */
export function openPlan(desk) {
  let { shown } = desk;
  const form = planForm(
    shown,
    (plan) => desk.send(planRequest(plan)),
    () => openPlan(desk),
  );
  function onPress() {
    desk.send({ type: "deal" });
    closeDialog();
  }
  const now = button({ label: t("teacher.plan.now"), icon: "shuffle", kind: "small", onPress });
  const later = h("div", { class: "class-line" }, h("small", {}, t("teacher.plan.later")), now);
  const onClose = desk.watch(() => {
    later.hidden = desk.shown.phase === "gathering";
    if (desk.shown !== shown) form.show(desk.shown);
    shown = desk.shown;
  });
  openDialog(t("teacher.plan.title"), [form.main, later, form.rest], { onClose });
}
