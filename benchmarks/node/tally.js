// Schedule each table's actions at the same rate for every server, and count the results.

import { SEATS } from "./cards.js";

const GAP = 1000; // Milliseconds between a table's actions, on average.
const blank = () => ({ actions: 0, games: 0, pings: 0, pictures: 0, dropped: 0, latencies: [] });

export let tally = blank();

export function takeTally() {
  const taken = tally;
  tally = blank();
  return taken;
}

export class Pace {
  #reached = Array(SEATS).fill(0);
  #step = 0;
  #due = null;
  #sentAt = null;
  #timer;

  /** Record that a seat has received `step` actions. Return true if it was the last to get one. */
  saw(seat, step) {
    this.#reached[seat] = step;
    const fresh = Math.min(...this.#reached) - this.#step;
    if (fresh <= 0) return false;
    const now = performance.now();
    if (this.#sentAt !== null) tally.latencies.push(now - this.#sentAt);
    this.#sentAt = null;
    this.#step += fresh;
    tally.actions += fresh;
    // Schedule from the previous due time, so that a slow reply does not lower the rate.
    // A table that falls behind catches up by at most one GAP.
    this.#due = Math.max(this.#due ?? now, now - GAP) + fresh * GAP * (0.5 + Math.random());
    return true;
  }

  /** Send the table's next action when it is due. */
  next(send, notBefore = 0) {
    clearTimeout(this.#timer);
    const wait = Math.max(this.#due ?? 0, notBefore) - performance.now();
    this.#timer = setTimeout(
      () => {
        this.#sentAt = performance.now();
        send();
      },
      Math.max(wait, 0),
    );
  }
}
