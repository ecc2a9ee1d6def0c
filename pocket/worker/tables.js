// Joins the page's wires to tables, which it loads from the store and lets go of again.

import { CLOSED } from "../messages.js";
import { StoreError } from "../store.js";
import { LiveTable, NOT_STORED, rethrowIfFatal } from "./live-table.js";

/**
 * @typedef {{python: import("./python.js").Python, store: import("../store.js").Store}} Engine
 * @typedef {{id: number, send: (text: string) => void, close: (code: number) => void}} Wire
 */

const RETRY_AFTER = 1000; // Before a table that failed is loaded again, however eager the page is.

export class Tables {
  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    /** @type {Map<string, LiveTable>} */
    this.live = new Map();
    /** @type {Map<number, {wire: Wire, table: LiveTable}>} */
    this.joined = new Map();
    this.failed = false;
    // The epoch is what keeps two tabs apart. This only tells the loser before its next write.
    this.tabs = new BroadcastChannel(engine.store.name);
    this.tabs.onmessage = ({ data: { code, epoch } }) => {
      const table = this.live.get(code);
      if (table && table.epoch < epoch) table.stop(CLOSED.elsewhere);
    };
  }

  /** @param {Wire} wire @param {string} code */
  async connect(wire, code) {
    try {
      const table = this.live.get(code) ?? (await this.load(code));
      if (!table) return wire.close(CLOSED.gone);
      this.joined.set(wire.id, { wire, table });
      table.connect(wire);
    } catch (error) {
      if (!(error instanceof StoreError)) throw error;
      this.failed = true;
      wire.send(NOT_STORED);
      wire.close(CLOSED.failed);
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
    joined?.table.disconnect(joined.wire);
  }

  /** @private @param {string} code */
  async load(code) {
    if (this.failed) await new Promise((done) => setTimeout(done, RETRY_AFTER));
    this.failed = false;
    const stored = await this.engine.store.read(code, { claim: true });
    if (!stored) return undefined;
    this.tabs.postMessage({ code, epoch: stored.epoch });
    try {
      const table = new LiveTable(code, stored, this.engine, (failed) => {
        this.live.delete(code);
        this.failed = failed;
      });
      this.live.set(code, table);
      return table;
    } catch (error) {
      rethrowIfFatal(error);
      return undefined; // What is stored makes no sense. It is left as it is.
    }
  }
}
