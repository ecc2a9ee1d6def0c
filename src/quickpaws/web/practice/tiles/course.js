// Practice for Specific: a level for each number of dice that the chosen deck has.

import { openEntry } from "../../book/entry.js";
import { icon } from "../../core/art.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { loadDeck } from "../../decks/decks.js";
import { deck } from "../../decks/in-play.js";
import { useChosenDeck } from "../../games/chosen-deck.js";
import { specific } from "../../games/specific/listing.js";
import { tileLabel } from "../../games/specific/tile.js";
import { deckLevel } from "../progress/store.js";
import { createTileBoard } from "./board.js";
import { tilesOnShow } from "./drill.js";

/**
 * Build a row of buttons for missed tiles. Each button opens the tile's entry in the book.
 * @param {string[]} tiles
 */
function lookUp(tiles) {
  const cards = tiles.map((tile) => {
    const onclick = () => openEntry(tile, tiles);
    const looks = { type: "button", class: "button", ...tileLabel(tile), onclick };
    return h("button", looks, deck.tileArt(tile));
  });
  const title = h("h3", {}, icon("book"), t("practice.tricky"));
  return cards.length > 0 && h("section", { class: "practice-tricky" }, title, h("div", {}, cards));
}

/**
 * Return a deck's levels. Only those of the deck in play can be played.
 * @param {import("../../decks/parts/deck.js").Deck} deck
 * @returns {import("../progress/course.js").Level[]}
 */
const levelsOf = (deck) =>
  deck.dice
    .map((_, index) => index + 1)
    .map((count) => ({
      key: deckLevel(deck.id, count),
      value: count,
      subject: deck.title(),
      name: t("practice.dice", { count }),
      picture: () => specific.levels({ deck: deck.id })[count - 1].picture,
      items: deck.tiles,
      itemName: deck.tileName,
      itemArt: deck.tileArt,
      choices: tilesOnShow(deck, count),
      createBoard: (scores, kit) => createTileBoard(count, scores, kit),
    }));

/** Load the deck that a stored level's key names, and return that level. @param {string} key */
export const tileLevel = async (key) =>
  levelsOf(await loadDeck(key.split("/")[0])).find((level) => level.key === key);

/**
 * @param {import("../../core/router.js").Visit} visit
 * @returns {Promise<import("../progress/course.js").Course>}
 */
export async function tileCourse({ query, signal }) {
  const picker = await useChosenDeck(query.get("deck"), signal);
  return {
    game: "specific",
    parameter: "dice",
    query: { deck: deck.id },
    levels: levelsOf(deck),
    picker,
    deck: deck.id,
    lookUp,
  };
}
