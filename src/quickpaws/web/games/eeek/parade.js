// The elephants in the parade at the end of a game.

import { animate } from "../../core/motion.js";
import { sound } from "../../core/sound.js";
import { createCard } from "./board/card.js";
import { cardLabel } from "./board/number.js";

const REARING = ["none", "rotate(12deg) scale(1.3)", "rotate(-6deg) scale(1.3)", "none"];

/**
 * A view shows only the top of each pile, so the other cards are taken from the events.
 * @type {import("../../board/game.js").Game["prizes"]}
 */
export function prizes({ view, events }, seat) {
  const won = events.filter((one) => ["matched", "caught"].includes(one.type) && one.seat === seat);
  return [view.piles[seat]?.top, ...won.map(({ card }) => card)].filter(Boolean).map(String);
}

/** @type {import("../../board/game.js").Game["parader"]} */
export function parader(card, pictures) {
  const { node } = createCard(pictures, Number(card));
  return {
    node,
    name: cardLabel(Number(card), true),
    act({ quiet }) {
      animate(node, { transform: REARING }, 900);
      if (!quiet) sound("trumpet");
    },
  };
}
