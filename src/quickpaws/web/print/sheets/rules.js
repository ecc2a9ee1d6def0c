// The two sides of the printed game's leaflet: how to play, and which tiles fit which faces.

import { art } from "../../core/art.js";
import { h } from "../../core/dom.js";
import { isolate, t } from "../../core/i18n.js";
import { ANIMALS, FACES } from "../../generated/animals.js";
import { PLACES } from "../../generated/decks.js";
import { captionedFace, heading, sheet, tilePicture, words } from "./parts.js";

/** @import {Deck, DieName} from "../../decks/parts/deck.js" */

const EXAMPLE = "tiger";

/** @param {Deck} deck @param {readonly DieName[]} dice @param {string} tile @param {number} side */
const facesOf = (deck, dice, tile, side) =>
  dice.map((die) => captionedFace(deck, die, ANIMALS[tile][die], side));

/** @param {Deck} deck */
export function rulesSheet(deck) {
  const count = deck.dice.length;
  // With one die, several players can win a tile in the same round.
  const steps = ["lay", count > 1 ? "race" : "race-together", "check", "steal", "wrong", "win"];
  const shown = deck.sameAs(EXAMPLE);
  const example = [
    ...facesOf(deck, deck.dice, shown, 22),
    art("icons/next"),
    tilePicture(deck, shown),
  ];
  const dice = deck.dice.map((die) =>
    h(
      "div",
      {},
      words(deck.dieName(die), { width: 44, height: 16, largest: 5.5 }),
      FACES[die].map((face) => captionedFace(deck, die, face, 20)),
    ),
  );
  return sheet(
    "rules",
    heading(t("print.rules", { title: isolate(deck.title()) })),
    h("p", {}, t("print.rules.players")),
    h(
      "ol",
      {},
      steps.map((step) => h("li", {}, t(`print.rules.${step}`))),
    ),
    count > 1 && h("p", {}, t(`print.rules.easier-than-${count}`)),
    h("h3", {}, t("print.example")),
    h("div", { class: "print-example" }, example),
    h("h3", {}, t("print.rules.faces", { count })),
    h("div", { class: "print-legend" }, dice),
  );
}

/** Each row has the faces of the first two dice, and each column a face of the third. @param {Deck} deck */
export function chartSheet(deck) {
  const [across, down] = [deck.dice[2], deck.dice.slice(0, 2)];
  const room = PLACES.length / 3 ** down.length;
  const groups = Array.from({ length: 3 ** down.length }, (_, at) =>
    PLACES.slice(at * room, (at + 1) * room).filter((tile) => deck.tiles.includes(tile)),
  );
  /** @param {HTMLElement[]} faces @param {HTMLElement[]} cells */
  const row = (faces, cells) => h("div", {}, h("div", {}, faces), h("div", {}, cells));
  /** @param {string} tile */
  const named = (tile) =>
    h(
      "div",
      {},
      tilePicture(deck, tile),
      // A deck with `faceSymbol` has its words in its pictures.
      !deck.faceSymbol && words(deck.tileName(tile), { width: 25, height: 16, largest: 3.6 }),
    );
  const top = across && FACES[across].map((face) => captionedFace(deck, across, face, 15));
  return sheet(
    "chart",
    heading(t("print.chart", { title: isolate(deck.title()) })),
    h(
      "div",
      { class: "print-chart" },
      top && row([], top),
      groups.map((tiles) => row(facesOf(deck, down, tiles[0], 15), tiles.map(named))),
    ),
  );
}
