// The tutorial's on-screen pointer. It is an arrow for something to look at, and a hand for
// something to tap.

import { moveTo } from "../board/clearing.js";
import { art } from "../core/art.js";
import { h, patch } from "../core/dom.js";
import { scaled, shake } from "../core/motion.js";

/** @import {Spot} from "./lesson.js" */

const DWELL_MS = 1700;
const POLL_MS = 80;
const GAP = 2;
const SPOT_SIZE = 0.24;

/**
 * Choose the side of `box` on which to draw the pointer, so that the pointer stays on the screen
 * and does not cover the caption.
 * @param {DOMRect} box @param {number} size
 */
function pointerSide(box, size) {
  if (box.bottom + size * 0.75 > innerHeight) return "above";
  const words = document.querySelector(".scene-caption")?.getBoundingClientRect();
  const covers = words && words.top > box.top && words.top < box.bottom + size;
  return !covers ? "below" : box.right + size < innerWidth ? "right" : "left";
}

/** @param {import("../board/pictures.js").Pictures} pictures @param {AbortSignal} signal @param {string} [detour] */
export function createHand(pictures, signal, detour) {
  const finger = h("span", { class: "learn-guide-finger" }, art("icons/learn"), art("icons/back"));
  const node = h("div", { class: "learn-guide", hidden: true }, finger);
  /** @type {Spot[]} */
  let spots = [];
  let since = 0;
  let asking = false;

  /** @param {Spot | undefined} spot */
  function boxOf(spot) {
    if (!spot) return null;
    const target = document.querySelector(typeof spot === "string" ? spot : spot.at);
    const box = target?.getBoundingClientRect();
    if (!box?.width) return null;
    if (typeof spot === "string") {
      return new DOMRect(box.x - GAP, box.y - GAP, box.width + 2 * GAP, box.height + 2 * GAP);
    }
    const side = box.width * SPOT_SIZE;
    const [across, down] = pictures.get(spot.mouseOn)?.spot ?? [0.5, 0.5];
    const [x, y] = [box.x + box.width * across, box.y + box.height * down];
    return new DOMRect(x - side / 2, y - side / 2, side, side);
  }

  // Move the pointer to its target. This runs on a timer, because targets move and the screen can
  // rotate.
  function follow() {
    const reached = Math.floor((performance.now() - since) / scaled(DWELL_MS));
    const index = Math.min(reached, spots.length - 1);
    const aside = boxOf(detour);
    const box = aside ?? boxOf(spots[index]);
    patch(node, { hidden: !box, "data-tap": !!aside || (asking && index === spots.length - 1) });
    if (!box) return;
    moveTo(node, box);
    patch(node, { "data-from": pointerSide(box, finger.offsetWidth) });
  }

  const timer = setInterval(follow, POLL_MS);
  signal.addEventListener("abort", () => clearInterval(timer));

  return {
    node,
    /**
     * @param {Spot[]} at
     * @param {boolean} [tap] Whether the learner should tap the last target in `at`.
     */
    point(at, tap = false) {
      [spots, since, asking] = [at, performance.now(), tap];
      follow();
    },
    nudge: () => shake(node),
  };
}
