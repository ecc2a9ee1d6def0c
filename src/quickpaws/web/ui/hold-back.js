// Protects the screen that ends a game from players who are still tapping as if in a race.

import { scaled } from "../core/motion.js";

// The minimum delay, the required pause in tapping, and the maximum delay, in ms.
const [LEAST_HOLD, STILLNESS, LONGEST_HOLD] = [2000, 1000, 8000];

/**
 * Hides the buttons inside `node` for a short time, and until the tapping has stopped. They are
 * hidden instead of ignored, so that a tap on a visible button always counts. A resting hand does
 * not delay them.
 * @param {Element} node
 */
export function holdBack(node) {
  const shownAt = performance.now();
  let lastDownAt = -Infinity;
  const noteDown = () => {
    lastDownAt = performance.now();
  };
  function check() {
    const still = Math.max(shownAt + scaled(LEAST_HOLD), lastDownAt + scaled(STILLNESS));
    const left = Math.min(still, shownAt + scaled(LONGEST_HOLD)) - performance.now();
    node.toggleAttribute("data-held-back", left > 0);
    if (left > 0) setTimeout(check, left);
    else removeEventListener("pointerdown", noteDown);
  }
  addEventListener("pointerdown", noteDown);
  check();
}
