// Play one table with four instances of boardgame.io's own client.

import { Client, LobbyClient } from "boardgame.io/dist/cjs/client.js";
import { SocketIO } from "boardgame.io/dist/cjs/multiplayer.js";
import { game } from "../boardgameio-game.js";
import { anyCell, SEATS } from "../cards.js";
import { Pace, tally } from "../tally.js";

// Connect by WebSocket from the start, so that the server spends nothing on long polling.
const socketOpts = { forceNew: true, transports: ["websocket"] };

export async function openTable(server) {
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch(game.name, { numPlayers: SEATS });
  const pace = new Pace();
  const clients = [];
  const move = (seat) => pace.next(() => clients[seat].moves.flip(anyCell()));

  for (let seat = 0; seat < SEATS; seat++) {
    const playerID = String(seat);
    const joined = await lobby.joinMatch(game.name, matchID, { playerID, playerName: playerID });
    const multiplayer = SocketIO({ server, socketOpts });
    const credentials = joined.playerCredentials;
    const client = Client({ game, multiplayer, matchID, playerID, credentials, debug: false });
    clients.push(client);
    await new Promise((synced) => {
      client.subscribe((state) => {
        if (!state) return;
        synced();
        if (pace.saw(seat, state.G.step)) move(Number(state.ctx.currentPlayer));
      });
      client.start();
    });
    client.transport.socket.on("disconnect", () => tally.dropped++);
  }
  return { start: () => move(0) };
}
