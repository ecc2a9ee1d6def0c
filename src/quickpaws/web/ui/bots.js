// The pictures of the bots, and the dialog for choosing a bot's level.

import { icon } from "../core/art.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { LEVELS } from "../generated/table.js";
import { choice } from "./controls.js";
import { closeDialog, openDialog } from "./dialog.js";

/** @typedef {(typeof LEVELS)[number]} Level */

/** Draws a bot's face, with one star for each level above the weakest. @param {Level} level */
export function botPicture(level) {
  const stars = Array.from({ length: LEVELS.indexOf(level) }, () => icon("star"));
  return h("span", { class: "bot-picture" }, icon(`faces/bot-${level}`), h("span", {}, stars));
}

/**
 * Opens a dialog for choosing a bot's level.
 * @param {(level: Level) => void} onPick @param {Level} [value]
 */
export function pickBot(onPick, value) {
  const choices = LEVELS.map((level) => ({
    value: level,
    label: t(`bot.${level}`),
    picture: botPicture(level),
  }));
  const onChange = (/** @type {Level} */ level) => {
    closeDialog();
    onPick(level);
  };
  openDialog(t("bot.which"), [choice({ label: t("bot.stars"), choices, value, onChange }).node]);
}
