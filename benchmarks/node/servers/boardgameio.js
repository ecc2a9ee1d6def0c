// node servers/boardgameio.js PORT. The server exits when stdin closes.

import { Origins, Server } from "boardgame.io/dist/cjs/server.js";
import { game } from "../boardgameio-game.js";

const server = Server({ games: [game], origins: [Origins.LOCALHOST] });
// boardgame.io has no host option, but passes `port` unchanged to Node's `listen`.
await server.run({ port: { host: "127.0.0.1", port: Number(process.argv[2]) } });
process.stdin.on("end", process.exit).resume();
console.log("ready");
