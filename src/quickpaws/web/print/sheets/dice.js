// The sheet of dice to cut out, fold and glue.

import { svgUrl } from "../../core/art.js";
import { h } from "../../core/dom.js";
import { isolate, t } from "../../core/i18n.js";
import { image } from "../../decks/parts/figure.js";
import { FACES } from "../../generated/animals.js";
import { captionedFace, heading, sheet, words } from "./parts.js";

/** @import {Deck, DieName} from "../../decks/parts/deck.js" */

// The net of a cube is a row of four squares, with one above the first and one below the last. Nets
// of this shape nest, so three fit on a sheet. Each entry is a square's column, row and face, and
// opposite sides of the cube have the same face.
const SQUARES = [
  [0, 0, 2],
  [0, 1, 0],
  [1, 1, 1],
  [2, 1, 0],
  [3, 1, 1],
  [3, 2, 2],
];
const [TAB, GAP, BLEED] = [7, 2.5, 0.5]; // In millimetres.

/** Draws a net's cutting line, its fold lines and its seven tabs. @param {number} side */
function outline(side) {
  const [edge, bevel] = [side - 2 * TAB, TAB];
  const above = `l${bevel} ${-TAB}h${edge}l${bevel} ${TAB}`;
  const right = `l${TAB} ${bevel}v${edge}l${-TAB} ${bevel}`;
  const below = `l${-bevel} ${TAB}h${-edge}l${-bevel} ${-TAB}`;
  const cut = `M0 0h${side}v${side}${above.repeat(3)}${right}v${side}h${-side}v${-side}${below.repeat(3)}Z`;
  const squares = SQUARES.map(([x, y]) => `M${x * side} ${y * side}h${side}v${side}h${-side}Z`);
  const folds = [
    ...[1, 2].map((row) => `M0 ${row * side}h${4 * side}`),
    ...[1, 2, 3, 4].map((column) => `M${column * side} ${side}v${side}`),
  ];
  const [width, height] = [4 * side + TAB + 2 * BLEED, 3 * side + 2 * BLEED];
  const picture = image(
    svgUrl(
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-BLEED} ${-BLEED} ${width} ${height}" fill="none"><path d="${cut}" fill="#ddd"/><path d="${squares.join("")}" fill="#fff"/><g stroke="#000"><path d="${folds.join("")}" stroke-width=".3" stroke-dasharray="1.5 1.5"/><path d="${cut}" stroke-width=".5"/></g></svg>`,
    ),
  );
  return at(picture, -BLEED, -BLEED, width, height);
}

/** @param {HTMLElement} node @param {number[]} box Its left, top, width and height. */
function at(node, ...box) {
  const [left, top, width, height] = box.map((length) => `${length}mm`);
  Object.assign(node.style, { left, top, width, height });
  return node;
}

/** @param {Deck} deck @param {DieName} die @param {number} index @param {number} side */
function net(deck, die, index, side) {
  const faces = SQUARES.map(([x, y, face]) => {
    const square = h("div", {}, captionedFace(deck, die, FACES[die][face], side * 0.7));
    return at(square, x * side, y * side, side, side);
  });
  const name = words(deck.dieName(die), { width: 2 * side - 8, height: 10, largest: 5 });
  const node = h(
    "div",
    { class: "print-net", role: "group", "aria-label": deck.dieName(die) },
    outline(side),
    at(name, side + 4, side - TAB - 11, 2 * side - 8, 10),
    faces,
  );
  return at(node, 0, index * (2 * side + TAB + GAP), 4 * side + TAB, 3 * side);
}

/** @param {Deck} deck */
export function diceSheet(deck) {
  const count = deck.dice.length;
  const side = count === 3 ? 30 : 42;
  const nets = h(
    "div",
    { class: "print-nets" },
    deck.dice.map((die, index) => net(deck, die, index, side)),
  );
  nets.style.width = `${4 * side + TAB}mm`;
  return sheet(
    "dice",
    heading(t("print.dice", { title: isolate(deck.title()), count })),
    h("p", { class: "print-how" }, t("print.dice.how")),
    nets,
  );
}
