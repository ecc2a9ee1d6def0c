// One device's connection to a table, with the latest state received from the server.

import { Pictures } from "../../board/pictures.js";
import { Socket } from "../../core/socket.js";
import { newToken } from "../../core/storage.js";
import { tellApart } from "../../ui/namesakes.js";
import { Seating } from "./seating.js";

/**
 * @import {Play, Sit, TableMessage, TableRequest, TableView} from "../../generated/protocol.js"
 * @typedef {{tokens: string[], host?: string, invitation?: string}} Keys An `invitation` is the
 *   secret from a link that transfers a seat. It is kept until the server's first `table` message.
 * @typedef {TableMessage | {type: "socket"}} News
 */

const MOST_TOKENS = 32;

/**
 * Return the keys with a seat link's secret and a new token added. The server moves the seat to the
 * new token, which only this device has, so the link works only once.
 * @param {Keys} keys
 * @param {string} invitation
 * @returns {Keys}
 */
export const withInvitation = ({ tokens }, invitation) => ({
  tokens: [newToken(), ...tokens.slice(2 - MOST_TOKENS)],
  invitation,
});

/** @param {Keys} keys */
const helloMessage = ({ tokens, host, invitation }) =>
  invitation ? { tokens: [...tokens, invitation], host, invited: true } : { tokens, host };

export class Session {
  /**
   * @param {string} code
   * @param {Keys} keys
   * @param {AbortSignal} signal
   * @param {(keys: Keys) => void} [onKeys] Called with changed keys before they are sent.
   */
  constructor(code, keys, signal, onKeys) {
    this.code = code;
    this.keys = keys;
    this.signal = signal;
    this.onKeys = onKeys;
    /**
     * The latest `table` message. It is null only until the first one, before any screen is built.
     */
    this.table = /** @type {TableView} */ (/** @type {unknown} */ (null));
    /** @type {Omit<import("../../generated/protocol.js").You, "type">} */
    this.you = { players: [], host: false };
    /** @type {Play | null} */
    this.play = null;
    this.pictures = new Pictures();
    /** @type {Set<(news: News) => void>} */
    this.listeners = new Set();
    /** @type {Seating} */
    this.seating = new Seating(this);
    /** @type {Socket<TableMessage, TableRequest>} */
    this.socket = new Socket(`api/tables/${code}/socket`, {
      hello: () => helloMessage(this.keys),
      onMessage: (message) => this.receive(message),
      onState: () => this.notify({ type: "socket" }),
      signal,
    });
  }

  /** The players who have not left or been removed, and so will play the next game. */
  get seated() {
    return this.table.players.filter((player) => !player.gone);
  }

  /** The players in the current game, in seat order. */
  get playing() {
    const players = this.table.players.filter((player) => player.seat !== null);
    return players.sort((one, other) => Number(one.seat) - Number(other.seat));
  }

  /** An id for the current game that is unique across all tables. */
  get gameId() {
    return `${this.code} ${this.table.number}`;
  }

  get hosting() {
    return this.you.host && !this.table.in_class;
  }

  /** Whether this device may pause, resume and start another game. */
  get hasSay() {
    return (this.you.host || this.you.players.length > 0) && !this.table.in_class;
  }

  /** @param {{id: number}} player */
  holds(player) {
    return this.you.players.includes(player.id);
  }

  /** @param {TableRequest} request */
  send(request) {
    return this.socket.send(request);
  }

  /** @param {import("../../board/game.js").Arrangement} changes */
  arrange({ options, ...rest }) {
    const merged = options && { options: { ...this.table.options, ...options } };
    // The default winning score is sent as unset, so that it keeps following the number of players.
    if (merged && options.target === this.table.usual_target) merged.options.target = undefined;
    this.send({ type: "arrange", ...rest, ...merged });
  }

  /** @param {Omit<Sit, "type" | "token">} [traits] */
  sit(traits, another = this.you.players.length > 0) {
    // A device with no seat reuses its stored token. That way a double tap takes only one seat, and
    // a player whom the host removed cannot rejoin under a new token.
    const token = (!another && this.keys.tokens[0]) || newToken();
    const tokens = [...new Set([...this.keys.tokens, token])].slice(-MOST_TOKENS);
    this.changeKeys({ tokens });
    this.send({ type: "sit", token, ...traits });
  }

  /** @param {(news: News) => void} listener @param {AbortSignal} signal */
  listen(listener, signal) {
    this.listeners.add(listener);
    signal.addEventListener("abort", () => this.listeners.delete(listener));
  }

  /**
   * Call `draw` at once and after every `table` or `refused` message, until `signal` aborts.
   * @param {() => void} draw
   * @param {AbortSignal} signal
   */
  watch(draw, signal) {
    // Redrawing after a refusal resets any control that showed a change which the server rejected.
    this.listen(({ type }) => (type === "table" || type === "refused") && draw(), signal);
    draw();
  }

  /** @private @param {Partial<Keys>} changes */
  changeKeys(changes) {
    this.keys = { ...this.keys, ...changes };
    this.onKeys?.(this.keys);
  }

  /** @private @param {TableMessage} message */
  receive(message) {
    if (message.type === "you") this.you = message;
    if (message.type === "pictures") this.pictures.add(message.pictures);
    if (message.type === "play") this.play = message;
    if (message.type === "table") {
      if (this.keys.invitation) this.changeKeys({ invitation: undefined });
      if (message.number !== this.table?.number) {
        this.play = null;
        this.pictures = new Pictures();
      }
      this.table = { ...message, players: tellApart(message.players) };
    }
    this.notify(message);
  }

  /** @private @param {News} news */
  notify(news) {
    for (const listener of [...this.listeners]) if (this.listeners.has(listener)) listener(news);
  }
}
