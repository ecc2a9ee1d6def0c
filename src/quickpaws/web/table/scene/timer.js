import { h } from "../../core/dom.js";

/** A bar that runs down to the next deadline. @param {(at: number) => number} local */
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
    // The bar is not decoration, so it runs for those who asked for less motion too.
    running = bar.animate({ transform: ["none", "scaleX(0)"] }, { duration, fill: "forwards" });
  }

  /** @param {import("../../board/game.js").Frame} frame */
  function show({ picking, race, limit_at, roller, moves, mine }) {
    const due = mine.some((seat) => seat === roller || moves.some((move) => move.seat === seat));
    runTo(picking?.ends_at ?? race?.ends_at ?? (due ? limit_at : null));
  }

  return { node, show, hide: () => runTo(null) };
}
