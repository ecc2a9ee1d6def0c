// Boards on one screen lay the same tiles out differently, so that copying a hand does not help.

// A board takes every so-manyth tile of the deal, from a starting place of its own. With 27 tiles,
// these put no tile in the same place on two boards.
const WALKS = [
  { stride: 1, start: 0 },
  { stride: 10, start: 3 },
  { stride: 13, start: 7 },
  { stride: 7, start: 11 },
];

/** @param {string[]} layout As it was dealt. @param {number} board */
export function arranged(layout, board) {
  const { stride, start } = WALKS[board];
  return layout.map((_, place) => layout[(start + place * stride) % layout.length]);
}
