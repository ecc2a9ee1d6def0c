// The client's WebSocket connection to a table or class.

import { PROTOCOL } from "../generated/table.js";
import { edition } from "./edition.js";

/**
 * In the states `lost` and `blocked` the socket keeps reconnecting. The states `gone` (no such
 * table or class) and `outdated` (old protocol version) are final.
 * @typedef {"connecting" | "open" | "lost" | "blocked" | "gone" | "outdated"} SocketState
 */

// Milliseconds without a message before reconnecting. The server pings at least every 4.5 s.
const SILENCE_TIMEOUT = 8000;
const FAILURES_BEFORE_DIAGNOSIS = 3;

/**
 * A WebSocket wrapper that sends the `hello` message, answers pings, tracks the offset of the
 * server's clock, and reconnects automatically.
 * @template Incoming, Outgoing
 */
export class Socket {
  /**
   * @param {string} path An API path, such as "api/tables/CODE/socket".
   * @param {object} owner
   * @param {() => object} owner.hello Returns the fields of the `hello` message, other than `type`
   *   and `protocol`.
   * @param {(message: Incoming) => void} owner.onMessage Called for every message except pings.
   * @param {(state: SocketState) => void} owner.onState
   * @param {AbortSignal} owner.signal Closes the socket permanently when aborted.
   */
  constructor(path, owner) {
    this.path = path;
    this.owner = owner;
    /** @type {SocketState} */
    this.state = "connecting";
    /** @type {ReturnType<typeof edition.connect> | null} */
    this.connection = null;
    this.offset = 0;
    this.sent = 0;
    this.failures = 0;
    this.unopened = 0;
    this.lastMessageAt = 0;
    this.retry = 0;
    const { signal } = owner;
    if (signal.aborted) return;
    const watch = setInterval(() => this.dropIfSilent(), 500);
    document.addEventListener("visibilitychange", () => this.retryIfLost(), { signal });
    addEventListener("online", () => this.retryIfLost(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(watch);
      this.disconnect();
    });
    this.connect();
  }

  /** Converts a server timestamp to the `performance.now()` clock. @param {number} at */
  local(at) {
    return at + this.offset;
  }

  /**
   * Sends a message if the socket is open, and returns whether it did. Messages are never queued,
   * so that no stale one is sent after a reconnect.
   * @param {Outgoing} message
   */
  send(message) {
    this.dropIfSilent();
    if (this.state !== "open") return false;
    this.write({ ...message, n: ++this.sent });
    return true;
  }

  /** Closes the connection and opens a new one, which sends `hello` again. */
  reconnect() {
    this.disconnect();
    this.setState("lost");
    this.connect();
  }

  /** @private @param {object} message */
  write(message) {
    if (this.connection?.readyState === WebSocket.OPEN)
      this.connection.send(JSON.stringify(message));
  }

  /** @private */
  connect() {
    const connection = edition.connect(this.path);
    this.connection = connection;
    this.lastMessageAt = Date.now();
    this.unopened++;
    connection.onopen = () => {
      this.unopened = 0;
      this.write({ type: "hello", protocol: PROTOCOL, ...this.owner.hello() });
    };
    connection.onmessage = (event) => this.receive(JSON.parse(event.data));
    connection.onclose = (event) =>
      event.code === 4404 ? this.end("gone") : this.scheduleReconnect();
  }

  /** @private @param {any} message */
  receive(message) {
    this.lastMessageAt = Date.now();
    if (message.type === "ping") {
      const now = performance.now();
      this.write({ type: "pong", id: message.id, at: now });
      this.offset = message.offset ?? now - message.sent_at;
      this.failures = 0;
      this.setState("open");
    } else if (message.cause === "old-protocol") this.end("outdated");
    else this.owner.onMessage(message);
  }

  /**
   * Drops the connection if no message has arrived for too long. Uses `Date.now()`, because
   * `performance.now()` stops while a phone sleeps.
   * @private
   */
  dropIfSilent() {
    if (this.connection && Date.now() - this.lastMessageAt > SILENCE_TIMEOUT)
      this.scheduleReconnect();
  }

  /** @private */
  retryIfLost() {
    this.dropIfSilent();
    if (!this.connection && this.state === "lost") this.reconnect();
  }

  /** @private */
  scheduleReconnect() {
    this.disconnect();
    if (this.state !== "blocked") this.setState("lost");
    // Back off with jitter, so that a whole class's devices do not reconnect at the same instant.
    const wait = Math.min(100 * 2 ** this.failures++, this.failures > 60 ? 5000 : 700);
    this.retry = setTimeout(() => this.connect(), wait * (1 + Math.random() / 2));
    if (this.unopened && this.unopened % FAILURES_BEFORE_DIAGNOSIS === 0) this.diagnose();
  }

  /**
   * Sets the state to `blocked` if HTTP requests succeed while WebSockets keep failing, which means
   * that a proxy or firewall is blocking WebSockets.
   * @private
   */
  async diagnose() {
    const reply = await edition.request("healthz", { cache: "no-store" }).catch(() => null);
    const before = this.unopened;
    await new Promise((done) => setTimeout(done, 1500));
    if (this.unopened < before || !before || this.owner.signal.aborted) return;
    if (["lost", "blocked"].includes(this.state)) this.setState(reply?.ok ? "blocked" : "lost");
  }

  /** @private @param {SocketState} state */
  end(state) {
    this.disconnect();
    this.setState(state);
  }

  /** @private */
  disconnect() {
    clearTimeout(this.retry);
    if (!this.connection) return;
    this.connection.onopen = this.connection.onmessage = this.connection.onclose = null;
    this.connection.close();
    this.connection = null;
  }

  /** @private @param {SocketState} state */
  setState(state) {
    if (state === this.state) return;
    this.state = state;
    this.owner.onState(state);
  }
}
