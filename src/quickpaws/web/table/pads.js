// Round one screen a touch has no owner, so each player has a pad at their own edge, and a key.

import { art } from "../core/art.js";
import { fill, h, patch } from "../core/dom.js";
import { timeOf } from "../core/events.js";
import { t } from "../core/i18n.js";
import { animate } from "../core/motion.js";
import { avatar, named, patchAvatar } from "../ui/badge.js";
import { toast } from "../ui/toast.js";
import { isTap, letterOf, onPress } from "./input.js";

const KEYS = ["A", "L", "Z", "M", "Q", "P"];
const SIDES = ["bottom", "top", "left", "right"];
const ROOM_FOR_FOUR_SIDES = 560;

/**
 * @param {import("../games/game.js").Board["pad"]} press
 * @param {(seat: number) => HTMLElement | undefined} beside What else a seat has at its edge.
 * @param {AbortSignal} signal
 */
export function createPads(press, beside, signal) {
  const edges = SIDES.map((side) => h("div", { class: "edge", "data-side": side }));
  /** @type {{seat: number, node: HTMLElement, face: HTMLElement, place: HTMLElement}[]} */
  let pads = [];
  let explained = false;

  /** @param {number} seat @param {number} at @param {Event} down */
  function begin(seat, at, down) {
    const onTap = press(seat, at);
    if (!onTap) return;
    if (!(down instanceof PointerEvent) || down.type !== "pointerdown") return onTap(at);
    const lift = (/** @type {PointerEvent} */ up) =>
      up.pointerId === down.pointerId && isTap(at, timeOf(up)) && onTap(timeOf(up));
    addEventListener("pointerup", lift, { signal });
    setTimeout(() => removeEventListener("pointerup", lift), 2000);
  }

  /** @param {import("../games/game.js").Frame} frame */
  function show({ mine, players, claimers, pressed, race, picking }) {
    const seats = mine.length > 1 ? mine : [];
    if (`${seats}` !== `${pads.map((pad) => pad.seat)}`) {
      pads = seats.map((seat, index) => {
        const face = avatar(players[seat]);
        const inside = h("span", {}, face, art("pieces/paw"), h("kbd", {}, KEYS[index]));
        const node = h("button", { type: "button", class: "pad", "data-seat": seat }, inside);
        onPress(node, (at, event) => begin(seat, at, event));
        return { seat, node, face, place: h("div", { class: "pad-place" }, node, beside(seat)) };
      });
    }
    pads.forEach(({ seat, node, face, place }, index) => {
      const open = claimers.includes(seat);
      const state = pressed.has(seat) ? "down" : !race ? "idle" : open ? "ready" : "out";
      patchAvatar(face, players[seat]);
      patch(place, { "data-colour": players[seat].colour });
      patch(node, {
        "data-state": picking?.seat === seat ? "picking" : state,
        "aria-label": t("table.pad", { name: named(players[seat]), key: KEYS[index] }),
      });
    });
  }

  /** The ends first, where a pad takes least from the board. @param {number} width @param {number} height */
  function arrange(width, height) {
    const [ends, flanks] =
      width > height
        ? [
            [2, 3],
            [0, 1],
          ]
        : [
            [0, 1],
            [2, 3],
          ];
    const roomy = Math.min(width, height) >= ROOM_FOR_FOUR_SIDES;
    const order = roomy ? [...ends, ...flanks, ...flanks] : [...ends, ...ends, ...ends];
    edges.forEach((edge, side) => {
      const here = pads.filter((_, index) => order[index] === side).map((pad) => pad.place);
      const same =
        here.length === edge.children.length && here.every((pad) => pad.parentNode === edge);
      if (!same) fill(edge, here);
    });
  }

  addEventListener(
    "keydown",
    (event) => {
      const pad = pads[KEYS.indexOf(letterOf(event))];
      if (pad) begin(pad.seat, timeOf(event), event);
    },
    { signal },
  );

  /** @param {string} [why] */
  function hint(why) {
    if (why && !explained) toast(why, "pieces/paw");
    explained = true;
    for (const { node } of pads) animate(node, { transform: ["none", "scale(1.12)", "none"] }, 350);
  }

  return { edges, show, arrange, hint };
}
