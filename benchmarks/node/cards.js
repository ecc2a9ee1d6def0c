// The game that boardgame.io and Colyseus run: flip one of 36 cards. An even card scores a point.

export const SEATS = 4;
export const CELLS = 36;
export const FACE_DOWN = 0;
export const FLIPS_A_TURN = 4; // A turn of Hide and Eeek! is about four actions.

export const isCell = (cell) => Number.isInteger(cell) && cell >= 0 && cell < CELLS;
export const anyCell = () => Math.floor(Math.random() * CELLS);
export const deal = () => Array.from({ length: CELLS }, () => 1 + Math.floor(Math.random() * 100));

export function flip(state, cards, seat, cell) {
  state.cells[cell] = state.cells[cell] === FACE_DOWN ? cards[cell] : FACE_DOWN;
  if (cards[cell] % 2 === 0) state.scores[seat] += 1;
  state.step += 1;
}
