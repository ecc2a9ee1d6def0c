// Tables and decks in IndexedDB. This is a stored format: tests/fixtures/released/pocket/ holds
// a copy of each version, and a change to it needs a higher VERSION and a migration.

/**
 * @typedef {{kind: string, body: string}} Line One entry of a table's log.
 * @typedef {{setup: string | null, log: Line[]}} Write
 *
 * @typedef {object} Row
 * @property {string} code
 * @property {number} epoch Raised whenever a tab takes the table. Only that tab may then write.
 * @property {string} setup
 * @property {number} length Of its log.
 * @property {number} used When it was last written, in milliseconds since 1970.
 *
 * @typedef {Record<"tables" | "log" | "decks", IDBObjectStore>} Shelves
 */

const VERSION = 1;
const SHELVES = ["tables", "log", "decks"];
const MOST_TABLES = 200; // The page remembers its seats at far fewer.
const MOST_UNUSED_DECKS = 10; // Each edit makes a new one. The editor keeps its own copies.

export class StoreError extends Error {
  /** @param {unknown} cause */
  constructor(cause) {
    super(String(cause));
    this.full = cause instanceof DOMException && cause.name === "QuotaExceededError";
  }
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {string} code */
const logOf = (code) => IDBKeyRange.bound([code, 0], [code, Infinity]);

export class Store {
  /** @param {string} name */
  constructor(name) {
    this.name = name;
    /** @type {Promise<IDBDatabase> | undefined} */
    this.opened = undefined;
  }

  /** Fails if this browser stores nothing. */
  check() {
    return this.transact("readonly", ({ tables }) => result(tables.count()));
  }

  /** Returns false if the code is taken. @param {string} code @param {string} setup */
  create(code, setup) {
    return this.transact("readwrite", async ({ tables, log }) => {
      if (await result(tables.count(code))) return false;
      const oldestFirst = await result(tables.index("used").getAllKeys());
      for (const old of oldestFirst.slice(0, 1 - MOST_TABLES)) {
        tables.delete(old);
        log.delete(logOf(String(old)));
      }
      tables.add({ code, epoch: 0, setup, length: 0, used: Date.now() });
      return true;
    });
  }

  /** A table with its log. To `claim` it takes it from any other tab. @param {string} code */
  read(code, { claim = false } = {}) {
    return this.transact(claim ? "readwrite" : "readonly", async ({ tables, log }) => {
      /** @type {Row | undefined} */
      const row = await result(tables.get(code));
      if (!row) return undefined;
      if (claim) tables.put({ ...row, epoch: ++row.epoch });
      /** @type {Line[]} */
      const lines = await result(log.getAll(logOf(code)));
      return { epoch: row.epoch, setup: row.setup, log: lines };
    });
  }

  /**
   * Returns false, with nothing written, if another tab has taken the table.
   * @param {string} code @param {number} epoch @param {Write} write
   */
  append(code, epoch, write) {
    return this.transact("readwrite", async ({ tables, log }) => {
      /** @type {Row | undefined} */
      const row = await result(tables.get(code));
      if (row?.epoch !== epoch) return false;
      for (const line of write.log) log.add(line, [code, row.length++]);
      tables.put({ ...row, setup: write.setup ?? row.setup, used: Date.now() });
      return true;
    });
  }

  /** @param {string} id @param {string} json */
  putDeck(id, json) {
    return this.transact("readwrite", async ({ tables, decks }) => {
      decks.put({ id, json, used: Date.now() });
      const oldestFirst = await result(decks.index("used").getAllKeys());
      /** @type {Row[]} */
      const rows = await result(tables.getAll());
      const unused = oldestFirst.filter(
        (old) => !rows.some(({ setup }) => setup.includes(`"${old}"`)),
      );
      for (const old of unused.slice(0, -MOST_UNUSED_DECKS)) decks.delete(old);
    });
  }

  /** @param {string} id @returns {Promise<string | undefined>} */
  async deck(id) {
    return (await this.transact("readonly", ({ decks }) => result(decks.get(id))))?.json;
  }

  async deckIds() {
    const ids = await this.transact("readonly", ({ decks }) => result(decks.getAllKeys()));
    return ids.map(String);
  }

  /**
   * Resolves only once the work is on the disk.
   * @private
   * @template T
   * @param {IDBTransactionMode} mode @param {(shelves: Shelves) => Promise<T>} work
   */
  async transact(mode, work) {
    /** @type {IDBTransaction | undefined} */
    let transaction;
    try {
      this.opened ??= this.open();
      const begun = (await this.opened).transaction(SHELVES, mode, { durability: "strict" });
      transaction = begun;
      const committed = new Promise((resolve, reject) => {
        begun.oncomplete = resolve;
        begun.onabort = () => reject(begun.error);
      });
      const [tables, log, decks] = SHELVES.map((name) => begun.objectStore(name));
      const working = work({ tables, log, decks });
      working.catch(() => begun.abort()).catch(() => {}); // Half a write must not be committed.
      return (await Promise.all([working, committed]))[0];
    } catch (error) {
      this.close(); // Safari can lose a connection while the app sleeps. A new one works.
      throw new StoreError(transaction?.error ?? error);
    }
  }

  /** @private */
  async open() {
    const request = indexedDB.open(this.name, VERSION);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("tables", { keyPath: "code" }).createIndex("used", "used");
      request.result.createObjectStore("log");
      request.result.createObjectStore("decks", { keyPath: "id" }).createIndex("used", "used");
    };
    const database = await result(request);
    // Or a later release, in another tab, could never migrate it.
    database.onversionchange = database.onclose = () => this.close();
    return database;
  }

  /** @private */
  close() {
    this.opened?.then((database) => database.close()).catch(() => {});
    this.opened = undefined;
  }
}
