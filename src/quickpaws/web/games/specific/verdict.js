// Shows the verdict on a touch: a panel with the tile's front and back, so that everyone can check
// the answer. A tile that was won then flies to its player.

import { boxWithin, findRoom, keepClearBoxes, moveTo } from "../../board/clearing.js";
import { icon } from "../../core/art.js";
import { fill, h } from "../../core/dom.js";
import {
  animate,
  animateOverlay,
  fly,
  hideFor,
  pop,
  scaled,
  shake,
  transformOnto,
} from "../../core/motion.js";
import { sound } from "../../core/sound.js";
import { avatar, express } from "../../ui/badge.js";
import { comparison } from "./mistakes.js";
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

  /** @type {{until: number, end: () => void} | null} The verdict on this board's own player. */
  let ownVerdict = null;

  function hide() {
    ownVerdict = null;
    node.hidden = true;
    fill(node);
  }

  /**
   * Hide the verdict before the next one is shown. A verdict on this board's own player stays for
   * its full time, even while other players go on winning tiles.
   */
  function makeWay() {
    const left = (ownVerdict?.until ?? 0) - performance.now();
    if (ownVerdict && left > 0) later(ownVerdict.end, left / scaled(1));
    else hide();
  }

  /** Position the verdict panel so that it does not cover the correct tile. */
  function place() {
    const [panel, field] = [node.firstElementChild, node.parentElement];
    if (!(panel instanceof HTMLElement) || !field) return;
    node.removeAttribute("style");
    const boxes = keepClearBoxes(field, panel);
    node.toggleAttribute("data-aside", boxes.length > 0);
    const room = { width: field.clientWidth, height: field.clientHeight };
    const size = { width: panel.offsetWidth + MARGIN, height: panel.offsetHeight + MARGIN };
    const found = findRoom(room, boxes, size, SMALLEST);
    moveTo(node, found);
    node.style.setProperty("--scale", `${found.scale}`);
  }

  /**
   * Give a flying tile this board's rotation. The tile is animated outside the board's element, so
   * it does not inherit the rotation.
   * @param {HTMLElement} tile
   */
  function withBoardRotation(tile) {
    tile.style.setProperty("--turn", getComputedStyle(node).getPropertyValue("--turn") || "0deg");
    return tile;
  }

  /** @param {number} seat @param {string} tile */
  const onShelf = (seat, tile) => shelf(seat).querySelector(`[data-held="${tile}"]`);

  /**
   * @param {Pick<Touched, "seat" | "outcome" | "tile" | "names">} touch
   * @param {Pick<Frame, "mine" | "claimers" | "players">
   *   & {view: Pick<Frame["view"], "phase" | "dice"> & {variant?: string}}} frame
   */
  function touched(touch, frame) {
    const { seat, outcome, tile, names } = touch;
    const right = RIGHT.includes(outcome);
    sound(outcome === "stolen" ? "steal" : right ? "right" : "wrong");
    const touchedAt = placeOf(
      outcome === "taken" || outcome === "wrong-tile" ? `${tile}` : QUESTION,
    );
    const from =
      outcome === "stolen"
        ? shelf(Number(names))
        : outcome === "protected"
          ? shelf(seat)
          : touchedAt;
    const home = tile && right ? onShelf(seat, tile) : null;
    // Skip the verdict panel while a player on this device is still racing: it would cover the
    // tiles.
    const own = frame.mine.includes(seat);
    const racing = frame.view.phase === "race";
    const hunting = racing && (!own || frame.mine.some((one) => frame.claimers.includes(one)));
    if (hunting || (ownVerdict && !own)) {
      if (tile && home) turnAndFly(tile, box(from), home);
      else shake(touchedAt);
      return;
    }
    const face = front(tile ?? QUESTION);
    const reverse = tile && back(tile, frame.view.dice);
    const sign = icon(SIGNS[outcome] ?? "cross");
    const player = frame.players[seat];
    const toucher = express(avatar(player), player, right ? "pleased" : "oops");
    const who = h("p", {}, toucher, tile && h("b", {}, tileName(tile)), sign);
    const tiles = outcome !== "no-pick" && h("div", { class: "specific-pair" }, face, reverse);
    const panel = h(
      "div",
      { class: "panel", "data-right": `${right}`, "data-keep-clear": true },
      who,
      tiles,
      comparison(tile, frame.view.dice),
    );
    fill(node, panel);
    node.hidden = false;
    place();
    const [start, placed] = [touchedAt, panel].map((one) => {
      const { x, y, width, height } = boxWithin(one, node.parentElement ?? node);
      return new DOMRect(x, y, width, height);
    });
    animate(panel, { transform: [transformOnto(placed, start), "none"] }, 240, {
      easing: "ease-out",
    });
    if (reverse) {
      const transform = ["perspective(30rem) rotateY(-100deg)", "perspective(30rem) rotateY(0)"];
      animate(reverse, { transform, opacity: [0, 1, 1] }, 340, { delay: 160 });
    }
    pop(sign, 350);
    const stay = right ? RIGHT_FOR : WRONG_FOR;
    const end = () => {
      // A later verdict in the same move may have replaced this one.
      if (!panel.isConnected) return;
      if (tile && home) fly(withBoardRotation(front(tile)), box(face), box(home), FLIGHT);
      hide();
      onDone();
    };
    // Only in First Steps can another player's find follow this player's.
    const stays =
      own && (!right || (frame.mine.length === 1 && frame.view.variant === "first-steps"));
    ownVerdict = stays ? { until: performance.now() + scaled(stay), end } : null;
    hideFor(home, stay + FLIGHT);
    later(end, stay);
  }

  /** @param {string} tile @param {DOMRect} from @param {Element} home */
  function turnAndFly(tile, from, home) {
    const turn = ["scaleX(0)", "none", "none", "none", "scaleX(0)"].map((transform) => ({
      transform,
    }));
    const side = Math.min(from.width, from.height);
    const square = new DOMRect(from.x + (from.width - side) / 2, from.y, side, side);
    animateOverlay(withBoardRotation(back(tile)), square, turn, 700);
    hideFor(home, 700 + FLIGHT);
    const face = withBoardRotation(front(tile));
    fly(face, from, box(home), FLIGHT, 700);
    hideFor(face, 700);
  }

  /** @param {GaveBack} event */
  function gaveBack({ seat, tile }) {
    sound("flip");
    fly(withBoardRotation(front(tile)), box(shelf(seat)), box(placeOf(tile)), FLIGHT);
    hideFor(placeOf(tile).querySelector(".specific-tile"), FLIGHT);
  }

  return { node, touched, gaveBack, makeWay, place, hide };
}
