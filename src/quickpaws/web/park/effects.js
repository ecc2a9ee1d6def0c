// Short animations for the park: poses for an animal, and small pictures that fly and vanish.
// With reduced motion none of them does anything.

import { h } from "../core/dom.js";
import { animate } from "../core/motion.js";

/** @import {Point} from "./art/layout.js" */

/**
 * Move a node through some transforms, from rest to rest, with equal time for each.
 * @param {Element} node @param {string[]} transforms @param {number} ms
 */
export const move = (node, transforms, ms, delay = 0) =>
  animate(node, { transform: ["none", ...transforms, "none"], easing: "ease-in-out" }, ms, {
    delay,
    easing: "linear",
  });

/** @param {Element} node */
export const hop = (node, delay = 0) =>
  move(
    node,
    ["scale(1.1, 0.88)", "translateY(-24%) scale(0.95, 1.06)", "scale(1.06, 0.94)"],
    480,
    delay,
  );

/** @param {Element} node */
export const wobble = (node, delay = 0) =>
  move(
    node,
    [-9, 8, -6, 4].map((by) => `rotate(${by}deg)`),
    560,
    delay,
  );

/** Return the transform that puts a sprite's middle at a point. @param {Point} point */
export const placed = ({ x, y }, scale = 1, turn = 0) =>
  `translate(${x}px, ${y}px) scale(${scale}) rotate(${turn}deg)`;

export function createEffects() {
  const node = h("div", { class: "park-effects", "aria-hidden": true });

  /** Add a picture, to be positioned with `placed`. @param {HTMLElement} picture @param {number} px */
  function add(picture, px) {
    Object.assign(picture.style, { width: `${px}px`, height: `${px}px`, margin: `${-px / 2}px` });
    node.append(picture);
    return picture;
  }

  /**
   * Show a picture for the length of one animation.
   * @param {HTMLElement} picture @param {number} px @param {Keyframe[]} frames @param {number} ms
   */
  function sprite(picture, px, frames, ms, delay = 0) {
    const motion = animate(picture, frames, ms, { delay, fill: "both", easing: "linear" });
    if (motion) motion.onfinish = () => picture.remove();
    if (motion) add(picture, px);
  }

  /**
   * Throw pictures out in a ring.
   * @param {() => HTMLElement} draw @param {Point} from
   * @param {{count: number, px: number, reach: number}} how
   */
  function burst(draw, from, { count, px, reach }) {
    const start = Math.random();
    for (let index = 0; index < count; index++) {
      const angle = (2 * Math.PI * (index + start)) / count;
      const to = { x: from.x + reach * Math.cos(angle), y: from.y + reach * Math.sin(angle) };
      const frames = [
        { transform: placed(from, 0.3), easing: "ease-out" },
        { transform: placed(to, 1, 90), opacity: 1, offset: 0.65 },
        { transform: placed({ x: to.x, y: to.y + reach / 3 }, 0.6, 140), opacity: 0 },
      ];
      sprite(draw(), px, frames, 750);
    }
  }

  /**
   * Let pictures float up, one after another.
   * @param {() => HTMLElement} draw @param {Point} from
   * @param {{count: number, px: number, gap?: number}} how
   */
  function rise(draw, from, { count, px, gap = 160 }) {
    for (let index = 0; index < count; index++) {
      const sway = px * (index % 2 ? 0.9 : -0.7);
      const frames = [
        { transform: placed(from, 0) },
        { transform: placed({ x: from.x + sway, y: from.y - 1.5 * px }), opacity: 1 },
        { transform: placed({ x: from.x + sway / 2, y: from.y - 3 * px }, 1.15), opacity: 0 },
      ];
      sprite(draw(), px, frames, 1200, index * gap);
    }
  }

  return { node, add, sprite, burst, rise };
}
