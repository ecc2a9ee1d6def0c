import { svgUrl } from "../core/art.js";

/**
 * @import {Picture} from "../generated/protocol.js"
 * @typedef {readonly number[]} Spot A mouse's x, y and radius, as shares of its card's size.
 */

/** The card pictures of one game. */
export class Pictures {
  /** @param {readonly Picture[]} [pictures] */
  constructor(pictures = []) {
    /** @type {Map<number, {url: string, things: string[], spot: Spot | null}>} */
    this.cards = new Map();
    this.add(pictures);
  }

  /** A card comes again, with its spot, once its mouse is no secret. @param {readonly Picture[]} pictures */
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
