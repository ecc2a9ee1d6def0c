// Shows the verdict on a touch: a panel with the tile's front and back, so that everyone can check
// the answer. A tile that was won performs its action there, and then flies to its player.

import { boxWithin, findRoom, keepClearBoxes, moveTo } from "../../board/clearing.js";
import { fill, h } from "../../core/dom.js";
import { nextPaint } from "../../core/frames.js";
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
import { back, front, QUESTION } from "./tile.js";
import { createPanel } from "./verdict-panel.js";

/**
 * @import {GaveBack} from "../../generated/specific.js"
 * @import {Frame} from "./tile.js"
 * @import {Moment, Touch} from "./verdict-panel.js"
 */

const [RIGHT_FOR, WRONG_FOR, FLIGHT] = [1450, 3000, 650];
const [SMALLEST, MARGIN] = [0.6, 12];
export const RIGHT = ["taken", "stolen", "protected"];

const box = (/** @type {Element} */ node) => node.getBoundingClientRect();

// Actions that start within this many ms of each other, on any boards of a screen, have one sound.
const TOGETHER = 600;
let soundedAt = -Infinity;

/** @param {import("../../actions/actor.js").Actor[]} actors @param {boolean} silent */
function perform(actors, silent) {
  for (const { act } of actors) {
    const quiet = silent || performance.now() - soundedAt < scaled(TOGETHER);
    if (!quiet) soundedAt = performance.now();
    act({ quiet });
  }
}

/**
 * @param {Pick<import("../../board/game.js").Kit, "shelf" | "later">} kit
 * @param {(tile: string) => HTMLElement} placeOf
 * @param {() => void} onDone
 */
export function createVerdict({ shelf, later }, placeOf, onDone) {
  const node = h("div", { class: "specific-verdict", hidden: true, "aria-hidden": true });

  /** @type {{until: number, end: () => void} | null} The verdict on this board's own player. */
  let ownVerdict = null;
  /** @type {Map<number, Touch>} Each seat's find that has not performed, as the race went on. */
  const unacted = new Map();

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

  /** @param {Touch} touch @param {Moment} frame */
  function touched(touch, frame) {
    const { seat, outcome, tile, names } = touch;
    const { mine, claimers, players, view, live } = frame;
    const right = RIGHT.includes(outcome);
    const own = mine.includes(seat);
    const racing = view.phase === "race" && live !== false;
    const racers = racing ? claimers : [];
    // Nothing moves while anyone at this screen is racing, even on a board of their own.
    const here = frame.seatsByPosition ?? mine;
    const still = racers.some((one) => here.includes(one));
    // An animal's sound would hint at the dice's answer to a person who is racing in the same room.
    const overheard = racers.some((one) => !players[one].bot && !players[one].stand_in);
    // The panel would cover the tiles of a racer, or replace this board's own news with another's.
    const skipped =
      (racing && (!own || mine.some((one) => racers.includes(one)))) ||
      (!own && (ownVerdict !== null || (mine.length > 0 && unacted.size > 0)));
    const acts = right && !skipped && !still;
    if (!right) sound("wrong");
    else if (racing && (!acts || overheard)) sound(outcome === "stolen" ? "steal" : "right");
    if (right && racing && !acts && (own || !mine.length)) unacted.set(seat, touch);

    const touchedAt = placeOf(
      outcome === "taken" || outcome === "wrong-tile" ? `${tile}` : QUESTION,
    );
    const home = tile && right && !still ? onShelf(seat, tile) : null;
    if (skipped) {
      const holder = outcome === "stolen" ? Number(names) : seat;
      if (tile && home)
        turnAndFly(tile, box(outcome === "taken" ? touchedAt : shelf(holder)), home);
      else if (!still) shake(touchedAt);
      return;
    }
    const earlier = racing ? [] : [...unacted.values()].filter((find) => find !== touch);
    if (!racing) unacted.clear();
    const { panel, face, reverse, sign, actors } = createPanel(touch, right, earlier, frame);
    fill(node, panel);
    node.hidden = false;
    place();
    if (!still) {
      const [start, placed] = [touchedAt, panel].map((one) => {
        const { x, y, width, height } = boxWithin(one, node.parentElement ?? node);
        return new DOMRect(x, y, width, height);
      });
      animate(panel, { transform: [transformOnto(placed, start), "none"] }, 240, {
        easing: "ease-out",
      });
      const transform = ["perspective(30rem) rotateY(-100deg)", "perspective(30rem) rotateY(0)"];
      if (reverse) animate(reverse, { transform, opacity: [0, 1, 1] }, 340, { delay: 160 });
      pop(sign, 350);
    }
    // With a board each, a tile performs only on its winner's. The panel is painted first, because
    // both are too much for one frame of a slow tablet.
    if (!still && (own || !here.includes(seat))) {
      nextPaint().then(() => panel.isConnected && perform(actors, overheard));
    }
    const stay = right ? RIGHT_FOR : WRONG_FOR;
    const end = () => {
      // A later verdict in the same move may have replaced this one.
      if (!panel.isConnected) return;
      if (tile && home) fly(withBoardRotation(front(tile)), box(face), box(home), FLIGHT);
      hide();
      onDone();
    };
    // Only in First Steps can another player's find follow this player's.
    const stays = own && (!right || (mine.length === 1 && view.variant === "first-steps"));
    ownVerdict = stays ? { until: performance.now() + scaled(stay), end } : null;
    hideFor(home, stay + FLIGHT);
    later(end, stay);
  }

  /**
   * Once the race is over, show the finds whose actions had to wait for that.
   * @param {Frame} frame A frame whose touches have been shown.
   */
  function catchUp(frame) {
    // A frame with no events follows a reconnection, and may be from a later round.
    if (!frame.events.length) unacted.clear();
    const last = [...unacted.values()].pop();
    if (last && frame.view.phase !== "race") touched(last, frame);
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

  return { node, touched, catchUp, gaveBack, makeWay, place, hide };
}
