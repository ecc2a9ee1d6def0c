// Pace every table alike, and count what its four connections see.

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

  /** Note how many actions a connection has seen. Return true if the last of the four just did. */
  saw(seat, step) {
    this.#reached[seat] = step;
    const fresh = Math.min(...this.#reached) - this.#step;
    if (fresh <= 0) return false;
    const now = performance.now();
    if (this.#sentAt !== null) tally.latencies.push(now - this.#sentAt);
    this.#sentAt = null;
    this.#step += fresh;
    tally.actions += fresh;
    // A timetable, so that a slow answer does not lower the rate. Arrears are not saved up.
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
