// The method for finding a tile: take one die at a time, and rule out the tiles that do not fit it.
// A page that draws the method loads narrowing.css.

import { icon } from "../../core/art.js";
import { h, patch } from "../../core/dom.js";
import { deck } from "../../decks/in-play.js";
import { ANIMALS, DICE } from "../../generated/animals.js";

/**
 * @import {Dice} from "../../generated/specific.js"
 *
 * @typedef {object} Step
 * @property {keyof Dice} die
 * @property {string} face
 * @property {Dice} alone The roll with only this die, for `deck.riddle`.
 * @property {string[]} remaining The tiles that fit this die and every earlier one.
 */

/**
 * Return one step for each die that was rolled, in the order in which the dice are drawn.
 * @param {readonly string[]} tiles @param {Dice} dice @returns {Step[]}
 */
export function narrow(tiles, dice) {
  let remaining = [...tiles];
  return DICE.flatMap((die) => {
    const face = dice[die];
    if (!face) return [];
    remaining = remaining.filter((tile) => ANIMALS[tile][die] === face);
    const alone = { legs: null, environment: null, diet: null, [die]: face };
    return { die, face, alone, remaining };
  });
}

/**
 * Point at the die of step `at`, and show how many tiles each die so far has left.
 * @param {HTMLElement} dice @param {Step[]} steps @param {number} at Or -1, to remove the marks.
 */
export function markDice(dice, steps, at) {
  for (const mark of dice.querySelectorAll(".specific-mark")) mark.remove();
  for (const node of dice.children) patch(node, { "data-turn": null });
  if (at < 0) return;
  steps.forEach(({ die, remaining }, index) => {
    const node = /** @type {HTMLElement} */ (dice.querySelector(`[data-die="${die}"]`));
    patch(node, { "data-turn": index < at ? "done" : index === at ? "now" : "later" });
    if (index > at) return;
    const left = h("b", {}, `${remaining.length}`);
    node.append(h("span", { class: "specific-mark" }, index === at && icon("learn"), left));
  });
}

/**
 * Fade every tile but `kept`.
 * @param {Map<string, HTMLElement>} places Each tile's place. @param {readonly string[]} kept
 * @param {(tile: string) => string[]} [facesOn] Returns the faces to show in a tile's corner.
 */
export function keepOnly(places, kept, facesOn = () => []) {
  for (const [tile, place] of places) {
    const faces = facesOn(tile);
    patch(place, { "aria-disabled": kept.includes(tile) ? null : true });
    place.querySelector(".specific-faces")?.remove();
    if (faces.length) place.append(h("span", { class: "specific-faces" }, faces.map(deck.faceArt)));
  }
}

/**
 * Fade the tiles that the steps up to `at` rule out, and label the others with their faces.
 * @param {Map<string, HTMLElement>} places @param {Step[]} steps @param {number} at
 */
export function fadeTiles(places, steps, at) {
  const done = steps.slice(0, at + 1);
  const kept = done.at(-1)?.remaining ?? [...places.keys()];
  // A single die leaves the answer at once, so every tile shows its face, to say why it faded.
  keepOnly(places, kept, (tile) =>
    steps.length === 1 || kept.includes(tile) ? done.map(({ die }) => ANIMALS[tile][die]) : [],
  );
}
