import { svgUrl } from "../core/art.js";

/** @import {Picture} from "../generated/protocol.js" */

/** The card pictures of one game. */
export class Pictures {
  /** @param {readonly Picture[]} [pictures] */
  constructor(pictures = []) {
    /** @type {Map<number, {url: string, things: string[]}>} */
    this.cards = new Map();
    this.add(pictures);
  }

  /** @param {readonly Picture[]} pictures */
  add(pictures) {
    for (const { card, svg, things } of pictures)
      this.cards.set(card, { url: svgUrl(svg), things });
  }

  /** @param {number} card */
  get(card) {
    return this.cards.get(card);
  }
}
