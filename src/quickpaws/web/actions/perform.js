// Plays an action on an actor's node.

import { animate } from "../core/motion.js";
import { sound } from "../core/sound.js";

/** @param {HTMLElement} node @param {string} _tile @param {string | undefined} _drawing @param {boolean} quiet */
export async function perform(node, _tile, _drawing, quiet) {
  if (!quiet) sound("right");
  const transform = [0, -12, 12, -8, 0].map((turn) => `rotate(${turn}deg)`);
  await animate(node.children[0], { transform }, 1200)?.finished;
}
