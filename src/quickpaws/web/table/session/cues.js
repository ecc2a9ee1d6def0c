// Delays each cue (the `play` message that starts a race) until its scheduled time, and records
// when the cue was painted. Reaction times are measured from that paint.

import { framePainted } from "../../core/frames.js";
import { scaled } from "../../core/motion.js";

/** @import {Play} from "../../generated/protocol.js" */

// How many ms before its display time the server sends a cue, at normal speed.
const LONGEST_LEAD = 700;
const FRAME = 17;

export class Cues {
  /**
   * @param {object} stage
   * @param {(at: number) => number} stage.local
   * @param {(cue: Play, ms: number) => unknown} stage.lead
   * @param {(play: Play) => void} stage.show
   * @param {AbortSignal} signal
   */
  constructor(stage, signal) {
    this.stage = stage;
    /** @type {{play: Play} | null} */
    this.held = null;
    /** @type {{race: number, at: number} | null} */
    this.painted = null;
    signal.addEventListener("abort", () => {
      this.held = null;
    });
  }

  /** @param {Play} next */
  take(next) {
    const { held } = this;
    const play = held ? { ...next, events: [...held.play.events, ...next.events] } : next;
    if (held && play.race?.id === held.play.race?.id) held.play = play;
    else if (play.race && play.race.id !== this.painted?.race) this.hold(play, play.race);
    else {
      this.held = null;
      this.stage.show(play);
    }
  }

  /**
   * Return the reaction time in ms of a press made at `at`, or null if the race was not yet
   * painted.
   * @param {number} race
   * @param {number} at
   */
  reaction(race, at) {
    const { painted } = this;
    return painted?.race === race && at >= painted.at ? at - painted.at : null;
  }

  /** @private @param {Play} play @param {NonNullable<Play["race"]>} race */
  async hold(play, race) {
    const held = { play };
    this.held = held;
    // Cap the delay, because the estimate of the server's clock can be wrong after the device
    // sleeps.
    const latest = performance.now() + scaled(LONGEST_LEAD);
    const due = Math.min(this.stage.local(race.show_at), latest);
    const left = () => Math.max(0, due - performance.now());
    await this.stage.lead(play, left());
    await new Promise((done) => setTimeout(done, left() - 2 * FRAME));
    // Wait for the animation frame nearest the due time. A hidden tab gets no frames, so it skips
    // this.
    while (!document.hidden) {
      await new Promise(requestAnimationFrame);
      if (left() < FRAME / 2) break;
    }
    if (this.held !== held) return;
    this.held = null;
    const painted = { race: race.id, at: Number.POSITIVE_INFINITY };
    this.painted = painted;
    this.stage.show(held.play);
    painted.at = performance.now();
    // Painting can be slow on an old tablet, so the time is read again afterwards.
    await framePainted();
    painted.at = performance.now();
  }
}
