// Simulate four players at a table of Hide and Eeek!, each with their own WebSocket.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import WebSocket from "ws";
import { SEATS } from "../cards.js";
import { Pace, tally } from "../tally.js";

const NOTICES = 0.5; // The chance that each player spots a mouse.

export async function openTable(url, index) {
  // Vary the cards needed to win from 2 to the default 10, so that games end even in a short run.
  const body = JSON.stringify({ game: "eeek", options: { target: 2 + (index % 9) } });
  const response = await fetch(`${url}/api/tables`, { method: "POST", body });
  if (!response.ok) throw new Error(await response.text());
  const { code, host_token } = await response.json();
  const table = new Table(code);
  for (let seat = 0; seat < SEATS; seat++) {
    await table.sit(`${url}/api/tables/${code}/socket`, seat, seat ? undefined : host_token);
  }
  return { start: () => table.send(0, { type: "start" }), seen: table.seen };
}

class Table {
  #sockets = [];
  #pace = new Pace();
  #mice = new Set();
  #offset = 0;
  #earlier = 0; // The number of actions in this table's earlier games.

  constructor(code) {
    // The highest action count of each game, and the latest view, that any connection has received.
    this.seen = { code, steps: [], view: null };
  }

  async sit(address, seat, host) {
    const socket = new WebSocket(address);
    this.#sockets.push(socket);
    await once(socket, "open");
    socket.on("error", () => {}).on("close", () => tally.dropped++);
    this.send(seat, { type: "hello", protocol: 1, host });
    this.send(seat, { type: "sit", token: randomUUID() });
    await new Promise((seated) => {
      socket.on("message", (data) => {
        const message = JSON.parse(data);
        if (message.type === "you" && message.players.length) seated();
        else this.#onMessage(seat, message);
      });
    });
  }

  send(seat, message) {
    this.#sockets[seat].send(JSON.stringify(message));
  }

  #onMessage(seat, message) {
    switch (message.type) {
      case "ping":
        tally.pings++;
        this.#offset = message.offset ?? this.#offset;
        return this.send(seat, { type: "pong", id: message.id, at: performance.now() });
      case "pictures":
        tally.pictures += message.pictures.length;
        for (const { card, things } of message.pictures) {
          if (things.includes("mouse")) this.#mice.add(card);
          else this.#mice.delete(card);
        }
        return;
      case "play":
        return this.#onPlay(seat, message);
      case "refused":
        if (message.cause !== "stale") throw new Error(`refused: ${message.reason}`);
    }
  }

  #onPlay(seat, play) {
    const { steps } = this.seen;
    const game = play.number - 1;
    if (game === steps.length) this.#earlier += steps.at(-1) ?? 0;
    if (play.step > (steps[game] ?? 0)) {
      steps[game] = play.step;
      this.seen.view = play.view;
    }
    if (game === steps.length - 1 && this.#pace.saw(seat, this.#earlier + play.step)) {
      this.#act(play);
    }
  }

  #act({ number, step, view, roller, moves, ready_at, race, claimers }) {
    if (view.winners.length) {
      tally.games++;
      this.#pace.next(() => this.send(0, { type: "again", number }));
    } else if (race) {
      if (!this.#mice.has(view.grid[view.look])) return;
      for (const seat of claimers) if (Math.random() < NOTICES) this.#grab(seat, step, race);
    } else if (roller !== null) {
      const roll = () => this.send(roller, { type: "throw", step, seat: roller });
      this.#pace.next(roll, ready_at + this.#offset);
    } else {
      const index = Math.floor(Math.random() * moves.length);
      const { seat } = moves[index];
      this.#pace.next(() => this.send(seat, { type: "move", step, seat, index }));
    }
  }

  #grab(seat, step, race) {
    const ms = Math.round((race.ends_at - race.show_at) * (0.2 + 0.6 * Math.random()));
    const wait = race.show_at + this.#offset + ms - performance.now();
    const press = () => this.send(seat, { type: "press", step, seat, race: race.id, ms });
    setTimeout(press, Math.max(wait, 0));
  }
}
