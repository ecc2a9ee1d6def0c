// Downloads and starts the "engine", the web worker that runs the tables, and detects its failure.

import { edition } from "../../src/quickpaws/web/core/edition.js";
import { unzipText } from "../unzip.js";
import { registerServiceWorker } from "./offline.js";
import { loadPart } from "./parts.js";

/** @import {FromWorker, ToWorker, FailureKind} from "../messages.js" */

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
  /** @type {Worker | undefined} */
  #worker;
  #watchdog = 0;

  async start() {
    // A page in the back/forward cache is frozen, and its worker could keep IndexedDB locked.
    addEventListener("pagehide", () => this.#worker?.terminate());
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    const parts = await this.#download().catch((error) => this.#fail("download", error));
    if (!parts) return;
    registerServiceWorker();
    this.#watchdog = setTimeout(
      () => this.#fail("crash", "it did not start in time"),
      START_TIMEOUT,
    );
    await this.#launch(parts).catch((error) => this.#fail("crash", error));
  }

  /** @param {ToWorker} message */
  post(message) {
    this.#worker?.postMessage(message);
  }

  #download() {
    const parts = [RELEASE.parts.worker, RELEASE.parts.wasm, RELEASE.parts.library];
    const loaded = parts.map(() => 0);
    const sum = (/** @type {number[]} */ sizes) => sizes.reduce((all, one) => all + one);
    const loading = parts.map((part, index) =>
      loadPart(part, (bytes) => {
        loaded[index] = bytes;
        this.progress = sum(loaded) / sum(parts.map(({ size }) => size));
        this.#changed();
      }),
    );
    return Promise.all(loading);
  }

  /** @param {Uint8Array[]} parts */
  async #launch([script, wasm, library]) {
    const source = new Blob([await unzipText(script)], { type: "text/javascript" });
    this.#worker = new Worker(URL.createObjectURL(source));
    this.#worker.onerror = ({ message }) => this.#fail("crash", message);
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.post({ do: "start", name: edition.storageName, wasm, library });
  }

  /** @param {FromWorker} message */
  #receive(message) {
    if (message.is === "failed") return this.#fail(message.trouble, message.detail);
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
