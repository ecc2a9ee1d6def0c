// One game table that is loaded in the web worker. Provides the timer, storage and sockets for the
// Python Runner in quickpaws/pyodide/runner.py.

import { CLOSED } from "../messages.js";

/** @import {PageSocket} from "./tables.js" */

/** Returns the socket message for a failure of the store. @param {string} cause */
export const refusal = (cause) =>
  JSON.stringify({ type: "refused", cause, reason: "the browser could not save the game" });

const NOT_STORED = refusal("not-stored");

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
    /** @type {Map<number, PageSocket>} */
    this.sockets = new Map();
    this.runner = python.Runner(code, JSON.stringify(stored), {
      now: () => performance.now(),
      store: (/** @type {string} */ write) => {
        store.append(code, this.epoch, JSON.parse(write)).then(
          (ours) => (ours ? this.drive("stored") : this.stop(CLOSED.elsewhere)),
          () => this.stop(CLOSED.failed, NOT_STORED),
        );
      },
      loadDeck: (/** @type {string} */ deck) => {
        store.deck(deck).then(
          (stored) => this.drive("deck_loaded", deck, stored),
          () => this.stop(CLOSED.failed, NOT_STORED),
        );
      },
      send: (/** @type {number} */ id, /** @type {string} */ text) =>
        this.sockets.get(id)?.send(text),
      close: (/** @type {number} */ id) => this.sockets.get(id)?.close(CLOSED.refused),
      setTimer: (/** @type {number} */ at) => {
        clearTimeout(this.timer);
        if (at === Infinity) return;
        this.timer = setTimeout(() => this.drive("wake"), Math.ceil(at - performance.now()));
      },
      unload: () => this.stop(CLOSED.idle),
    });
  }

  /** @param {PageSocket} socket */
  connect(socket) {
    if (this.stopped) return socket.close(CLOSED.idle);
    this.sockets.set(socket.id, socket);
    this.drive("connect", socket.id);
  }

  /** @param {PageSocket} socket */
  disconnect(socket) {
    if (this.sockets.delete(socket.id)) this.drive("disconnect", socket.id);
  }

  /** Calls a method of the Python Runner. @param {string} method @param {unknown[]} values */
  drive(method, ...values) {
    if (this.stopped) return;
    try {
      this.runner[method](...values);
    } catch (error) {
      // The table's state in memory may be corrupt, so unload it. Its stored log is still valid.
      this.stop(CLOSED.failed);
      rethrowIfFatal(error);
    }
  }

  /**
   * Unloads the table, discards unsaved changes, and closes its sockets with the close code `code`.
   * @param {number} code @param {string} [finalMessage]
   */
  stop(code, finalMessage) {
    if (this.stopped) return;
    this.stopped = true;
    clearTimeout(this.timer);
    for (const socket of this.sockets.values()) {
      if (finalMessage) socket.send(finalMessage);
      socket.close(code);
    }
    this.sockets.clear();
    this.onStop(code === CLOSED.failed);
    // Destroy the Python Runner later, because the Runner itself may have called `stop`.
    setTimeout(() => this.runner.destroy());
  }
}

/**
 * Logs a Python exception. Rethrows any other error, because that leaves Pyodide unusable.
 * @param {unknown} error
 */
export function rethrowIfFatal(error) {
  if (!(error instanceof Error && error.name === "PythonError")) throw error;
  console.error(error.message);
}
