// What a touch came to: the tile is turned over for all to check, and then goes where it belongs.

import { boxWithin, findRoom, keptClear, moveTo } from "../../board/clearing.js";
import { icon } from "../../core/art.js";
import { fill, h } from "../../core/dom.js";
import { animate, flourish, fly, pop, scaled, shake, transformOnto } from "../../core/motion.js";
import { sound } from "../../core/sound.js";
import { avatar } from "../../ui/badge.js";
import { back, front, QUESTION, tileName } from "./tile.js";

/**
 * @import {GaveBack, Touched} from "../../generated/specific.js"
 * @import {Frame} from "./tile.js"
 */

const [RIGHT_FOR, WRONG_FOR, FLIGHT] = [1450, 3000, 650];
const [SMALLEST, MARGIN] = [0.6, 12];
export const RIGHT = ["taken", "stolen", "protected"];
/** @type {Record<string, string>} */
const SIGNS = { taken: "check", stolen: "steal", protected: "shield", "no-pick": "clock" };

const box = (/** @type {Element} */ node) => node.getBoundingClientRect();

/**
 * @param {Pick<import("../../board/game.js").Kit, "shelf" | "later">} kit
 * @param {(tile: string) => HTMLElement} placeOf
 * @param {() => void} onDone
 */
export function createVerdict({ shelf, later }, placeOf, onDone) {
  const node = h("div", { class: "specific-verdict", hidden: true, "aria-hidden": true });

  let lessonUntil = 0;

  function hide() {
    lessonUntil = 0;
    node.hidden = true;
    fill(node);
  }

  function finish() {
    hide();
    onDone();
  }

  /** Make way for the next verdict. One's own mistake stays, though others go on finding tiles. */
  function makeWay() {
    const left = lessonUntil - performance.now();
    if (left > 0) later(finish, left / scaled(1));
    else hide();
  }

  /** Put the verdict beside the right tile, and not over it. */
  function place() {
    const [panel, field] = [node.firstElementChild, node.parentElement];
    if (!(panel instanceof HTMLElement) || !field) return;
    node.removeAttribute("style");
    const boxes = keptClear(field, panel);
    node.toggleAttribute("data-aside", boxes.length > 0);
    const room = { width: field.clientWidth, height: field.clientHeight };
    const size = { width: panel.offsetWidth + MARGIN, height: panel.offsetHeight + MARGIN };
    const found = findRoom(room, boxes, size, SMALLEST);
    moveTo(node, found);
    node.style.setProperty("--scale", `${found.scale}`);
  }

  /** A tile in flight is not on any one board, so it is turned to match this one. @param {HTMLElement} tile */
  function flier(tile) {
    tile.style.setProperty("--turn", getComputedStyle(node).getPropertyValue("--turn") || "0deg");
    return tile;
  }

  /** Keep a tile out of sight where it now lies, until its flight lands. @param {Element | null} tile @param {number} ms */
  const arrives = (tile, ms) => tile && animate(tile, { visibility: ["hidden", "hidden"] }, ms);

  /** @param {number} seat @param {string} tile */
  const onShelf = (seat, tile) => shelf(seat).querySelector(`[data-held="${tile}"]`);

  /**
   * @param {Pick<Touched, "seat" | "outcome" | "tile" | "names">} touch
   * @param {Pick<Frame, "mine" | "claimers" | "players">
   *   & {view: Pick<Frame["view"], "phase" | "dice">}} frame
   */
  function touched(touch, frame) {
    const { seat, outcome, tile, names } = touch;
    const right = RIGHT.includes(outcome);
    sound(outcome === "stolen" ? "steal" : right ? "right" : "wrong");
    const touchedAt = placeOf(
      outcome === "taken" || outcome === "wrong-tile" ? `${tile}` : QUESTION,
    );
    const from = box(
      outcome === "stolen"
        ? shelf(Number(names))
        : outcome === "protected"
          ? shelf(seat)
          : touchedAt,
    );
    const home = tile && right ? onShelf(seat, tile) : null;
    // While anyone here is still racing, nothing may cover the tiles.
    const own = frame.mine.includes(seat);
    const racing = frame.view.phase === "race";
    const hunting = racing && (!own || frame.mine.some((one) => frame.claimers.includes(one)));
    if (hunting || (lessonUntil && !own)) {
      if (tile && home) turnAndFly(tile, from, home);
      else shake(touchedAt);
      return;
    }
    const face = front(tile ?? QUESTION);
    const reverse = tile && back(tile, frame.view.dice);
    const sign = icon(SIGNS[outcome] ?? "cross");
    const who = h("p", {}, avatar(frame.players[seat]), tile && h("b", {}, tileName(tile)), sign);
    const tiles = outcome !== "no-pick" && h("div", { class: "specific-pair" }, face, reverse);
    const panel = h(
      "div",
      { class: "panel", "data-right": `${right}`, "data-keep-clear": true },
      who,
      tiles,
    );
    fill(node, panel);
    node.hidden = false;
    place();
    const [start, end] = [touchedAt, panel].map((one) => {
      const { x, y, width, height } = boxWithin(one, node.parentElement ?? node);
      return new DOMRect(x, y, width, height);
    });
    animate(panel, { transform: [transformOnto(end, start), "none"] }, 240, { easing: "ease-out" });
    if (reverse) {
      const transform = ["perspective(30rem) rotateY(-100deg)", "perspective(30rem) rotateY(0)"];
      animate(reverse, { transform, opacity: [0, 1, 1] }, 340, { delay: 160 });
    }
    pop(sign, 350);
    const stay = right ? RIGHT_FOR : WRONG_FOR;
    lessonUntil = own && !right ? performance.now() + scaled(stay) : 0;
    arrives(home, stay + FLIGHT);
    later(() => {
      if (tile && home) fly(flier(front(tile)), box(face), box(home), FLIGHT);
      finish();
    }, stay);
  }

  /** @param {string} tile @param {DOMRect} from @param {Element} home */
  function turnAndFly(tile, from, home) {
    const turn = ["scaleX(0)", "none", "none", "none", "scaleX(0)"].map((transform) => ({
      transform,
    }));
    const side = Math.min(from.width, from.height);
    const square = new DOMRect(from.x + (from.width - side) / 2, from.y, side, side);
    flourish(flier(back(tile)), square, turn, 700);
    arrives(home, 700 + FLIGHT);
    const face = flier(front(tile));
    fly(face, from, box(home), FLIGHT, 700);
    arrives(face, 700);
  }

  /** @param {GaveBack} event */
  function gaveBack({ seat, tile }) {
    sound("flip");
    fly(flier(front(tile)), box(shelf(seat)), box(placeOf(tile)), FLIGHT);
    arrives(placeOf(tile).querySelector(".specific-tile"), FLIGHT);
  }

  return { node, touched, gaveBack, makeWay, place, hide };
}
