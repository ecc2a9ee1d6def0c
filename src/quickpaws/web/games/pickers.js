// The settings controls shared by the home page, a table's lobby and the class page.

import { fill, h, whenChanged } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { PACES } from "../generated/table.js";
import { choice, stepper, toggle } from "../ui/controls.js";
import { GAMES } from "./index.js";

/**
 * @import {Appearance} from "../board/game.js"
 * @import {TableView} from "../generated/protocol.js"
 * @typedef {(changes: import("../board/game.js").Arrangement) => void} Arrange
 */

const PACE_ICONS = { quick: "hare", normal: "clock", gentle: "tortoise", untimed: "sleep" };

/** @param {(game: string) => void} onChange */
export function gamePicker(onChange) {
  const choices = Object.entries(GAMES).map(([value, { cover }]) => {
    return { value, label: t(`game.${value}`), picture: cover };
  });
  const picker = choice({ label: t("home.game"), choices, onChange });
  picker.node.classList.add("covers");
  return picker;
}

/**
 * Create the choice of level. It offers the levels that the table's deck allows, with its dice.
 * @param {string} game
 * @param {(level: string) => void} onChange
 */
export function levelPicker(game, onChange, label = t(`${game}.level`)) {
  const listing = GAMES[game];
  const node = h("div");
  /** @type {{deck: string, set: (level: string) => void} | undefined} */
  let drawn;
  let latest = {};

  /** @param {Appearance} appearance */
  function draw(appearance) {
    const choices = listing.levels(appearance);
    const limited = choices.length < listing.levels().length;
    const { node: picker, set } = choice({
      label,
      choices,
      hint: limited ? t(`${game}.fewer-levels`, { count: choices.length }) : undefined,
      onChange,
    });
    fill(node, picker);
    return set;
  }

  /** @param {Pick<TableView, "options"> & {settings: Appearance}} table */
  async function show(table) {
    latest = table;
    const { settings } = table;
    const deck = `${settings.deck}`;
    if (deck !== drawn?.deck) {
      const loading = listing.loadLevels?.(settings);
      // A deck that fails to load is reported when a game needs it.
      if (loading) await loading.catch(() => {});
      if (latest !== table) return;
      drawn = { deck, set: draw(settings) };
    }
    drawn.set(listing.levelOf(/** @type {TableView} */ (table)));
  }
  return { node, show };
}

/** @param {Arrange} arrange */
export const pacePicker = (arrange) =>
  choice({
    label: t("pace.title"),
    choices: PACES.map((value) => ({
      value,
      label: t(`pace.${value}`),
      picture: PACE_ICONS[value],
    })),
    onChange: (pace) => arrange({ pace }),
  });

/** @param {Arrange} arrange */
export const evenOutPicker = (arrange) =>
  toggle({
    label: t("lobby.even-out"),
    hint: t("lobby.even-out.hint"),
    icon: "scales",
    onChange: (even_out) => arrange({ even_out }),
  });

/** @param {string} game @param {(count: number) => void} onChange */
export const targetPicker = (game, onChange) =>
  stepper({ label: t("lobby.target"), hint: t(`${game}.target`), icon: "flag", onChange });

/**
 * Create a label with the picture and name that a game's picker shows for a deck or number style.
 * The label is not a control. Unless `always` is set, it hides for the usual appearance.
 * @param {string} game
 */
export function appearanceLabel(game, { always = false } = {}) {
  const node = h("span", { class: "appearance", hidden: true });
  let latest = {};

  /** @param {Appearance} appearance */
  async function show(appearance) {
    latest = appearance;
    const hidden = !always && GAMES[game].isUsual(appearance);
    const picker = GAMES[game].picker(() => {});
    if (!hidden) await picker.show(appearance);
    if (latest !== appearance) return;
    fill(node, [...picker.node.querySelectorAll(".art, b")]);
    node.hidden = hidden;
  }
  return { node, show: whenChanged(show) };
}
