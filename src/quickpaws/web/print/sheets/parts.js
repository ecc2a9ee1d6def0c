// The parts that all printed sheets share. Sizes are in millimetres, as in print/sheets.css.

import { h, patch } from "../../core/dom.js";
import { figure } from "../../decks/parts/figure.js";
import { fitted } from "../../decks/parts/fitting.js";

/**
 * @import {Child} from "../../core/dom.js"
 * @import {Deck, DieName} from "../../decks/parts/deck.js"
 */

const FIGURE_WIDTH = 200;
const LONG_TITLE = 50;

/** @param {string} kind @param {(Child | Child[])[]} content */
export const sheet = (kind, ...content) =>
  h("section", { class: "print-sheet", "data-sheet": kind }, ...content);

/** @param {string} title @param {Child} [beside] */
export const heading = (title, beside) =>
  h(
    "div",
    { class: "print-heading" },
    h("h2", { "data-long": title.length > LONG_TITLE }, title),
    beside,
  );

/**
 * Draws text at the largest size that fits its box, so that no deck's words can overflow.
 * @param {string} text @param {{width: number, height: number, largest: number}} box
 */
export function words(text, { width, height, largest }) {
  const unit = FIGURE_WIDTH / width;
  const box = { width: FIGURE_WIDTH, height: height * unit, largest: largest * unit };
  const node = figure(null, fitted(text, { ...box, y: box.height / 2 }));
  const writing = node.firstElementChild;
  if (writing) patch(writing, { viewBox: `0 0 ${box.width} ${box.height}` });
  patch(node, { class: "figure print-words" });
  Object.assign(node.style, { width: `${width}mm`, height: `${height}mm` });
  return node;
}

/**
 * Draws a die's face with a caption. The caption is the face's name or, if the picture has that
 * already, the die's.
 * @param {Deck} deck @param {DieName} die @param {string} face @param {number} side
 */
export function captionedFace(deck, die, face, side) {
  const caption = deck.faceSymbol ? deck.dieName(die) : deck.faceName(face);
  const node = h(
    "span",
    { class: "print-face", role: "img", "aria-label": deck.faceName(face) },
    deck.faceArt(face),
    words(caption, { width: side, height: side * 0.3, largest: Math.min(4, side * 0.15) }),
  );
  node.style.setProperty("--side", `${side}mm`);
  return node;
}

/** @param {Deck} deck @param {string} tile @param {Record<string, unknown>} [attributes] */
export const tilePicture = (deck, tile, attributes) =>
  h(
    "span",
    { class: "print-picture", role: "img", "aria-label": deck.tileName(tile), ...attributes },
    deck.tileArt(tile),
  );
