// The connection to an IndexedDB database. It reopens after a failure, and tells why work failed.

/**
 * @typedef {"full" | "blocked" | "lost" | "failed"} StoreFault `blocked` means that the browser
 *   allows no database. `lost` means that a new connection fails too, as it does after WebKit's
 *   network process has died, and that only a page reload helps. After `failed`, try again.
 */

// The seconds after which work counts as hung, and the same for the test of a new connection.
const WORK_TIMEOUT = 8;
const PROBE_TIMEOUT = 4;

export class StoreError extends Error {
  /** @param {StoreFault} fault @param {unknown} cause */
  constructor(fault, cause) {
    super(String(cause));
    this.fault = fault;
  }
}

/** Returns the server's error code for the same failure. @param {StoreError} error */
export const causeOf = ({ fault }) => (fault === "full" ? "disk-full" : "busy");

/** @param {unknown} error @param {string[]} names */
const isNamed = (error, ...names) => error instanceof DOMException && names.includes(error.name);

/**
 * Rejects if `work` takes too long. It counts one-second ticks, because a single timer would expire
 * while the device sleeps, before the database has had any time to answer.
 * @template T @param {number} seconds @param {Promise<T>} work @returns {Promise<T>}
 */
function within(seconds, work) {
  return new Promise((resolve, reject) => {
    let [left, timer] = [seconds, 0];
    const tick = () => {
      if (left-- > 0) timer = setTimeout(tick, 1000);
      else reject(new DOMException("IndexedDB does not answer", "TimeoutError"));
    };
    tick();
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** @template {{close: () => void}} Database */
export class Connection {
  /** @type {Promise<Database> | undefined} */
  #database;
  #hasOpened = false;
  #open;
  #probe;

  /**
   * @param {() => Promise<Database>} open
   * @param {(database: Database) => Promise<unknown>} probe Reads something. It must not write,
   *   because a write also fails on a full disk.
   */
  constructor(open, probe) {
    this.#open = open;
    this.#probe = probe;
  }

  /**
   * Resolves to the result of `work`, or rejects with a StoreError.
   * @template T @param {(database: Database) => Promise<T>} work
   */
  async run(work) {
    try {
      return await within(WORK_TIMEOUT, this.#use(work));
    } catch (error) {
      this.close();
      throw new StoreError(await this.#diagnose(error), error);
    }
  }

  /** Closes the connection. The next `run` opens a new one. */
  close() {
    this.#database?.then((database) => database.close()).catch(() => {});
    this.#database = undefined;
  }

  /** @template T @param {(database: Database) => Promise<T>} work */
  async #use(work) {
    this.#database ??= this.#open();
    const database = await this.#database;
    this.#hasOpened = true;
    return work(database);
  }

  /** @param {unknown} error @returns {Promise<StoreFault>} */
  async #diagnose(error) {
    if (isNamed(error, "QuotaExceededError")) return "full";
    try {
      await within(PROBE_TIMEOUT, this.#use(this.#probe));
      return "failed";
    } catch (again) {
      this.close();
      if (isNamed(again, "QuotaExceededError")) return "full";
      return this.#hasOpened || isNamed(again, "UnknownError", "TimeoutError") ? "lost" : "blocked";
    }
  }
}
