// node servers/colyseus.js PORT. The server exits when stdin closes.

import { Room, Server } from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { CELLS, deal, FACE_DOWN, FLIPS_A_TURN, flip, isCell, SEATS } from "../cards.js";

const State = schema({ cells: ["uint8"], scores: ["uint16"], turn: "uint8", step: "uint32" });

class Cards extends Room {
  maxClients = SEATS;
  state = new State();
  cards = deal();
  seats = [];

  onCreate() {
    const { state } = this;
    state.cells.push(...Array(CELLS).fill(FACE_DOWN));
    state.scores.push(...Array(SEATS).fill(0));
    state.turn = state.step = 0;
    this.onMessage("flip", (client, cell) => {
      if (client.sessionId !== this.seats[state.turn] || !isCell(cell)) return;
      flip(state, this.cards, state.turn, cell);
      if (state.step % FLIPS_A_TURN === 0) state.turn = (state.turn + 1) % SEATS;
    });
  }

  onJoin(client) {
    this.seats.push(client.sessionId);
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("cards", Cards);
await server.listen(Number(process.argv[2]), "127.0.0.1");
process.stdin.on("end", process.exit).resume();
console.log("ready");
