// The pads: a button at the screen's edge, and a keyboard key, for each player who shares a board.
// A touch on a shared board does not identify its player, so players press their own pad first.

import { letterOf, onPress } from "../../board/input.js";
import { art } from "../../core/art.js";
import { fill, h, patch } from "../../core/dom.js";
import { timeOf } from "../../core/events.js";
import { t } from "../../core/i18n.js";
import { animate } from "../../core/motion.js";
import { avatar, named, patchAvatar } from "../../ui/badge.js";
import { TURNS } from "./layout.js";

const KEYS = ["A", "L", "Z", "M", "Q", "P"];
const PAW = { picture: "pieces/paw", phrase: "table.pad" };

/**
 * @param {import("../../board/game.js").Game} game
 * @param {import("../../board/game.js").Board["pad"]} press
 * @param {(seat: number) => HTMLElement | undefined} beside Returns any extra element to put beside
 *   a seat's pad.
 * @param {AbortSignal} signal
 */
export function createPads(game, press, beside, signal) {
  const { picture, phrase } = game.pad ?? PAW;
  const edges = Object.keys(TURNS).map((side) =>
    h("div", { class: "scene-edge", "data-side": side }),
  );
  /** @type {ReturnType<typeof createPad>[]} */
  let pads = [];

  /**
   * Create one player's pad. A null `seat` is a player who has left, and gets an empty placeholder
   * so that the other pads do not move.
   * @param {number | null} seat
   * @param {number} index
   */
  function createPad(seat, index) {
    const place = h("div", { class: "scene-pad-place" });
    if (seat === null) return { seat, place };
    const face = avatar({ face: "fox", colour: "grey" });
    const inside = h("span", {}, face, art(picture), h("kbd", {}, KEYS[index]));
    const node = h("button", { type: "button", class: "scene-pad", "data-seat": seat }, inside);
    onPress(node, (at) => press(seat, at));
    fill(place, node, beside(seat));
    return { seat, place, node, face };
  }

  /** @param {import("../../board/game.js").Frame} frame @param {(number | null)[]} seatsByPosition */
  function show({ view, mine, players, claimers, pressed, race, picking }, seatsByPosition) {
    const seats = mine.length > 1 ? seatsByPosition : [];
    if (`${seats}` !== `${pads.map((pad) => pad.seat)}`) {
      for (const { place } of pads) place.remove();
      pads = seats.map(createPad);
    }
    pads.forEach(({ seat, node, face, place }, index) => {
      if (seat === null) return;
      const open = claimers.includes(seat);
      const state = pressed.has(seat) ? "down" : !race ? "idle" : open ? "ready" : "out";
      patchAvatar(face, players[seat]);
      patch(place, { "data-colour": players[seat].colour });
      patch(node, {
        "data-state": picking?.seat === seat ? "picking" : state,
        "data-marked": Boolean(game.standings(view)[seat].mark),
        "aria-label": t(phrase, { name: named(players[seat]), key: KEYS[index] }),
      });
    });
  }

  /** @param {{edges: string[], thick: number}} plan */
  function arrange(plan) {
    for (const edge of edges) {
      const here = pads.filter((_, index) => plan.edges[index] === edge.dataset.side);
      const places = here.map((pad) => pad.place);
      const same =
        places.length === edge.children.length && places.every((one) => one.parentNode === edge);
      if (!same) fill(edge, places);
      edge.style.setProperty("--thick", `${plan.thick}px`);
    }
    for (const { node } of pads) {
      const length = Math.max(node?.offsetWidth ?? 0, node?.offsetHeight ?? 0);
      node?.toggleAttribute("data-short", length < 2.3 * plan.thick);
    }
  }

  addEventListener(
    "keydown",
    (event) => {
      const pad = pads[KEYS.indexOf(letterOf(event))];
      if (pad && pad.seat !== null) press(pad.seat, timeOf(event))?.(timeOf(event));
    },
    { signal },
  );

  /** Pulse one seat's pad, or all the pads, to draw attention to them. @param {number} [only] */
  function hint(only) {
    for (const { node } of pads.filter(({ seat }) => seat === (only ?? seat))) {
      if (node) animate(node, { transform: ["none", "scale(1.12)", "none"] }, 350);
    }
  }

  return { edges, show, arrange, hint };
}
