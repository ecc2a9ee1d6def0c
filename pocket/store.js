// Tables and decks in IndexedDB. This is a stored format: tests/fixtures/released/pocket/ has a
// copy of each version, and a change to the format needs a higher VERSION and a migration.

import { openDB } from "idb";
import { Connection } from "./connection.js";

/**
 * @import {IDBPDatabase, IDBPObjectStore} from "idb"
 * @import {StoreError} from "./connection.js"
 *
 * @typedef {{kind: string, body: string}} LogEntry
 * @typedef {{setup: string | null, log: LogEntry[]}} Write
 *
 * @typedef {object} TableRow
 * @property {string} code
 * @property {number} epoch A counter that is incremented when a tab takes over the table. Only the
 *   tab with the latest value may write.
 * @property {string} setup
 * @property {number} length The number of entries in the table's log.
 * @property {number} used The time of the last write, in milliseconds since 1970.
 *
 * @typedef {IDBPObjectStore<unknown, string[], string, "readwrite">} ObjectStore
 * @typedef {Record<"tables" | "log" | "decks", ObjectStore>} ObjectStores
 */

const VERSION = 1;
const STORE_NAMES = ["tables", "log", "decks"];
// The most tables to store. The client keeps its players' seat tokens for far fewer tables, so it
// could not rejoin the deleted ones anyway.
const MAX_TABLES = 200;
// The maximum number of stored decks that no table uses. Each edit of a deck stores a new one.
// Deleting old ones is safe because the deck editor has separate copies.
const MAX_UNUSED_DECKS = 10;

/** @param {string} code */
const logRange = (code) => IDBKeyRange.bound([code, 0], [code, Infinity]);

export class Store {
  /**
   * @param {string} name
   * @param {(error: StoreError) => void} [onError] Called before a method rejects.
   */
  constructor(name, onError) {
    this.name = name;
    this.onError = onError;
    /** @type {Connection<IDBPDatabase>} */
    this.connection = new Connection(
      () => this.open(),
      (database) => database.count("tables"),
    );
  }

  /** Opens or creates the database, and rejects if it cannot be read. */
  check() {
    return this.transact("readonly", ({ tables }) => tables.count());
  }

  /**
   * Stores a new table, and deletes the least recently used tables beyond MAX_TABLES. Resolves to
   * false if a table has this code already.
   * @param {string} code @param {string} setup
   */
  create(code, setup) {
    return this.transact("readwrite", async ({ tables, log }) => {
      if (await tables.count(code)) return false;
      const oldestFirst = await tables.index("used").getAllKeys();
      for (const old of oldestFirst.slice(0, 1 - MAX_TABLES)) {
        await tables.delete(old);
        await log.delete(logRange(String(old)));
      }
      await tables.add({ code, epoch: 0, setup, length: 0, used: Date.now() });
      return true;
    });
  }

  /**
   * Reads a table with its log. With `claim`, also increments the table's epoch, which stops other
   * tabs from writing to the table.
   * @param {string} code
   */
  read(code, { claim = false } = {}) {
    return this.transact(claim ? "readwrite" : "readonly", async ({ tables, log }) => {
      /** @type {TableRow | undefined} */
      const row = await tables.get(code);
      if (!row) return undefined;
      if (claim) await tables.put({ ...row, epoch: ++row.epoch });
      /** @type {LogEntry[]} */
      const entries = await log.getAll(logRange(code));
      return { epoch: row.epoch, setup: row.setup, log: entries };
    });
  }

  /**
   * Appends log entries to a table, and saves its new setup if there is one. Resolves to false,
   * with nothing written, if another tab has taken over the table.
   * @param {string} code @param {number} epoch @param {Write} write
   */
  append(code, epoch, write) {
    return this.transact("readwrite", async ({ tables, log }) => {
      /** @type {TableRow | undefined} */
      const row = await tables.get(code);
      if (row?.epoch !== epoch) return false;
      for (const entry of write.log) await log.add(entry, [code, row.length++]);
      await tables.put({ ...row, setup: write.setup ?? row.setup, used: Date.now() });
      return true;
    });
  }

  /** @param {string} id @param {string} json */
  putDeck(id, json) {
    return this.transact("readwrite", async ({ tables, decks }) => {
      await decks.put({ id, json, used: Date.now() });
      const oldestFirst = await decks.index("used").getAllKeys();
      /** @type {TableRow[]} */
      const rows = await tables.getAll();
      const unused = oldestFirst.filter(
        (old) => !rows.some(({ setup }) => setup.includes(`"${old}"`)),
      );
      for (const old of unused.slice(0, -MAX_UNUSED_DECKS)) await decks.delete(old);
    });
  }

  /** @param {string} id @returns {Promise<string | undefined>} */
  async deck(id) {
    return (await this.transact("readonly", ({ decks }) => decks.get(id)))?.json;
  }

  /**
   * Runs `work` in one transaction, and resolves to its result once that is committed to disk.
   * @private
   * @template T
   * @param {IDBTransactionMode} mode @param {(stores: ObjectStores) => Promise<T>} work
   */
  transact(mode, work) {
    const committed = this.connection.run(async (database) => {
      const tx = database.transaction(STORE_NAMES, mode, { durability: "strict" });
      const [tables, log, decks] = STORE_NAMES.map(
        (name) => /** @type {ObjectStore} */ (tx.objectStore(name)),
      );
      const result = work({ tables, log, decks });
      result.catch(() => tx.abort()).catch(() => {}); // Roll back a partial write.
      const [value] = await Promise.all([result, tx.done]).catch((error) => {
        throw tx.error ?? error; // The cause of an abort, such as a full disk, is in `tx.error`.
      });
      return value;
    });
    committed.catch((error) => this.onError?.(error));
    return committed;
  }

  /** @private */
  open() {
    return openDB(this.name, VERSION, {
      upgrade(database) {
        database.createObjectStore("tables", { keyPath: "code" }).createIndex("used", "used");
        database.createObjectStore("log");
        database.createObjectStore("decks", { keyPath: "id" }).createIndex("used", "used");
      },
      // Close when a newer release in another tab needs to migrate the database, since an open
      // connection would block the migration.
      blocking: () => this.connection.close(),
      terminated: () => this.connection.close(),
    });
  }
}
