// The sheets of tiles to cut out. Each is followed by the sheet of their backs.

import { art } from "../../core/art.js";
import { h } from "../../core/dom.js";
import { isolate, t } from "../../core/i18n.js";
import { QUESTION } from "../../games/specific/tile.js";
import { ANIMALS } from "../../generated/animals.js";
import { PLACES } from "../../generated/decks.js";
import { heading, sheet, tilePicture, words } from "./parts.js";

/** @import {Deck} from "../../decks/parts/deck.js" */

const TILES_A_SHEET = 16;

const questionMark = () =>
  h(
    "span",
    { class: "print-picture", role: "img", "aria-label": t("specific.question") },
    art("pieces/question"),
  );

/** @param {Deck} deck @param {string} tile */
function back(deck, tile) {
  const faces = deck.dice.map((die) => ANIMALS[tile][die]);
  const label = [deck.tileName(tile), ...faces.map(deck.faceName)].join(", ");
  return h(
    "span",
    { class: "print-back", role: "img", "aria-label": label },
    h("span", { "data-dice": faces.length }, faces.map(deck.faceArt)),
    words(deck.tileName(tile), { width: 39, height: 6.5, largest: 3.6 }),
  );
}

/**
 * Returns the sheets in printing order. A small deck repeats its tiles, as it does on screen.
 * @param {Deck} deck
 */
export function tileSheets(deck) {
  const all = [...PLACES, QUESTION];
  /** @param {"fronts" | "backs"} side @param {string[]} tiles @param {typeof back} draw */
  const oneSide = (side, tiles, draw) =>
    sheet(
      side,
      heading(t(`print.${side}`, { title: isolate(deck.title()) })),
      h("p", { class: "print-how" }, t(`print.${side}.how`)),
      h(
        "div",
        { class: "print-tiles" },
        tiles.map((tile) => h("div", {}, tile === QUESTION ? questionMark() : draw(deck, tile))),
      ),
    );
  return [all.slice(0, TILES_A_SHEET), all.slice(TILES_A_SHEET)].flatMap((tiles) => [
    oneSide("fronts", tiles, tilePicture),
    oneSide("backs", tiles, back),
  ]);
}
