// One tap on a card both walks the figurine to a place beside it and flips it. The rules still get
// a `move` and then a `flip`, and a player who cares where the figurine stands can tap that place.

import { SIDE } from "./card.js";

/** @import {Frame} from "./card.js" */

const MIDDLE = (SIDE - 1) / 2;
// The ms that a step takes, and the longest walk. benchmarks/pace.py has the same figures.
const [STEP, LONGEST_WALK] = [190, 750];

/** Return how many ms the figurine's walk takes. @param {number} steps */
export const walkTime = (steps) => Math.min(STEP * steps, LONGEST_WALK);

/** @param {number} cell */
const placeOf = (cell) => [Math.floor(cell / SIDE), cell % SIDE];

/** @param {number} cell @param {number[]} place */
function distance(cell, [row, column]) {
  const [own, across] = placeOf(cell);
  return Math.abs(own - row) + Math.abs(across - column);
}

/**
 * Return the walk that leads to each card that can be flipped after one of `moves`. Of several, the
 * walk that ends nearest the middle is chosen, because more cards can be flipped from there.
 * @param {Frame["moves"]} moves
 */
export function walksToCards(moves) {
  const walks = moves
    .filter((move) => move.do === "move")
    .sort(
      (one, other) => distance(one.to, [MIDDLE, MIDDLE]) - distance(other.to, [MIDDLE, MIDDLE]),
    );
  /** @type {Map<number, (typeof walks)[number]>} */
  const found = new Map();
  for (let cell = 0; cell < SIDE * SIDE; cell++) {
    const walk = walks.find(({ to }) => distance(to, placeOf(cell)) === 1);
    if (walk) found.set(cell, walk);
  }
  return found;
}

/**
 * Create the handler for taps on the cells that a turn offers.
 * @param {Pick<import("../../../board/game.js").Kit, "playerActions" | "later">} kit
 * @param {() => void} redraw
 */
export function createWalker({ playerActions, later }, redraw) {
  /** @type {Frame["moves"]} */
  let moves = [];
  /** @type {number | null} The cell to flip when the walk ends. */
  let goal = null;

  /** @param {number | null} cell */
  const moveAt = (cell) =>
    moves.find((move) => cell === (move.do === "move" ? move.to : move.do === "flip" && move.cell));

  /** @param {number} cell */
  function tap(cell) {
    const direct = moveAt(cell);
    if (!direct) goal = cell;
    playerActions.move(direct ?? walksToCards(moves).get(cell));
  }

  function arrive() {
    const flip = moveAt(goal);
    goal = null;
    if (flip) playerActions.move(flip);
    else redraw();
  }

  /**
   * Call this before drawing each frame. If a grab, a pause or a lost message interrupts the walk,
   * the flip is dropped, and the player chooses a card again.
   * @param {Frame} frame @param {boolean} moved
   */
  function follow(frame, moved) {
    moves = frame.moves;
    if (goal === null) return;
    const walk = frame.events.find((event) => event.type === "moved");
    if (walk) later(arrive, walkTime(walk.path.length));
    else if (moved || (frame.view.phase === "move" && !frame.sent)) goal = null;
  }

  return { tap, follow, goal: () => goal };
}
