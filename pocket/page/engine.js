// The worker that runs the tables: loading it, talking to it, and noticing when it has failed.

import { edition } from "../../src/quickpaws/web/core/edition.js";
import { unzipText } from "../unzip.js";
import { keepOffline } from "./offline.js";
import { loadPart } from "./parts.js";

/** @import {News, Order, Trouble} from "../messages.js" */

const START_WITHIN = 90_000; // Once it is downloaded. An old tablet may need a third of this.

/** It sends a "change" event whenever `progress`, `ready` or `trouble` has changed. */
class Engine extends EventTarget {
  /** The share that is downloaded. */
  progress = 0;
  ready = false;
  /** @type {{kind: Trouble, detail: string} | undefined} Only a reload ends it. */
  trouble = undefined;
  /** @type {Map<number, (news: News) => void>} Who hears the news with each id. */
  listeners = new Map();
  /** @type {Worker | undefined} */
  #worker;
  #watchdog = 0;

  async start() {
    // A page kept for the Back button is frozen, and its worker could hold the store locked.
    addEventListener("pagehide", () => this.#worker?.terminate());
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    const parts = await this.#download().catch((error) => this.#fail("download", error));
    if (!parts) return;
    keepOffline();
    this.#watchdog = setTimeout(
      () => this.#fail("crash", "it did not start in time"),
      START_WITHIN,
    );
    await this.#launch(parts).catch((error) => this.#fail("crash", error));
  }

  /** @param {Order} order */
  order(order) {
    this.#worker?.postMessage(order);
  }

  #download() {
    const parts = [RELEASE.parts.worker, RELEASE.parts.wasm, RELEASE.parts.library];
    const come = parts.map(() => 0);
    const sum = (/** @type {number[]} */ sizes) => sizes.reduce((all, one) => all + one);
    const loading = parts.map((part, index) =>
      loadPart(part, (bytes) => {
        come[index] = bytes;
        this.progress = sum(come) / sum(parts.map(({ size }) => size));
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
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.order({ do: "start", name: edition.storageName, wasm, library });
  }

  /** @param {News} news */
  #hear(news) {
    if (news.is === "failed") return this.#fail(news.trouble, news.detail);
    if (news.is !== "ready") return this.listeners.get(news.id)?.(news);
    clearTimeout(this.#watchdog);
    this.ready = true;
    performance.mark("engine ready");
    this.#changed();
  }

  /** @param {Trouble} kind @param {unknown} cause */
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
