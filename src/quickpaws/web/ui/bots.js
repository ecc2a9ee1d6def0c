import { icon } from "../core/art.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { LEVELS } from "../generated/table.js";
import { choice } from "./controls.js";
import { closeSheet, openSheet } from "./sheet.js";

/** @typedef {(typeof LEVELS)[number]} Level */

/** Ask which bot, with a star for each step up. @param {(level: Level) => void} onPick @param {Level} [value] */
export function pickBot(onPick, value) {
  const choices = LEVELS.map((level, stars) => ({
    value: level,
    label: t(`bot.${level}`),
    picture: h(
      "span",
      { class: "bot-picture" },
      icon(`faces/bot-${level}`),
      h(
        "span",
        {},
        Array.from({ length: stars }, () => icon("star")),
      ),
    ),
  }));
  const onChange = (/** @type {Level} */ level) => {
    closeSheet();
    onPick(level);
  };
  openSheet(t("bot.which"), [choice({ label: t("bot.stars"), choices, value, onChange }).node]);
}
