// What both boards use to say whose turn it is.

import { patch } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { sound } from "../core/sound.js";
import { named } from "../ui/badge.js";
import { button } from "../ui/button.js";

/** @import {Frame, Kit} from "./game.js" */

const AFTER_THE_VERDICT = 1500;

/**
 * A phrase for a seat: KEY.you on a device of one's own, KEY.here on a shared one, else KEY.other.
 * @param {string} key @param {number} seat @param {Frame} frame
 * @param {import("../core/i18n.js").Values} [values]
 */
export function addressed(key, seat, { mine, players }, values) {
  const whom = !mine.includes(seat) ? "other" : mine.length > 1 ? "here" : "you";
  return t(`${key}.${whom}`, { name: named(players[seat]), ...values });
}

/** It shows only when the dice are this device's to throw. @param {Kit} kit */
export function createRollButton({ hands, focus, later }) {
  const node = button({
    label: t("table.roll"),
    icon: "dice",
    kind: "go scene-roll",
    onPress: hands.roll,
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
