// The captions and speech for Hide and Eeek! The text for a card that does not match the dice never
// gives its number, because the card may be face down again and players have to remember it.

import { addressed } from "../../../board/turn.js";
import { t } from "../../../core/i18n.js";
import { named } from "../../../ui/badge.js";
import { compares } from "../numbers/line.js";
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

/** Return whether three or more of a family share this screen. @param {Frame} frame */
export const isCrowd = ({ mine, inClass }) => mine.length > 2 && !inClass;

/**
 * Return the card that a frame's events say did not match. The event does not name it, so the
 * result is null on a device that did not show the look.
 * @param {Frame} frame
 */
export function missedCard({ events, before }) {
  const missed = events.find((event) => event.type === "missed");
  return missed && before?.look === missed.cell ? before.grid[missed.cell] : null;
}

/** Return whether a frame's card missed by being equal to the number to beat. @param {Frame} frame */
export function wasEqual(frame) {
  const [card, view] = [missedCard(frame), frame.before];
  if (!card || !view?.to_beat || !compares(view.dice?.category)) return false;
  return numberOn(card, view.highest) === numberOn(view.to_beat, view.highest);
}

/** @param {Frame} frame */
function whyMissed(frame) {
  const { dice, highest } = frame.view;
  if (wasEqual(frame)) return t(`eeek.equal.${dice?.category}`);
  const mayBeEqual = highest < 100 && !missedCard(frame);
  return mayBeEqual ? `${t(`eeek.not.${dice?.category}`)}.` : t(`eeek.missed.${dice?.category}`);
}

/** Return whether the number to beat is at the end of the range, so that none can match. @param {View} view */
export const isHopeless = ({ dice, to_beat, highest }) =>
  compares(dice?.category) &&
  numberOn(to_beat ?? 0, highest) === (dice?.category === "lower" ? 1 : highest);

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
      // In a live game, the prompt gives the goal.
      if (frame.live) return `${t("eeek.steps", { count: event.dice.steps })}.`;
      return t("eeek.rolled", { count: event.dice.steps, goal: goal(view) });
    case "matched":
      return t(`eeek.matched.${view.dice?.category}`, {
        number: numberOn(event.card, view.highest),
      });
    case "missed": {
      const lost = event.lost ? t("eeek.lost", { name, count: event.lost }) : "";
      return `${whyMissed(frame)} ${lost}`;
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
  const ours = frame.mine.includes(view.turn);
  if (view.phase === "roll") {
    const name = named(frame.players[view.turn]);
    if (ours && isCrowd(frame)) return t("eeek.your-turn", { name });
    return addressed("table.roll", view.turn, frame);
  }
  // One tap walks and flips, so both phases have one prompt, which is then spoken only once.
  const asked = view.phase === "decide" ? "decide" : "flip";
  if (ours && isHopeless(view)) {
    const number = numberOn(view.to_beat ?? 0, view.highest);
    const why = t(`eeek.none.${view.dice?.category}`, { number });
    return addressed(`eeek.hopeless.${asked}`, view.turn, frame, { why });
  }
  return addressed(`eeek.${asked}`, view.turn, frame, { goal: goal(view) });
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
    if (event.type !== "missed") return describeEvent(event, frame);
    return wasEqual(frame) ? whyMissed(frame) : `${t(`eeek.not.${view.dice?.category}`)}.`;
  });
  return [...told, mine.includes(view.turn) && prompt(frame)].filter(Boolean).join(" ");
}

/** @param {Frame} frame @param {import("../../../board/pictures.js").Pictures} pictures */
export const aside = (frame, pictures) => description(lookedAt(frame) ?? 0, pictures);
