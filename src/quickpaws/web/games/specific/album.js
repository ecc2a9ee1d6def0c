// The album stamps that players earn in Specific.

import { deck } from "../../decks/in-play.js";

/** @type {Record<string, number>} */
const DICE_ROLLED = { "first-steps": 1, intermediate: 2, standard: 3 };

/**
 * Specific's album: a stamp for every tile that a person has won, even if it was later stolen.
 * Tiles that look the same share one stamp.
 * @type {import("../../people/album.js").Collection}
 */
export const animals = {
  deck: () => deck.id,
  stampOf: (tile) => deck.sameAs(tile),
  earned: ({ view }, seat) => [...new Set(view.held[seat].map(deck.sameAs))],
  wins: ({ view, events }, seat) =>
    events
      .filter((event) => event.type === "touched" && event.seat === seat)
      .filter(({ outcome }) => outcome === "taken" || outcome === "stolen")
      .map(({ tile }) => ({ stamp: deck.sameAs(tile), dice: DICE_ROLLED[view.variant] })),
};
