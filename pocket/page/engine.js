// Downloads and starts the "engine", the web worker that runs the tables, and detects its failure.

import { edition } from "../../src/quickpaws/web/core/edition.js";
import { isWebKit } from "../../src/quickpaws/web/core/platform.js";
import { unzipText } from "../unzip.js";
import { offlineCopy } from "./offline-copy.js";
import { loadPart } from "./parts.js";

/** @import {FromWorker, ToWorker, FailureKind, StoreTrouble} from "../messages.js" */

// The time allowed for the worker to start after its download. An old tablet may need 30 seconds.
const START_TIMEOUT = 90_000;

/**
 * The page's handle on the web worker. Fires a "change" event whenever `progress`, `ready` or
 * `trouble` changes.
 */
class Engine extends EventTarget {
  /** The downloaded fraction of the worker's files, from 0 to 1. */
  progress = 0;
  ready = false;
  /**
   * @type {{kind: FailureKind, detail: string} | undefined} The worker's failure, if any. Only a
   *   page reload clears it.
   */
  trouble = undefined;
  /** @type {Map<number, (message: FromWorker) => void>} Callbacks, by request or socket id. */
  listeners = new Map();
  /** @type {(trouble: StoreTrouble) => void} */
  onStoreTrouble = () => {};
  /** @type {Worker | undefined} */
  #worker;
  #watchdog = 0;

  /**
   * Resolves when the worker has been given Python's files, or has failed.
   * @param {() => Promise<unknown>} beforeDownload Awaited before each use of the network.
   */
  async start(beforeDownload) {
    // A page in the back/forward cache is frozen, and its worker could keep IndexedDB locked.
    addEventListener("pagehide", () => this.#worker?.terminate());
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    const [script, ...python] = this.#download(beforeDownload);
    // The browser parses the worker's script while Python's larger files are still loading.
    const launched = script.then(
      (bytes) => this.#launch(bytes).catch((error) => this.#fail("crash", error)),
      () => {},
    );
    const parts = await Promise.all([script, ...python]).catch((error) =>
      this.#fail("download", error),
    );
    offlineCopy.start(Boolean(parts));
    await launched;
    if (!parts || this.trouble) return this.#worker?.terminate();
    this.#watchdog = setTimeout(
      () => this.#fail("crash", "it did not start in time"),
      START_TIMEOUT,
    );
    const [, wasm, library] = parts;
    const start = { name: edition.storageName, webKit: isWebKit(), wasm, library };
    this.post({ do: "start", ...start }, [wasm.buffer, library.buffer]);
  }

  /** @param {ToWorker} message @param {Transferable[]} [transfer] */
  post(message, transfer = []) {
    this.#worker?.postMessage(message, transfer);
  }

  /** @param {() => Promise<unknown>} beforeDownload */
  #download(beforeDownload) {
    const parts = [RELEASE.parts.worker, RELEASE.parts.wasm, RELEASE.parts.library];
    const loaded = parts.map(() => 0);
    const sum = (/** @type {number[]} */ sizes) => sizes.reduce((all, one) => all + one);
    return parts.map((part, index) =>
      loadPart(part, {
        beforeDownload,
        onProgress: (bytes) => {
          loaded[index] = bytes;
          this.progress = sum(loaded) / sum(parts.map(({ size }) => size));
          this.#changed();
        },
      }),
    );
  }

  /** @param {Uint8Array} script */
  async #launch(script) {
    const source = new Blob([await unzipText(script)], { type: "text/javascript" });
    this.#worker = new Worker(URL.createObjectURL(source));
    this.#worker.onerror = ({ message }) => this.#fail("crash", message);
    this.#worker.onmessage = ({ data }) => this.#receive(data);
  }

  /** @param {FromWorker} message */
  #receive(message) {
    if (message.is === "failed") return this.#fail(message.trouble, message.detail);
    if (message.is === "no-store") return this.onStoreTrouble(message.trouble);
    if (message.is !== "ready") return this.listeners.get(message.id)?.(message);
    clearTimeout(this.#watchdog);
    this.ready = true;
    performance.mark("engine ready");
    this.#changed();
  }

  /** @param {FailureKind} kind @param {unknown} cause */
  #fail(kind, cause) {
    this.#worker?.terminate();
    this.ready = false;
    this.trouble ??= { kind, detail: String(cause) };
    this.#changed();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}

export const engine = new Engine();
