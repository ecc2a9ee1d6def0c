// Connects the page's emulated sockets to tables, loading each table from the store on demand.

import { causeOf, StoreError } from "../connection.js";
import { CLOSED } from "../messages.js";
import { LiveTable, refusal, rethrowIfFatal } from "./live-table.js";

/**
 * @typedef {{python: import("./python.js").Python, store: import("../store.js").Store}} Engine
 * @typedef {{id: number, send: (text: string) => void, close: (code: number) => void}} PageSocket
 */

const RETRY_DELAY = 1000; // The delay in milliseconds before loading a table after a failure.

/** @param {string} name */
function openChannel(name) {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined; // A browser that blocks site data may refuse a channel too.
  }
}

export class Tables {
  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    /** @type {Map<string, LiveTable>} */
    this.live = new Map();
    /** @type {Map<number, {socket: PageSocket, table: LiveTable}>} */
    this.joined = new Map();
    this.failed = false;
    // A channel on which a tab announces that it has taken over a table, so that the previous tab
    // closes the table at once. Correctness does not depend on it: the stored epoch already makes
    // the previous tab's next write fail.
    this.tabs = openChannel(engine.store.name);
    this.tabs?.addEventListener("message", ({ data: { code, epoch } }) => {
      const table = this.live.get(code);
      if (table && table.epoch < epoch) table.stop(CLOSED.elsewhere);
    });
  }

  /** @param {PageSocket} socket @param {string} code */
  async connect(socket, code) {
    try {
      // A page reconnects when its device wakes, which is when the store may have been lost. Find
      // that out now, and not at the cost of the next move.
      if (this.live.has(code)) await this.engine.store.check();
      const table = this.live.get(code) ?? (await this.load(code));
      if (!table) return socket.close(CLOSED.gone);
      this.joined.set(socket.id, { socket, table });
      table.connect(socket);
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      this.failed = true;
      socket.send(refusal(causeOf(error)));
      socket.close(CLOSED.failed);
    }
  }

  /** @param {number} id @param {string} text @param {number} arrived */
  receive(id, text, arrived) {
    this.joined.get(id)?.table.drive("receive", id, text, arrived);
  }

  /** @param {number} id */
  disconnect(id) {
    const joined = this.joined.get(id);
    this.joined.delete(id);
    joined?.table.disconnect(joined.socket);
  }

  /** @private @param {string} code */
  async load(code) {
    if (this.failed) await new Promise((done) => setTimeout(done, RETRY_DELAY));
    this.failed = false;
    const stored = await this.engine.store.read(code, { claim: true });
    if (!stored) return undefined;
    this.tabs?.postMessage({ code, epoch: stored.epoch });
    try {
      const table = new LiveTable(code, stored, this.engine, (failed) => {
        this.live.delete(code);
        this.failed = failed;
      });
      this.live.set(code, table);
      return table;
    } catch (error) {
      rethrowIfFatal(error);
      return undefined; // Python cannot load the stored table. Its data is left untouched.
    }
  }
}
