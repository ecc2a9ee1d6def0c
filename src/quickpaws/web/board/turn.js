// The turn captions and the Roll button, which both games' boards share.

import { patch } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { sound } from "../core/sound.js";
import { named } from "../ui/badge.js";
import { button } from "../ui/button.js";

/** @import {Frame, Kit} from "./game.js" */

const AFTER_THE_VERDICT = 1500;

/**
 * Translates a phrase about a seat's player. Uses `KEY.you` if that is this device's only player,
 * `KEY.here` if the player shares this device, and `KEY.other` for a player on another device.
 * @param {string} key @param {number} seat @param {Frame} frame
 * @param {import("../core/i18n.js").Values} [values]
 */
export function addressed(key, seat, { mine, players }, values) {
  const whom = !mine.includes(seat) ? "other" : mine.length > 1 ? "here" : "you";
  return t(`${key}.${whom}`, { name: named(players[seat]), ...values });
}

/**
 * Creates the Roll button, which is visible only when a player on this device is due to roll.
 * @param {Kit} kit
 */
export function createRollButton({ playerActions, focus, later }) {
  const node = button({
    label: t("table.roll"),
    icon: "dice",
    kind: "go scene-roll",
    onPress: playerActions.roll,
  });
  node.hidden = true;
  let offered = false;

  /** @param {Frame} frame */
  function show({ roller, mine, sent }) {
    const due = roller !== null && mine.includes(roller);
    patch(node, { hidden: !due, "aria-disabled": sent });
    if (due && !offered) {
      later(() => sound("turn"), AFTER_THE_VERDICT);
      focus(node);
    }
    offered = due;
  }

  return { node, show };
}
