// Stores the card pictures that the server sends during a game of Eeek.

import { svgUrl } from "../core/art.js";

/**
 * @import {Picture} from "../generated/protocol.js"
 * @typedef {readonly number[]} Spot A mouse's x, y and radius, as fractions of its card's size.
 */

/** The pictures of one game's cards, by card number. */
export class Pictures {
  /** @param {readonly Picture[]} [pictures] */
  constructor(pictures = []) {
    /** @type {Map<number, {url: string, things: string[], spot: Spot | null}>} */
    this.cards = new Map();
    this.add(pictures);
  }

  /**
   * Adds or replaces pictures. The server sends a card again, with the mouse's position (`spot`),
   * once that position may be revealed.
   * @param {readonly Picture[]} pictures
   */
  add(pictures) {
    for (const { card, svg, things, spot = null } of pictures) {
      this.cards.set(card, { url: svgUrl(svg), things, spot });
    }
  }

  /** @param {number} card */
  get(card) {
    return this.cards.get(card);
  }
}
