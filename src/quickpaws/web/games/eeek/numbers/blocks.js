// Draws a number as base-ten blocks: rods of ten and single cubes, each grouped in fives.

import { block } from "../../../decks/parts/blocks.js";
import { drawing } from "../../../decks/parts/figure.js";

const ROOM = 190;
// The spacing between blocks, in units of one cube's width.
const [GAP, AFTER_FIVE, BEFORE_CUBES, LOOSE] = [0.3, 0.4, 0.5, 1.55];

/** @param {number} number */
export function asBlocks(number) {
  const [rods, cubes] = [Math.floor(number / 10), number % 10];
  const rodAt = (/** @type {number} */ rod) => rod * (1 + GAP) + (rod >= 5 ? AFTER_FIVE : 0);
  const cubesAt = rods ? rodAt(rods - 1) + 1 + GAP + BEFORE_CUBES : 0;
  const width = cubes ? cubesAt + (cubes > 5 ? LOOSE : 0) + 1 : rodAt(rods - 1) + 1;
  const height = rods ? 10 : Math.min(cubes - 1, 4) * LOOSE + 1;
  const scale = Math.min(ROOM / width, ROOM / height, 30);

  const parts = [
    ...Array.from({ length: rods }, (_, rod) => block("ten", rodAt(rod), 0)),
    ...Array.from({ length: cubes }, (_, cube) => {
      const [x, y] = [cubesAt + Math.floor(cube / 5) * LOOSE, height - 1 - (cube % 5) * LOOSE];
      return block("one", x, y);
    }),
  ];
  const [left, top] = [100 - (width * scale) / 2, 100 - (height * scale) / 2];
  return drawing(
    `<g transform="translate(${left} ${top})scale(${scale})" stroke-width=".15">${parts.join("")}</g>`,
  );
}
