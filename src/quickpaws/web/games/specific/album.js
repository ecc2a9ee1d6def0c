// The album stamps that players earn in Specific.

import { deck } from "../../decks/in-play.js";

/** @type {Record<string, number>} */
const DICE_ROLLED = { "first-steps": 1, intermediate: 2, standard: 3 };

/**
 * Specific's album: a stamp for every tile that a person has won, even if it was later stolen.
 * @type {import("../../people/album.js").Collection}
 */
export const animals = {
  deck: () => deck.id,
  earned: ({ view }, seat) => view.held[seat],
  wins: ({ view, events }, seat) =>
    events
      .filter((event) => event.type === "touched" && event.seat === seat)
      .filter(({ outcome }) => outcome === "taken" || outcome === "stolen")
      .map(({ tile }) => ({ stamp: tile, dice: DICE_ROLLED[view.variant] })),
};
