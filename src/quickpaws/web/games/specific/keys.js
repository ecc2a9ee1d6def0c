import { arrowKeys, letterOf } from "../../board/input.js";
import { QUESTION } from "./tile.js";

/**
 * Make tiles one stop for the Tab key, within which arrows and initials move.
 * @param {HTMLElement} node @param {HTMLElement[]} places @param {number} first
 * @param {() => boolean} [typing] Whether the letter keys are free.
 * @returns {() => HTMLElement} The tile that Tab lands on.
 */
export function tileKeys(node, places, first, typing = () => true) {
  const tabStop = arrowKeys(node, places, places[first]);

  // Typing an initial jumps to the next tile that has it, as in any list.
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
