// The elephants in the parade at the end of a game.

import { animate } from "../../core/motion.js";
import { sound } from "../../core/sound.js";
import { drawCard } from "./board/card.js";
import { cardLabel } from "./board/number.js";
import { numberOn } from "./numbers/range.js";

const REARING = ["none", "rotate(12deg) scale(1.3)", "rotate(-6deg) scale(1.3)", "none"];

/**
 * A view shows only the top of each pile, so the other cards are noted as a hand is kept.
 * @type {import("../../board/game.js").Game["prizes"]}
 */
export function prizes({ view, events }, seat, before) {
  const own = (/** @type {string} */ type) =>
    events.filter((event) => event.type === type && event.seat === seat);
  const hand = [...(before?.hand ?? []), ...own("matched").map(({ card }) => card)];
  const kept = own("banked").length ? hand : [];
  return [...new Set([view.piles[seat]?.top, ...kept])].filter(Boolean).map(String);
}

/** @type {import("../../board/game.js").Game["parader"]} */
export function parader(card, pictures, { highest }) {
  const node = drawCard(pictures, Number(card), highest);
  return {
    node,
    name: cardLabel(numberOn(Number(card), highest), true),
    act({ quiet }) {
      animate(node, { transform: REARING }, 900);
      if (!quiet) sound("trumpet");
    },
  };
}
