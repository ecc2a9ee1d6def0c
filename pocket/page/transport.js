// The client's requests and sockets, carried to the worker.

import { ApiError } from "../../src/quickpaws/web/core/api.js";
import { h } from "../../src/quickpaws/web/core/dom.js";
import { edition } from "../../src/quickpaws/web/core/edition.js";
import { go } from "../../src/quickpaws/web/core/router.js";
import { toast } from "../../src/quickpaws/web/ui/toast.js";
import { CLOSED } from "../messages.js";
import { Store } from "../store.js";
import { engine } from "./engine.js";
import { fileText } from "./files.js";
import { askToKeep } from "./offline.js";
import { needEngine } from "./waiting.js";

const store = new Store(edition.storageName);
let lastId = 0;

/** Not through the engine, or a home page that shows a deck would wait for it. @param {string} id */
async function storedDeck(id) {
  const deck = await store.deck(id).catch(() => undefined);
  const missing = { error: "this browser has no such deck", cause: "no-such-deck" };
  return new Response(deck ?? JSON.stringify(missing), { status: deck ? 200 : 404 });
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
    engine.listeners.set(id, (news) => {
      if (news.is !== "answer") return;
      engine.listeners.delete(id);
      if (news.status === 201) askToKeep();
      resolve(new Response(news.body, { status: news.status }));
    });
    engine.order({ do: "request", id, method, path, body });
  });
}

/** As much of a WebSocket as the client uses. */
class Wire {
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
    engine.order({ do: "send", id: this.#id, text: String(text) });
  }

  close() {
    this.readyState = WebSocket.CLOSED;
    if (engine.listeners.delete(this.#id)) engine.order({ do: "disconnect", id: this.#id });
  }

  /** @param {string} code */
  #open(code) {
    if (this.readyState === WebSocket.CLOSED) return;
    engine.listeners.set(this.#id, (news) => {
      if (news.is === "message") this.onmessage?.({ data: news.text });
      if (news.is !== "closed") return;
      this.close();
      // To connect again would take the table back, and the two tabs would never stop.
      if (news.code === CLOSED.elsewhere) go(`elsewhere/${code}`, { replace: true });
      else this.onclose?.({ code: news.code });
    });
    engine.order({ do: "connect", id: this.#id, code });
    this.readyState = WebSocket.OPEN;
    this.onopen?.({});
  }
}

/** @param {string} path Such as "api/tables/CODE/socket". */
export const connect = (path) => new Wire(path.split("/")[2]);

/** A link that downloads from a route, such as a game's record. @param {MouseEvent} event */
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
