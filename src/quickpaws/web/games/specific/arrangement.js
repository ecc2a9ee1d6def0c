// Gives each board on a shared screen a different order of tiles, so that players cannot find the
// answer by watching where a neighbour reaches.

// Each board steps through the dealt tiles by `stride`, beginning at index `start`. With 27 tiles,
// these values never put a tile in the same position on two boards.
const WALKS = [
  { stride: 1, start: 0 },
  { stride: 10, start: 3 },
  { stride: 13, start: 7 },
  { stride: 7, start: 11 },
];

/** @param {string[]} layout The tiles in dealt order. @param {number} board */
export function arranged(layout, board) {
  const { stride, start } = WALKS[board];
  return layout.map((_, place) => layout[(start + place * stride) % layout.length]);
}
