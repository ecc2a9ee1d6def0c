// The captions and speech for Hide and Eeek! The text for a card that does not match the dice never
// gives its number, because the card may be face down again and players have to remember it.

import { addressed } from "../../../board/turn.js";
import { t } from "../../../core/i18n.js";
import { named } from "../../../ui/badge.js";
import { numberOn } from "../numbers/range.js";
import { description } from "./card.js";
import { numberText } from "./number.js";

/**
 * @import {GameEvent, View} from "../../../generated/eeek.js"
 * @import {Frame} from "./card.js"
 */

/**
 * Return the condition that a card's number must meet, such as "higher than 46".
 * @param {View} view
 */
export const goal = ({ dice, to_beat, highest }) =>
  t(`eeek.goal.${dice?.category}`, { number: numberOn(to_beat ?? 0, highest) });

/**
 * Return whether "No mouse there!" would now be read as being about another card than `cell`.
 * @param {number | null} cell
 * @param {Frame} frame
 */
const showsAnotherCard = (cell, { view, events, picking }) =>
  (view.look !== null && view.look !== cell) ||
  picking !== null ||
  events.some(({ type }) => type === "caught");

/**
 * Return the remark on a false grab. It outlasts the rest of the turn, but makes way for another
 * card, and for a miss by another player on this device, who needs to see their own mistake.
 * @param {Extract<GameEvent, {type: "false-grab"}>} grab
 * @param {Frame} frame
 */
export const falseGrabRemark = (grab, frame) => ({
  text: describeEvent(grab, frame),
  holds: (/** @type {Frame} */ now) =>
    !showsAnotherCard(grab.cell, now) &&
    !now.events.some(({ type }) => type === "rolled") &&
    !now.events.some(
      (one) => one.type === "missed" && one.seat !== grab.seat && now.mine.includes(one.seat),
    ),
});

/** @param {GameEvent} event @param {Frame} frame */
function describeEvent(event, frame) {
  const { view, players } = frame;
  if (!("seat" in event)) return "";
  const name = named(players[event.seat]);
  switch (event.type) {
    case "rolled":
      return t("eeek.rolled", { count: event.dice.steps, goal: goal(view) });
    case "matched":
      return t(`eeek.matched.${view.dice?.category}`, {
        number: numberOn(event.card, view.highest),
      });
    case "missed": {
      const lost = event.lost ? t("eeek.lost", { name, count: event.lost }) : "";
      return `${t(`eeek.missed.${view.dice?.category}`)} ${lost}`;
    }
    case "banked":
      return t(event.bonus ? "eeek.bonus" : "eeek.banked", { name, count: event.count });
    case "caught":
      return t("eeek.caught", { name });
    case "false-grab":
      if (showsAnotherCard(event.cell, frame)) return "";
      return t(event.cell === null ? "eeek.no-point" : "eeek.false-grab", { name });
    default:
      return "";
  }
}

/** @param {Frame} frame */
export const story = (frame) =>
  frame.events
    .map((event) => describeEvent(event, frame))
    .join(" ")
    .trim();

/**
 * Return the card that players are searching for a mouse, or null if none or the game is paused.
 * @param {Frame} frame
 */
export const lookedAt = ({ view, race, live }) =>
  view.look !== null && (race || !live) ? view.grid[view.look] : null;

/** @param {number} card @param {Frame} frame */
function lookPrompt(card, { view, mine, passed, inClass }) {
  const number = numberText(numberOn(card, view.highest));
  // In a class, a pupil who cannot grab still answers whether the number matches.
  const done = (/** @type {number} */ seat) =>
    passed.has(seat) || (!inClass && view.sitting_out[seat]);
  if (mine.length && mine.every(done)) return t("eeek.passed", { number });
  return inClass ? t("eeek.ask", { number, goal: goal(view) }) : t("eeek.look", { number });
}

/** @param {Frame} frame */
export function prompt(frame) {
  const { view, picking, live } = frame;
  const card = lookedAt(frame);
  if (picking) return addressed("eeek.point", picking.seat, frame);
  if (card) return lookPrompt(card, frame);
  if (!live || !["roll", "move", "flip", "decide"].includes(view.phase)) return "";
  if (view.phase === "roll") return addressed("table.roll", view.turn, frame);
  return addressed(`eeek.${view.phase}`, view.turn, frame, { goal: goal(view) });
}

/**
 * Return the text to speak for a frame. A bot's turn ends before its captions could be spoken, so
 * only this device's turns are read in full. Other turns get just the goal and the outcome.
 * @param {Frame} frame
 */
export function voice(frame) {
  const { events, view, mine, passed, picking, live } = frame;
  const card = lookedAt(frame);
  if (!live || picking) return `${story(frame)} ${prompt(frame)}`;
  if (card) {
    if (events.some(({ type }) => type === "false-grab")) return story(frame);
    return passed.size
      ? ""
      : frame.inClass
        ? prompt(frame)
        : `${numberText(numberOn(card, view.highest))}!`;
  }
  const told = events.map((event) => {
    if (!("seat" in event) || mine.includes(event.seat)) return describeEvent(event, frame);
    if (event.type === "rolled") {
      return t("eeek.flip.other", { name: named(frame.players[event.seat]), goal: goal(view) });
    }
    return event.type === "missed"
      ? `${t(`eeek.not.${view.dice?.category}`)}.`
      : describeEvent(event, frame);
  });
  return [...told, mine.includes(view.turn) && prompt(frame)].filter(Boolean).join(" ");
}

/** @param {Frame} frame @param {import("../../../board/pictures.js").Pictures} pictures */
export const aside = (frame, pictures) => description(lookedAt(frame) ?? 0, pictures);
