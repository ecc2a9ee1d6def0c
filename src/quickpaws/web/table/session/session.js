// One device's connection to a table, and the latest of what the table has said.

import { Pictures } from "../../board/pictures.js";
import { Socket } from "../../core/socket.js";
import { newToken } from "../../core/storage.js";
import { tellApart } from "../../ui/namesakes.js";
import { Seating } from "./seating.js";

/**
 * @import {Play, Sit, TableMessage, TableRequest, TableView} from "../../generated/protocol.js"
 * @typedef {{tokens: string[], host?: string, invitation?: string}} Keys
 *   An `invitation` is the secret of a personal link, until the table has answered it.
 * @typedef {TableMessage | {type: "socket"}} News
 */

const MOST_TOKENS = 32;

/**
 * The seat goes to a new token that only this device knows, so that the link works once.
 * @param {Keys} keys @param {string} invitation @returns {Keys}
 */
export const withInvitation = ({ tokens }, invitation) => ({
  tokens: [newToken(), ...tokens.slice(2 - MOST_TOKENS)],
  invitation,
});

/** @param {Keys} keys */
const greeting = ({ tokens, host, invitation }) =>
  invitation ? { tokens: [...tokens, invitation], host, invited: true } : { tokens, host };

export class Session {
  /**
   * @param {string} code @param {Keys} keys @param {AbortSignal} signal
   * @param {(keys: Keys) => void} [onKeys] Told of every change, before it is used.
   */
  constructor(code, keys, signal, onKeys) {
    this.code = code;
    this.keys = keys;
    this.signal = signal;
    this.onKeys = onKeys;
    /** Set before any screen is made. */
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
      hello: () => greeting(this.keys),
      onMessage: (message) => this.receive(message),
      onState: () => this.tell({ type: "socket" }),
      signal,
    });
  }

  /** Those who will play the next game. */
  get seated() {
    return this.table.players.filter((player) => !player.gone);
  }

  /** Those in the present game, by seat. */
  get playing() {
    const players = this.table.players.filter((player) => player.seat !== null);
    return players.sort((one, other) => Number(one.seat) - Number(other.seat));
  }

  /** Tells the present game from every other, at any table. */
  get gameId() {
    return `${this.code} ${this.table.number}`;
  }

  get hosting() {
    return this.you.host && !this.table.in_class;
  }

  /** Whether this device may pause, resume and ask for another game. */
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
    this.send({ type: "arrange", ...rest, ...merged });
  }

  /** @param {Omit<Sit, "type" | "token">} [wish] */
  sit(wish, another = this.you.players.length > 0) {
    // A device with no seat offers its old token: a double tap then takes one seat, and someone
    // who was removed stays so.
    const token = (!another && this.keys.tokens[0]) || newToken();
    const tokens = [...new Set([...this.keys.tokens, token])].slice(-MOST_TOKENS);
    this.changeKeys({ tokens });
    this.send({ type: "sit", token, ...wish });
  }

  /** @param {(news: News) => void} listener @param {AbortSignal} signal */
  listen(listener, signal) {
    this.listeners.add(listener);
    signal.addEventListener("abort", () => this.listeners.delete(listener));
  }

  /** Draw now, and again whenever the table's set-up changes. @param {() => void} draw @param {AbortSignal} signal */
  watch(draw, signal) {
    // A refusal too, to undo a change that a control showed before the server agreed.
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
    this.tell(message);
  }

  /** @private @param {News} news */
  tell(news) {
    for (const listener of [...this.listeners]) if (this.listeners.has(listener)) listener(news);
  }
}
