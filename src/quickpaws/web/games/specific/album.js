import { deck } from "../../decks/in-play.js";

/** Every tile that a person has held, even one that was then stolen. @type {import("../../people/album.js").Collection} */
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
