// Several players round one screen: who sits where, and what each one's own board is shown.

import { load, save } from "../../core/storage.js";
import { planStations } from "./layout.js";

/** @import {Frame} from "../../board/game.js" */

/** A board each, if this is a touch screen with room for them. @param {import("./layout.js").Screen} screen @param {number} count */
export function planBoardEach(screen, count) {
  if (!matchMedia("(any-pointer: coarse)").matches) return null;
  const laptop = matchMedia("(pointer: fine)").matches;
  return planStations(screen, count, laptop);
}

/**
 * Give each of this device's players a place round the screen, and keep it for the whole game.
 * @param {string} [game] Names the game, so that the places outlast a reload.
 * @returns {(frame: Pick<Frame, "mine" | "players">) => Frame["sitters"]}
 */
export function createSitters(game) {
  const stored = load("sitters", { game: "", ids: /** @type {number[]} */ ([]) });
  let ids = stored.game === game && Array.isArray(stored.ids) ? stored.ids : [];

  return ({ mine, players }) => {
    const here = mine.map((seat) => players[seat].id);
    // By id, which is the order in which they sat down, and is the same in the next game.
    for (const id of here.filter((id) => !ids.includes(id)).sort((one, other) => one - other)) {
      const empty = ids.findIndex((old) => !here.includes(old));
      ids = empty < 0 ? [...ids, id] : ids.map((old, place) => (place === empty ? id : old));
      if (game && ids.length > 1) save("sitters", { game, ids });
    }
    return here.length ? ids.map((id) => mine[here.indexOf(id)] ?? null) : [];
  };
}

/** The frame for a board that only these seats play on. @param {Frame} frame @param {number[]} mine @returns {Frame} */
export function seenBy(frame, mine) {
  const { picking, inClass, race, pressed, senders } = frame;
  // In a class the others are still answering, and someone naming a player would be a hint.
  const hint = inClass && race && picking && !mine.includes(picking.seat);
  return {
    ...frame,
    mine,
    picking: hint ? null : picking,
    pressed: new Map([...pressed].filter(([seat]) => mine.includes(seat))),
    sent: senders ? mine.some((seat) => senders.has(seat)) : frame.sent,
  };
}
