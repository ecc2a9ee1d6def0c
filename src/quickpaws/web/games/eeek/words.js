// No phrase about a miss has a number in it: the card may be face down again.

import { t } from "../../core/i18n.js";
import { addressed } from "../../table/turn.js";
import { named } from "../../ui/badge.js";
import { description } from "./card.js";

/**
 * @import {GameEvent, View} from "../../generated/eeek.js"
 * @import {Frame} from "./card.js"
 */

/** Such as "higher than 46". @param {View} view */
export const goal = ({ dice, to_beat }) =>
  t(`eeek.goal.${dice?.category}`, { number: to_beat ?? 0 });

/** @param {GameEvent} event @param {Frame} frame */
function tell(event, { view, players }) {
  if (!("seat" in event)) return "";
  const name = named(players[event.seat]);
  switch (event.type) {
    case "rolled":
      return t("eeek.rolled", { count: event.dice.steps, goal: goal(view) });
    case "matched":
      return t(`eeek.matched.${view.dice?.category}`, { number: event.card });
    case "missed": {
      const lost = event.lost ? t("eeek.lost", { name, count: event.lost }) : "";
      return `${t(`eeek.missed.${view.dice?.category}`)} ${lost}`;
    }
    case "banked":
      return t(event.bonus ? "eeek.bonus" : "eeek.banked", { name, count: event.count });
    case "caught":
      return t("eeek.caught", { name });
    case "false-grab":
      return t(event.cell === null ? "eeek.no-point" : "eeek.false-grab", { name });
    default:
      return "";
  }
}

/** @param {Frame} frame */
export const story = (frame) =>
  frame.events
    .map((event) => tell(event, frame))
    .join(" ")
    .trim();

/** The card that everyone is looking at. A paused look shows none. @param {Frame} frame */
export const lookedAt = ({ view, race, live }) =>
  view.look !== null && (race || !live) ? view.grid[view.look] : null;

/** @param {Frame} frame */
export function prompt(frame) {
  const { view, picking, live } = frame;
  const number = lookedAt(frame);
  if (picking) return addressed("eeek.point", picking.seat, frame);
  if (number) return t("eeek.look", { number });
  if (!live || !["roll", "move", "flip", "decide"].includes(view.phase)) return "";
  if (view.phase === "roll") return addressed("table.roll", view.turn, frame);
  return addressed(`eeek.${view.phase}`, view.turn, frame, { goal: goal(view) });
}

/** @param {Frame} frame @param {import("../../table/pictures.js").Pictures} pictures */
export const aside = (frame, pictures) => description(lookedAt(frame) ?? 0, pictures);
