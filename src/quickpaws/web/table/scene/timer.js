// The bar that shows the time left for a race, a pick or a move.

import { h } from "../../core/dom.js";

// Milliseconds between two lengths of the bar. A smooth bar would have the screen redrawn on every
// frame of a race.
const STEP = 100;

/**
 * Create a bar that shrinks until the next deadline. `local` converts server time to local time.
 * @param {(at: number) => number} local
 */
export function createTimer(local) {
  const bar = h("i");
  const node = h("div", { class: "scene-timer", hidden: true }, bar);
  /** @type {number | null} */
  let deadline = null;
  /** @type {Animation | undefined} */
  let running;

  /** @param {number | null} at */
  function runTo(at) {
    if (at === deadline) return;
    deadline = at;
    running?.cancel();
    node.hidden = at === null;
    if (at === null) return;
    const duration = Math.max(0, local(at) - performance.now());
    // The bar shows the time left, so it is animated even when the user prefers reduced motion.
    const easing = `steps(${Math.ceil(duration / STEP) || 1})`;
    const frames = { transform: ["none", "scaleX(0)"] };
    running = bar.animate(frames, { duration, easing, fill: "forwards" });
  }

  /** @param {import("../../board/game.js").Frame} frame */
  function show({ picking, race, limit_at, roller, moves, mine }) {
    const due = mine.some((seat) => seat === roller || moves.some((move) => move.seat === seat));
    runTo(picking?.ends_at ?? race?.ends_at ?? (due ? limit_at : null));
  }

  return { node, show, hide: () => runTo(null) };
}
