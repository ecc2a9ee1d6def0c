// Play one table with four instances of Colyseus's own client.

import { Client } from "colyseus.js";
import { anyCell, SEATS } from "../cards.js";
import { Pace, tally } from "../tally.js";

export async function openTable(url) {
  const client = new Client(url);
  const pace = new Pace();
  const rooms = [];
  const move = (seat) => pace.next(() => rooms[seat].send("flip", anyCell()));

  for (let seat = 0; seat < SEATS; seat++) {
    const room = await (seat ? client.joinById(rooms[0].roomId) : client.create("cards"));
    rooms.push(room);
    room.onStateChange((state) => pace.saw(seat, state.step) && move(state.turn));
    room.onLeave(() => tally.dropped++);
  }
  return { start: () => move(0) };
}
