// The album stamps that players earn in Specific.

import { deck } from "../../decks/in-play.js";

/**
 * Specific's album: a stamp for every tile that a person has won, even if it was later stolen.
 * @type {import("../../people/album.js").Collection}
 */
export const animals = {
  deck: () => deck.id,
  earned: ({ view }, seat) => view.held[seat],
  picture: (tile) => {
    const picture = deck.tileArt(tile);
    picture.classList.add("people-stamp");
    return picture;
  },
  name: (tile) => deck.tileName(tile),
};
