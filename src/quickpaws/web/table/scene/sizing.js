// Applies the plans of layout.js to a scene's elements.

import { patch } from "../../core/dom.js";
import { planBoard, planPads, planStation, TURNS, unitOf } from "./layout.js";

/**
 * @import {planStations, Screen} from "./layout.js"
 *
 * @typedef {object} Parts
 * @property {import("../../board/game.js").Game} game
 * @property {HTMLElement} node The whole scene.
 * @property {HTMLElement} room The part of the scene inside the pads.
 * @property {ReturnType<typeof import("./pads.js").createPads>} pads
 * @property {import("./station.js").Station[]} stations
 */

/**
 * Return the scene's size without its padding, which keeps it clear of a phone's notch.
 * @param {HTMLElement} node
 */
export function measure(node) {
  const style = getComputedStyle(node);
  const px = Number.parseFloat;
  const width = node.clientWidth - px(style.paddingLeft) - px(style.paddingRight);
  const height = node.clientHeight - px(style.paddingTop) - px(style.paddingBottom);
  const rem = px(getComputedStyle(document.documentElement).fontSize);
  return { width, height, rem: unitOf({ width, height, rem }) };
}

/**
 * Lay out one shared board, with a pad for each of `padCount` players.
 * @param {Parts} parts @param {Screen} screen @param {number} padCount
 */
export function layOutOne({ game, node, pads, stations: [station] }, screen, padCount) {
  const padPlan = planPads(screen, padCount);
  const plan = planBoard(padPlan.inside, game.ratio, Boolean(station.board.actions));
  patch(node, { "data-shape": plan.shape, "data-small": plan.small });
  patch(node, { "data-crowded": plan.crowded, "data-long-column": plan.longColumn });
  node.style.setProperty("--field", `${padPlan.inside.height * game.ratio}px`);
  pads.arrange(padPlan);
  node.style.setProperty("--column", `${station.column()}px`);
  station.resize(plan, screen.rem);
}

/**
 * Lay out a board for each player.
 * @param {Parts} parts @param {NonNullable<ReturnType<typeof planStations>>} plan
 */
export function layOutEach({ node, room, stations }, plan) {
  patch(node, { "data-shape": "each", "data-small": false, "data-crowded": false });
  patch(room, { "data-wide": plan.wide });
  room.style.setProperty("--band", `${plan.bandAt}px`);
  plan.stations.forEach((place, index) => {
    const { x, y, width, height, edge } = place;
    const sizes = planStation(place, plan.rem);
    const lengths = { x, y, width, height, die: sizes.die, rem: plan.rem };
    const { node: middle, resize } = stations[index];
    for (const [name, px] of Object.entries(lengths)) {
      middle.style.setProperty(`--${name}`, `${px}px`);
    }
    middle.style.setProperty("--turn", `${TURNS[edge]}deg`);
    middle.dataset.edge = edge;
    resize(sizes, plan.rem);
  });
}
