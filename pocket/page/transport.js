// Replaces the client's `fetch` and WebSocket with messages to the web worker.

import { ApiError } from "../../src/quickpaws/web/core/api.js";
import { h } from "../../src/quickpaws/web/core/dom.js";
import { edition } from "../../src/quickpaws/web/core/edition.js";
import { go } from "../../src/quickpaws/web/core/router.js";
import { toast } from "../../src/quickpaws/web/ui/toast.js";
import { StoreError } from "../connection.js";
import { CLOSED } from "../messages.js";
import { Store } from "../store.js";
import { engine } from "./engine.js";
import { fileText } from "./files.js";
import { requestPersistence } from "./offline.js";
import { hasStoreTrouble, needEngine, reportStoreTrouble } from "./waiting.js";

const store = new Store(edition.storageName);
let lastId = 0;

// Creating the database while Python starts saves time at the first table. A failure is reported
// when the store is next used.
store.check().catch(() => {});

/**
 * Reads a deck directly from IndexedDB, so that the home page need not wait for the worker.
 * @param {string} id
 */
async function storedDeck(id) {
  try {
    const deck = await store.deck(id);
    const missing = { error: "this browser has no such deck", cause: "no-such-deck" };
    return new Response(deck ?? JSON.stringify(missing), { status: deck ? 200 : 404 });
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    if (error.fault === "lost") reportStoreTrouble({ kind: "lost", detail: error.message });
    // This is no 404, because the client would then forget that the deck was chosen.
    return new Response(JSON.stringify({ error: error.message, cause: "offline" }), {
      status: 503,
    });
  }
}

/** @param {string} path @param {RequestInit} [init] @returns {Promise<Response>} */
export async function request(path, { method = "GET", body: sent } = {}) {
  if (path.startsWith("data:")) return fetch(path);
  if (fileText(path)) return new Response(fileText(path));
  if (method === "GET" && path.startsWith("api/decks/")) return storedDeck(path.split("/")[2]);
  const body = new Uint8Array(await new Response(sent).arrayBuffer());
  await needEngine();
  const id = ++lastId;
  return new Promise((resolve) => {
    engine.listeners.set(id, async (message) => {
      if (message.is !== "answer") return;
      engine.listeners.delete(id);
      // The caller's own error message must not show on top of the overlay's.
      if (hasStoreTrouble()) await needEngine();
      if (message.status === 201) requestPersistence();
      resolve(new Response(message.body, { status: message.status }));
    });
    engine.post({ do: "request", id, method, path, body });
  });
}

/** An emulated WebSocket to the worker, with only the members that the client uses. */
class WorkerSocket {
  #id = ++lastId;
  /** @type {WebSocket["readyState"]} */
  readyState = WebSocket.CONNECTING;
  /** @type {((event: any) => void) | null} */
  onopen = null;
  /** @type {((event: any) => void) | null} */
  onmessage = null;
  /** @type {((event: any) => void) | null} */
  onclose = null;

  /** @param {string} code */
  constructor(code) {
    needEngine().then(() => this.#open(code));
  }

  /** @param {unknown} text */
  send(text) {
    engine.post({ do: "send", id: this.#id, text: String(text) });
  }

  close() {
    this.readyState = WebSocket.CLOSED;
    if (engine.listeners.delete(this.#id)) engine.post({ do: "disconnect", id: this.#id });
  }

  /** @param {string} code */
  #open(code) {
    if (this.readyState === WebSocket.CLOSED) return;
    engine.listeners.set(this.#id, (message) => {
      if (message.is === "message" && !hasStoreTrouble()) this.onmessage?.({ data: message.text });
      if (message.is !== "closed") return;
      this.close();
      // Do not reconnect if another tab has taken over the table. The two tabs would keep taking it
      // from each other.
      if (message.code === CLOSED.elsewhere) go(`elsewhere/${code}`, { replace: true });
      else this.onclose?.({ code: message.code });
    });
    engine.post({ do: "connect", id: this.#id, code });
    this.readyState = WebSocket.OPEN;
    this.onopen?.({});
  }
}

/** @param {string} path An API path, such as "api/tables/CODE/socket". */
export const connect = (path) => new WorkerSocket(path.split("/")[2]);

/**
 * Handles a click on a download link to an API route, such as a game's record.
 * @param {MouseEvent} event
 */
async function download(event) {
  const link = event.target instanceof Element && event.target.closest("a[download]");
  const path = link && /^#(api\/.*)/.exec(link.getAttribute("href") ?? "")?.[1];
  if (!path) return;
  event.preventDefault();
  const response = await request(path);
  if (!response.ok) {
    const { error, cause } = await response.json();
    return toast(new ApiError(response.status, error, cause).message);
  }
  const name = link.getAttribute("download") || `quickpaws-${path.split("/")[2]}.jsonl`;
  const file = new Blob([await response.arrayBuffer()], { type: "application/octet-stream" });
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

addEventListener("click", download);
