// The large card that is searched: its picture, the magnifying glass, a hint's light, the found
// mouse, and the keyboard's cursor. Positions are fractions of the card's width.

import { artUrl, icon } from "../../../core/art.js";
import { h, patch } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { animate, scaled } from "../../../core/motion.js";
import { createHop } from "../board/hop.js";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {radius: number}} Circle
 */

const [LENS_RADIUS, ZOOM, LENS_TIME] = [0.14, 1.6, 1300];
const WIGGLE = [0, -16, 14, -10, 6, 0].map((degrees) => `rotate(${degrees}deg)`);
// The cursor stops on a grid, which is fine enough to touch the head of any mouse.
const STOPS = 11;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {HTMLElement} node @param {Circle} circle */
function place(node, { x, y, radius }) {
  const box = { left: x - radius, top: y - radius, width: 2 * radius, height: 2 * radius };
  for (const [side, share] of Object.entries(box)) node.style.setProperty(side, `${share * 100}%`);
  node.hidden = false;
}

/**
 * @param {(point: Point) => void} onTouch
 * @param {(point: Point) => void} onCursor Called when an arrow key has moved the cursor.
 */
export function createView(onTouch, onCursor) {
  const [picture, enlarged] = [0, 1].map(() => h("img", { alt: "", draggable: "false" }));
  const glass = h("span", {}, enlarged);
  const lens = h("span", { class: "eeek-finder-lens" }, glass);
  const hand = icon("learn");
  const light = h("span", { class: "eeek-finder-light" }, hand);
  const cursor = h("span", { class: "eeek-finder-cursor" });
  const hop = createHop();
  const attributes = { class: "eeek-finder-card", role: "application", tabindex: 0 };
  const listeners = { "data-tappable": true, onclick, onkeydown };
  const node = h("div", { ...attributes, ...listeners }, picture, light, lens, cursor, hop.node);
  let at = { x: 0.5, y: 0.5 };
  let lensTimer = 0;

  /** @param {MouseEvent} event */
  function onclick({ clientX, clientY }) {
    const { left, top, width, height } = node.getBoundingClientRect();
    cursor.hidden = true;
    onTouch({ x: (clientX - left) / width, y: (clientY - top) / height });
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const step = ARROWS[event.key];
    if (event.altKey || event.metaKey || !(step || ["Enter", " "].includes(event.key))) return;
    event.preventDefault();
    event.stopPropagation();
    /** @param {number} share @param {number} by */
    const moved = (share, by) =>
      (Math.min(Math.max(Math.floor(share * STOPS) + by, 0), STOPS - 1) + 0.5) / STOPS;
    if (step) at = { x: moved(at.x, step[0]), y: moved(at.y, step[1]) };
    place(cursor, { ...at, radius: 0.07 });
    if (step) onCursor(at);
    else if (!event.repeat) onTouch(at);
  }

  function clear() {
    for (const part of [lens, light, cursor]) part.hidden = true;
    hop.show(null);
  }

  /** Show a card, or its back if there is none. @param {{url: string, label: string}} [card] */
  function show(card) {
    clear();
    at = { x: 0.5, y: 0.5 };
    for (const one of [picture, enlarged]) one.src = card?.url ?? artUrl("pieces/card-back");
    patch(node, { "aria-label": `${card?.label ?? ""} ${t("eeek.search.keys")}`.trim() });
    if (card) animate(node, { transform: ["scaleX(0.05)", "none"] }, 300, { easing: "ease-out" });
  }

  show();
  return {
    node,
    show,
    /** Put the magnifying glass on a point, and wiggle what is under it. @param {Point} point */
    magnify({ x, y }) {
      place(lens, { x, y, radius: LENS_RADIUS });
      const size = (100 * ZOOM) / (2 * LENS_RADIUS);
      const box = { width: `${size}%`, left: `${50 - x * size}%`, top: `${50 - y * size}%` };
      Object.assign(enlarged.style, box, { transformOrigin: `${x * 100}% ${y * 100}%` });
      animate(lens, { transform: ["scale(0.6)", "scale(1.1)", "none"] }, 250);
      animate(enlarged, { transform: WIGGLE }, 700, { delay: 150 });
      clearTimeout(lensTimer);
      lensTimer = setTimeout(() => patch(lens, { hidden: true }), scaled(LENS_TIME));
    },
    /**
     * Dim the card outside a circle. With `pointing`, a hand and the cursor go to its centre.
     * @param {Circle} circle @param {boolean} pointing
     */
    light(circle, pointing) {
      place(light, circle);
      lens.hidden = true;
      patch(hand, { hidden: !pointing, "data-above": circle.y > 0.7 });
      animate(light, { transform: ["scale(1.6)", "none"], opacity: [0.3, 1] }, 700);
      if (!pointing) return;
      at = circle;
      cursor.hidden = true;
      animate(hand, { transform: ["none", "translateY(18%)", "none"] }, 700, { iterations: 5 });
    },
    /** Return where the mouse that has hopped out is on the screen, if there is one. */
    mouseBox: () => hop.node.querySelector("img")?.getBoundingClientRect(),
    /** Make the mouse hop out. @param {import("../../../board/pictures.js").Spot} spot */
    release(spot) {
      clear();
      hop.show(spot);
    },
  };
}
