// The animation for a found mouse: a ring marks its hiding place, and the mouse hops out.

import { art } from "../../../core/art.js";
import { fill, h } from "../../../core/dom.js";
import { animate, pop } from "../../../core/motion.js";

// `MOUSE` (the mouse's size) and `LEAP` (the hop's height) are fractions of the card's width.
const MOUSE = 0.27;
const LEAP = 0.22;
// The ring's size as a multiple of the mouse's head, large enough to clear the ears.
const RING = 1.9;
const HOP = 750;

/**
 * Return the radius of the ring round a hidden mouse, as a fraction of the card's width. In the
 * search after a game, a touch within this radius finds the mouse.
 * @param {import("../../../board/pictures.js").Spot} spot
 */
export const ringRadius = (spot) => Math.max(spot[2] * RING, 0.11);

/** @param {HTMLElement} node @param {number} x @param {number} y @param {number} size */
function centre(node, x, y, size) {
  const box = { left: x - size / 2, top: y - size / 2, width: size, height: size };
  for (const [side, share] of Object.entries(box)) node.style.setProperty(side, `${share * 100}%`);
}

/** Create the overlay that shows a found mouse. The caller places its `node` over a card. */
export function createHop() {
  const node = h("span", { class: "eeek-hop" });

  /**
   * @param {import("../../../board/pictures.js").Spot | null | undefined} spot The mouse's
   *   position, or null to clear the overlay.
   */
  function show(spot) {
    if (!spot) return fill(node);
    const [x, y] = spot;
    const radius = ringRadius(spot);
    // The mouse lands beside the ring, towards the card's centre, so its hiding place stays
    // visible.
    const across = (x < 0.5 ? 1 : -1) * (radius + MOUSE / 2);
    const landsAt = Math.min(Math.max(y, 0.4), 1 - MOUSE / 2);
    const ring = h("i", { class: "eeek-hop-ring", "data-keep-clear": true });
    const mouse = h(
      "span",
      { class: "eeek-hop-mouse", "data-leftwards": across < 0, "data-keep-clear": true },
      art("pieces/mouse"),
    );
    centre(ring, x, y, 2 * radius);
    centre(mouse, x + across, landsAt, MOUSE);
    fill(node, ring, mouse);

    /** @param {number} left How much of the way is still to go. @param {number} rise @param {number} size */
    const at = (left, rise, size) =>
      `translate(${(-across * left * 100) / MOUSE}%, ${(((y - landsAt) * left - rise) * 100) / MOUSE}%) scale(${size})`;
    pop(ring);
    const frames = [
      { transform: at(1, 0, 0.4), opacity: 0, easing: "ease-out" },
      { transform: at(0.5, LEAP, 1.1), opacity: 1, offset: 0.35, easing: "ease-in" },
      { transform: at(0, 0, 1), offset: 0.65, easing: "ease-out" },
      { transform: at(0, LEAP / 4, 1), offset: 0.82, easing: "ease-in" },
      { transform: at(0, 0, 1), opacity: 1 },
    ];
    animate(mouse, frames, HOP, { easing: "linear", delay: 250 });
  }

  return { node, show };
}
