// The settings controls shared by the home page, a table's lobby and the class page.

import { fill, h, whenChanged } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { PACES } from "../generated/table.js";
import { choice, stepper, toggle } from "../ui/controls.js";
import { GAMES } from "./index.js";

/** @typedef {(changes: import("../board/game.js").Arrangement) => void} Arrange */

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
 * @param {string} game
 * @param {(changes: import("../board/game.js").Arrangement, level: string) => void} arrange
 */
export function levelPicker(game, arrange, label = t(`${game}.level`)) {
  const choices = GAMES[game].levels();
  return choice({
    label,
    choices,
    onChange: (value) => arrange(choices.find((one) => one.value === value)?.arrange ?? {}, value),
  });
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
 * The label is not a control, and hides for the usual appearance.
 * @param {string} game
 */
export function appearanceLabel(game) {
  const node = h("span", { class: "appearance", hidden: true });
  let latest = {};

  /** @param {import("../board/game.js").Appearance} appearance */
  async function show(appearance) {
    latest = appearance;
    const usual = GAMES[game].isUsual(appearance);
    const picker = GAMES[game].picker(() => {});
    if (!usual) await picker.show(appearance);
    if (latest !== appearance) return;
    fill(node, [...picker.node.querySelectorAll(".art, b")]);
    node.hidden = usual;
  }
  return { node, show: whenChanged(show) };
}
