// boardgame.io's server and clients share one definition of the game.

import { INVALID_MOVE, PlayerView } from "boardgame.io/dist/cjs/core.js";
import { CELLS, deal, FACE_DOWN, FLIPS_A_TURN, flip, isCell, SEATS } from "./cards.js";

export const game = {
  name: "cards",
  setup: () => ({
    secret: deal(),
    cells: Array(CELLS).fill(FACE_DOWN),
    scores: Array(SEATS).fill(0),
    step: 0,
  }),
  moves: {
    flip: {
      client: false,
      move: ({ G, playerID }, cell) =>
        isCell(cell) ? flip(G, G.secret, Number(playerID), cell) : INVALID_MOVE,
    },
  },
  turn: { maxMoves: FLIPS_A_TURN },
  playerView: PlayerView.STRIP_SECRETS,
  disableUndo: true, // Revealing a card cannot be undone, so the server needs no undo stack.
};
