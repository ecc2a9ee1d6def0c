// Holds each cue back until its moment, and notes when it was really painted.

import { scaled } from "../../core/motion.js";

/** @import {Play} from "../../generated/protocol.js" */

const LONGEST_LEAD = 700; // How far ahead the server sends a cue, at its usual speed.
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

  /** The reaction time of a press, or null if it came before this race was painted. @param {number} race @param {number} at */
  reaction(race, at) {
    const { painted } = this;
    return painted?.race === race && at >= painted.at ? at - painted.at : null;
  }

  /** @private @param {Play} play @param {NonNullable<Play["race"]>} race */
  async hold(play, race) {
    const held = { play };
    this.held = held;
    // Bounded, so that a clock thrown out by sleep cannot keep a cue off the screen.
    const latest = performance.now() + scaled(LONGEST_LEAD);
    const due = Math.min(this.stage.local(race.show_at), latest);
    const left = () => Math.max(0, due - performance.now());
    await this.stage.lead(play, left());
    await new Promise((done) => setTimeout(done, left() - 2 * FRAME));
    // A hidden tab gets no frames.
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
    // A message posted from a frame arrives once that frame is drawn, which takes an old tablet
    // a while.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      painted.at = performance.now();
      port1.close();
    };
    port2.postMessage(null);
  }
}
