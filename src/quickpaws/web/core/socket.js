import { PROTOCOL } from "../generated/table.js";
import { edition } from "./edition.js";

/**
 * `lost` and `blocked` keep trying. `gone` (no such table or class) and `outdated` are final.
 * @typedef {"connecting" | "open" | "lost" | "blocked" | "gone" | "outdated"} SocketState
 */

const SILENCE = 8000; // The server pings at least every 4.5 s.
const FAILURES_TO_SUSPECT_A_FILTER = 3;

/**
 * A socket that greets, answers pings, keeps the server's clock and comes back by itself.
 * @template Incoming, Outgoing
 */
export class Socket {
  /**
   * @param {string} path Such as "api/tables/CODE/socket".
   * @param {object} owner
   * @param {() => object} owner.hello The keys of each `hello`, besides `type` and `protocol`.
   * @param {(message: Incoming) => void} owner.onMessage Everything but pings.
   * @param {(state: SocketState) => void} owner.onState
   * @param {AbortSignal} owner.signal Closes it for good.
   */
  constructor(path, owner) {
    this.path = path;
    this.owner = owner;
    /** @type {SocketState} */
    this.state = "connecting";
    /** @type {ReturnType<typeof edition.connect> | null} */
    this.wire = null;
    this.offset = 0;
    this.sent = 0;
    this.failures = 0;
    this.unopened = 0;
    this.heardAt = 0;
    this.retry = 0;
    const { signal } = owner;
    if (signal.aborted) return;
    const watch = setInterval(() => this.dropIfSilent(), 500);
    document.addEventListener("visibilitychange", () => this.wake(), { signal });
    addEventListener("online", () => this.wake(), { signal });
    signal.addEventListener("abort", () => {
      clearInterval(watch);
      this.hangUp();
    });
    this.connect();
  }

  /** Turn a server time into one of `performance.now()`. @param {number} at */
  local(at) {
    return at + this.offset;
  }

  /** Send now or never, so that nothing old goes out after a reconnect. @param {Outgoing} message */
  send(message) {
    this.dropIfSilent();
    if (this.state !== "open") return false;
    this.write({ ...message, n: ++this.sent });
    return true;
  }

  /** Say hello again on a new socket. */
  reconnect() {
    this.hangUp();
    this.setState("lost");
    this.connect();
  }

  /** @private @param {object} message */
  write(message) {
    if (this.wire?.readyState === WebSocket.OPEN) this.wire.send(JSON.stringify(message));
  }

  /** @private */
  connect() {
    const wire = edition.connect(this.path);
    this.wire = wire;
    this.heardAt = Date.now();
    this.unopened++;
    wire.onopen = () => {
      this.unopened = 0;
      this.write({ type: "hello", protocol: PROTOCOL, ...this.owner.hello() });
    };
    wire.onmessage = (event) => this.receive(JSON.parse(event.data));
    wire.onclose = (event) => (event.code === 4404 ? this.end("gone") : this.lose());
  }

  /** @private @param {any} message */
  receive(message) {
    this.heardAt = Date.now();
    if (message.type === "ping") {
      const now = performance.now();
      this.write({ type: "pong", id: message.id, at: now });
      this.offset = message.offset ?? now - message.sent_at;
      this.failures = 0;
      this.setState("open");
    } else if (message.cause === "old-protocol") this.end("outdated");
    else this.owner.onMessage(message);
  }

  /** Uses `Date.now()`, since `performance.now()` stops while a phone sleeps. @private */
  dropIfSilent() {
    if (this.wire && Date.now() - this.heardAt > SILENCE) this.lose();
  }

  /** @private */
  wake() {
    this.dropIfSilent();
    if (!this.wire && this.state === "lost") this.reconnect();
  }

  /** @private */
  lose() {
    this.hangUp();
    if (this.state !== "blocked") this.setState("lost");
    // Spread out, so that a whole class does not come back in the same instant.
    const wait = Math.min(100 * 2 ** this.failures++, this.failures > 60 ? 5000 : 700);
    this.retry = setTimeout(() => this.connect(), wait * (1 + Math.random() / 2));
    if (this.unopened && this.unopened % FAILURES_TO_SUSPECT_A_FILTER === 0) this.diagnose();
  }

  /** If pages get through and sockets still do not, something between is filtering. @private */
  async diagnose() {
    const reply = await edition.request("healthz", { cache: "no-store" }).catch(() => null);
    const before = this.unopened;
    await new Promise((done) => setTimeout(done, 1500));
    if (this.unopened < before || !before || this.owner.signal.aborted) return;
    if (["lost", "blocked"].includes(this.state)) this.setState(reply?.ok ? "blocked" : "lost");
  }

  /** @private @param {SocketState} state */
  end(state) {
    this.hangUp();
    this.setState(state);
  }

  /** @private */
  hangUp() {
    clearTimeout(this.retry);
    if (!this.wire) return;
    this.wire.onopen = this.wire.onmessage = this.wire.onclose = null;
    this.wire.close();
    this.wire = null;
  }

  /** @private @param {SocketState} state */
  setState(state) {
    if (state === this.state) return;
    this.state = state;
    this.owner.onState(state);
  }
}
