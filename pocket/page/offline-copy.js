// Has the service worker complete the offline copy, and tracks whether that copy is whole.

import { SCRIPT, workers } from "./offline.js";
import { ONE_FILE, partsCached } from "./parts.js";

/**
 * @typedef {import("../messages.js").CopyState | "impossible"} OfflineState It is `impossible`
 *   where the browser allows no service worker, as on plain http.
 */

/** Fires a "change" event whenever `state` changes. */
class OfflineCopy extends EventTarget {
  /** @type {OfflineState} */
  state = ONE_FILE ? "ready" : workers ? "saving" : "impossible";
  #started = false;

  /**
   * Call this when the page's own downloads have ended, or the page and the service worker would
   * both fetch the same files.
   * @param {boolean} downloaded Whether those downloads succeeded.
   */
  start(downloaded) {
    if (!workers) return;
    this.#started = true;
    addEventListener("online", () => this.refresh());
    if (downloaded) this.refresh();
    else this.#set("missing");
  }

  /** Checks the copy and refills it. Another app on the same host may clear it at any time. */
  async refresh() {
    if (!workers || !this.#started) return;
    try {
      await partsCached();
      const worker = await activeWorker(await workers.register(SCRIPT));
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => this.#set(data);
      worker.postMessage("complete the copy", [port2]);
    } catch (error) {
      // A failed download is a TypeError. A browser that blocks site data throws a DOMException.
      this.#set(error instanceof DOMException ? "impossible" : "missing");
    }
  }

  /** @param {OfflineState} state */
  #set(state) {
    if (state === this.state) return;
    this.state = state;
    this.dispatchEvent(new Event("change"));
  }
}

/** Waits for the first install, and rejects if it fails. @param {ServiceWorkerRegistration} registration */
async function activeWorker({ active, waiting, installing }) {
  const worker = active ?? waiting ?? installing;
  while (worker?.state.startsWith("install")) {
    await new Promise((done) => worker.addEventListener("statechange", done, { once: true }));
  }
  if (!worker || worker.state === "redundant") throw new Error("the install failed");
  return worker;
}

export const offlineCopy = new OfflineCopy();
