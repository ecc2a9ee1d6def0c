// One table in this tab's memory: the timer, the store and the wires behind pocket/runner.py.

import { CLOSED } from "../messages.js";

/** @import {Wire} from "./tables.js" */

export const NOT_STORED = JSON.stringify({
  type: "refused",
  cause: "not-stored",
  reason: "the browser could not save the game",
});

export class LiveTable {
  /**
   * @param {string} code
   * @param {{epoch: number}} stored
   * @param {import("./tables.js").Engine} engine
   * @param {(failed: boolean) => void} onStop
   */
  constructor(code, stored, { python, store }, onStop) {
    this.epoch = stored.epoch;
    this.onStop = onStop;
    this.stopped = false;
    this.timer = 0;
    /** @type {Map<number, Wire>} */
    this.wires = new Map();
    this.runner = python.Runner(code, JSON.stringify(stored), {
      now: () => performance.now(),
      store: (/** @type {string} */ write) => {
        store.append(code, this.epoch, JSON.parse(write)).then(
          (ours) => (ours ? this.drive("stored") : this.stop(CLOSED.elsewhere)),
          () => this.stop(CLOSED.failed, NOT_STORED),
        );
      },
      loadDeck: (/** @type {string} */ deck) => {
        store.deckIds().then(
          (decks) => this.drive("deck_loaded", deck, decks.includes(deck)),
          () => this.stop(CLOSED.failed, NOT_STORED),
        );
      },
      send: (/** @type {number} */ id, /** @type {string} */ text) =>
        this.wires.get(id)?.send(text),
      close: (/** @type {number} */ id) => this.wires.get(id)?.close(CLOSED.refused),
      alarm: (/** @type {number} */ at) => {
        clearTimeout(this.timer);
        if (at === Infinity) return;
        this.timer = setTimeout(() => this.drive("wake"), Math.ceil(at - performance.now()));
      },
      rest: () => this.stop(CLOSED.resting),
    });
  }

  /** @param {Wire} wire */
  connect(wire) {
    if (this.stopped) return wire.close(CLOSED.resting);
    this.wires.set(wire.id, wire);
    this.drive("connect", wire.id);
  }

  /** @param {Wire} wire */
  disconnect(wire) {
    if (this.wires.delete(wire.id)) this.drive("disconnect", wire.id);
  }

  /** Call a method of the runner. @param {string} method @param {unknown[]} values */
  drive(method, ...values) {
    if (this.stopped) return;
    try {
      this.runner[method](...values);
    } catch (error) {
      // What the table holds in memory cannot be trusted now, but its log can.
      this.stop(CLOSED.failed);
      rethrowIfFatal(error);
    }
  }

  /** Drop the table, and all that is not stored. @param {number} code @param {string} [lastWord] */
  stop(code, lastWord) {
    if (this.stopped) return;
    this.stopped = true;
    clearTimeout(this.timer);
    for (const wire of this.wires.values()) {
      if (lastWord) wire.send(lastWord);
      wire.close(code);
    }
    this.wires.clear();
    this.onStop(code === CLOSED.failed);
    setTimeout(() => this.runner.destroy()); // Later, since the runner may be the caller.
  }
}

/** Python carries on after an exception of its own, but not after any other. @param {unknown} error */
export function rethrowIfFatal(error) {
  if (!(error instanceof Error && error.name === "PythonError")) throw error;
  console.error(error.message);
}
