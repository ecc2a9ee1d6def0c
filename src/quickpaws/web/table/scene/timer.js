// The bar that shows the time left for a race, a pick or a move.

import { h } from "../../core/dom.js";

// The bar shrinks in steps, because a browser paints a touch later while any animation is running.
const STEPS = 24;
const [SHORTEST_STEP, LONGEST_STEP] = [100, 500];

/**
 * Create a bar that shrinks until the next deadline. `local` converts server time to local time.
 * @param {(at: number) => number} local
 */
export function createTimer(local) {
  const bar = h("i");
  const node = h("div", { class: "scene-timer", hidden: true }, bar);
  /** @type {number | null} */
  let deadline = null;
  let nextStep = 0;

  /** @param {number | null} at */
  function runTo(at) {
    if (at === deadline) return;
    deadline = at;
    clearTimeout(nextStep);
    node.hidden = at === null;
    if (at === null) return;
    const ends = local(at);
    const duration = Math.max(1, ends - performance.now());
    const step = Math.min(Math.max(duration / STEPS, SHORTEST_STEP), LONGEST_STEP);

    function draw() {
      const left = Math.max(0, ends - performance.now());
      bar.style.transform = `scaleX(${left / duration})`;
      // Steps are counted back from the deadline, so that several boards step in the same frame.
      if (left > 0) nextStep = setTimeout(draw, (left % step) + 1);
    }
    draw();
  }

  /** @param {import("../../board/game.js").Frame} frame */
  function show({ picking, race, limit_at, roller, moves, mine }) {
    const due = mine.some((seat) => seat === roller || moves.some((move) => move.seat === seat));
    runTo(picking?.ends_at ?? race?.ends_at ?? (due ? limit_at : null));
  }

  return { node, show, hide: () => runTo(null) };
}
