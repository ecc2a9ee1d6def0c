// The text of Specific's captions: what just happened, and what to do next.

import { addressed } from "../../board/turn.js";
import { t } from "../../core/i18n.js";
import { deck } from "../../decks/in-play.js";
import { named } from "../../ui/badge.js";
import { ownMistakes } from "./mistakes.js";

/**
 * @import {GameEvent} from "../../generated/specific.js"
 * @import {Frame} from "./tile.js"
 */

const animal = (/** @type {string | null} */ tile) => (tile ? deck.tileWord(tile) : "");

/** @param {GameEvent} event @param {Frame} frame */
function describeEvent(event, { view, players, events }) {
  if (event.type === "round-closed") {
    const { fitting, timed_out } = event;
    if (!timed_out || events.some(({ type }) => type === "touched")) return "";
    if (fitting.length > 1) return t("specific.time-up");
    return t("specific.time-up.answer", { animal: animal(fitting[0]) });
  }
  if (event.type !== "touched" && event.type !== "gave-back") return "";
  const values = { name: named(players[event.seat]), animal: animal(event.tile) };
  if (event.type === "gave-back") return t("specific.gave-back", values);
  const why = event.tile && view.dice ? deck.lesson(event.tile, view.dice) : "";
  const other = event.names === null ? "" : named(players[event.names]);
  const outcome = event.outcome === "wrong-name" && !other ? "no-name" : event.outcome;
  return t(`specific.${outcome}`, { ...values, other, why });
}

/** @param {Frame} frame */
const news = (frame) =>
  frame.events
    .map((event) => describeEvent(event, frame))
    .join(" ")
    .trim();

/**
 * Return what just happened, unless a player at this board has a mistake on show. Of several, that
 * is the latest during the race, and afterwards the one that must be paid for next.
 * @param {Frame} frame
 */
export function story(frame) {
  const mistakes = ownMistakes(frame);
  const mistake = mistakes.at(frame.view.phase === "race" ? -1 : 0);
  return mistake ? describeEvent(mistake, frame) : news(frame);
}

/**
 * Return the remark that keeps a player's own find in her caption, or null. In First Steps, other
 * players' finds follow it at once.
 * @param {Frame} frame
 */
export function ownFindRemark(frame) {
  const { events, mine, view } = frame;
  if (view.variant !== "first-steps" || mine.length !== 1) return null;
  const find = events.find(
    (one) => one.type === "touched" && one.seat === mine[0] && one.outcome === "taken",
  );
  if (!find || ownMistakes(frame).length) return null;
  const holds = (/** @type {Frame} */ now) => now.events.every(({ type }) => type !== "gave-back");
  return { text: describeEvent(find, frame), holds };
}

/**
 * Return the text to speak. A mistake is told when it is made, and again when it must be paid for.
 * @param {Frame} frame
 */
export const voice = (frame) =>
  `${frame.view.phase === "give-back" ? story(frame) : news(frame)} ${prompt(frame)}`;

/**
 * Return whether the race is still running although no player on this device may touch again.
 * @param {Frame} frame
 */
export const hasHadItsTouch = ({ mine, claimers }) =>
  claimers.length > 0 && mine.length > 0 && !mine.some((seat) => claimers.includes(seat));

/** @param {Frame} frame */
export function prompt(frame) {
  const { view, picking, mine, live } = frame;
  if (picking) {
    const naming = picking.picks[0].names != null;
    return addressed(naming ? "specific.name" : "specific.pick", picking.seat, frame);
  }
  if (hasHadItsTouch(frame)) return t("specific.wait");
  if (view.phase === "race") return view.dice ? deck.riddle(view.dice) : "";
  if (!live) return "";
  if (view.phase === "roll") {
    return addressed(deck.dice.length > 1 ? "table.roll" : "specific.roll-one", view.turn, frame);
  }
  if (view.phase === "choose") return addressed("specific.choose", view.turn, frame);
  if (view.phase !== "give-back") return "";
  const seat = view.owing.find((seat) => mine.includes(seat)) ?? view.owing[0];
  return addressed("specific.give-back", seat, frame);
}
