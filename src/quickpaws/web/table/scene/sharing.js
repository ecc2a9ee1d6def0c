// Several players on one screen: assigns their positions, and filters the frame for each board.

import { load, save } from "../../core/storage.js";
import { planStations } from "./layout.js";

/** @import {Frame} from "../../board/game.js" */

/**
 * Plan a separate board for each player. Return null without a touch screen that is large enough.
 * @param {import("./layout.js").Screen} screen
 * @param {number} count
 */
export function planBoardEach(screen, count) {
  if (!matchMedia("(any-pointer: coarse)").matches) return null;
  const laptop = matchMedia("(pointer: fine)").matches;
  return planStations(screen, count, laptop);
}

/**
 * Return a function that lists this device's seats by their position round the screen. Each player
 * keeps one position for the whole game, unless nobody else is left at this screen.
 * @param {string} [game] The game's id, stored with the positions so they survive a reload.
 * @returns {(frame: Pick<Frame, "mine" | "players">) => Frame["seatsByPosition"]}
 */
export function createPositions(game) {
  const stored = load("sitters", { game: "", ids: /** @type {number[]} */ ([]) });
  let ids = stored.game === game && Array.isArray(stored.ids) ? stored.ids : [];

  return ({ mine, players }) => {
    const here = mine.map((seat) => players[seat].id);
    // Assign positions in order of player id. That is the order of joining, so the next game
    // matches.
    for (const id of here.filter((id) => !ids.includes(id)).sort((one, other) => one - other)) {
      const empty = ids.findIndex((old) => !here.includes(old));
      ids = empty < 0 ? [...ids, id] : ids.map((old, place) => (place === empty ? id : old));
      if (game && ids.length > 1) save("sitters", { game, ids });
    }
    return here.length > 1 ? ids.map((id) => mine[here.indexOf(id)] ?? null) : [...mine];
  };
}

/**
 * Return a copy of the frame for a board on which only the seats in `mine` play.
 * @param {Frame} frame
 * @param {number[]} mine
 * @returns {Frame}
 */
export function seenBy(frame, mine) {
  const { picking, inClass, race, pressed, senders } = frame;
  // In a class race, hide another pupil's pick. The rest are still answering, and seeing someone
  // choose a player's name would give the answer away.
  const hint = inClass && race && picking && !mine.includes(picking.seat);
  return {
    ...frame,
    mine,
    picking: hint ? null : picking,
    pressed: new Map([...pressed].filter(([seat]) => mine.includes(seat))),
    sent: senders ? mine.some((seat) => senders.has(seat)) : frame.sent,
  };
}
