// Plays an action on an actor. This module and its imports load on demand: see actor.js.

import { nextPaint } from "../core/frames.js";
import { animate, motionIsReduced } from "../core/motion.js";
import { playOnce } from "../core/sound.js";
import { buildLayers } from "./layers.js";
import { ANY_TILE } from "./repertoire/any-tile.js";
import { LAND } from "./repertoire/land.js";
import { SKY } from "./repertoire/sky.js";
import { ACTION_MS } from "./repertoire/sounds.js";
import { WATER } from "./repertoire/water.js";

export { ANY_TILE };
export const ACTIONS = { ...WATER, ...SKY, ...LAND };

/**
 * @param {HTMLElement} node An actor's node, whose picture is hidden meanwhile.
 * @param {string} tile
 * @param {string | undefined} drawing The animal's SVG, or undefined for a tile of another deck.
 * @param {boolean} quiet
 */
export async function perform(node, tile, drawing, quiet) {
  const action = drawing ? ACTIONS[tile] : ANY_TILE;
  if (!quiet) playOnce(action.sound);
  if (motionIsReduced()) return;
  // The sound, building the layers, laying them out and starting them each get a frame, because
  // together they would block a slow tablet.
  if (!quiet) await nextPaint();
  const picture = drawing ?? /** @type {HTMLElement} */ (node.children[0].cloneNode(true));
  const { stack, motions } = buildLayers(picture, action);
  await nextPaint();
  node.append(stack);
  await nextPaint();
  node.toggleAttribute("data-acting", true);
  const options = /** @type {const} */ ({ easing: "linear", fill: "both" });
  const running = motions.map(([layer, frames]) => animate(layer, frames, ACTION_MS, options));
  await Promise.allSettled(running.map((motion) => motion?.finished));
  stack.remove();
  node.toggleAttribute("data-acting", false);
  for (const motion of running) motion?.cancel();
}
