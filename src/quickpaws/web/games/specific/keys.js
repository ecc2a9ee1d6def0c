// Keyboard navigation for Specific's tiles.

import { arrowKeys, letterOf } from "../../board/input.js";
import { QUESTION } from "./tile.js";

/**
 * Make the tiles a single Tab stop. The arrow keys, or a tile's first letter, move the focus.
 * @param {HTMLElement} node
 * @param {HTMLElement[]} places
 * @param {number} first
 * @param {() => boolean} [typing] Returns false while letter keys are in use for the players' pads.
 * @returns {() => HTMLElement} A function that returns the tile that Tab will focus.
 */
export function tileKeys(node, places, first, typing = () => true) {
  const tabStop = arrowKeys(node, places, places[first]);

  // Typing a letter focuses the next tile whose name starts with that letter.
  node.addEventListener("keydown", (event) => {
    const letter = typing() && letterOf(event).trim();
    const from = places.indexOf(tabStop()) + 1;
    const initial = (/** @type {HTMLElement} */ place) =>
      place.getAttribute("aria-label")?.normalize("NFD")[0].toUpperCase();
    const onward = [...places.slice(from), ...places.slice(0, from)];
    if (event.key === QUESTION) places.find((place) => place.dataset.tile === QUESTION)?.focus();
    else if (letter)
      onward.find((place) => !place.hasAttribute("data-gap") && initial(place) === letter)?.focus();
  });
  return tabStop;
}
