// node servers/boardgameio.js PORT. It stops when its input closes.

import { Origins, Server } from "boardgame.io/dist/cjs/server.js";
import { game } from "../boardgameio-game.js";

const server = Server({ games: [game], origins: [Origins.LOCALHOST] });
// It has no setting for the address, but hands `port` to Node's `listen` as it is.
await server.run({ port: { host: "127.0.0.1", port: Number(process.argv[2]) } });
process.stdin.on("end", process.exit).resume();
console.log("ready");
