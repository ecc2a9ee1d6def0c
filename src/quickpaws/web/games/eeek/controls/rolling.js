// Rolls the dice for a large family at one screen, where each look already takes a tap from everyone.

import { isCrowd } from "../board/words.js";

/** @import {Frame} from "../board/card.js" */

/**
 * The dice roll by themselves once for each turn that is played here. So the first roll is by hand,
 * and a table that everybody has left stops sending requests, and pauses as usual.
 * @param {Pick<import("../../../board/game.js").Kit, "playerActions" | "later">} kit
 */
export function createRolling({ playerActions, later }) {
  let [played, planned] = [false, false];

  /** @param {Frame} frame */
  const isDue = (frame) => isCrowd(frame) && frame.mine.some((seat) => seat === frame.roller);

  function roll() {
    [played, planned] = [false, false];
    playerActions.roll();
  }

  return {
    notePlay() {
      played = true;
    },
    /** Return whether the Roll button is unnecessary in `frame`. @param {Frame} frame */
    takesOver: (frame) => isDue(frame) && (played || frame.sent),
    /** @param {Frame} frame @param {boolean} moved @param {number} wait The ms of a verdict on show. */
    follow(frame, moved, wait) {
      // A move cancels whatever `later` has planned.
      if (moved) planned = false;
      if (planned || !played || !isDue(frame)) return;
      planned = true;
      later(roll, wait);
    },
  };
}
