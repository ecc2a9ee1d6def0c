// Where everything stands in the park. Each habitat is a band across the screen, with its spots in
// a zigzag, which opens into two rows on an upright screen and flattens on a wide one.

/**
 * @typedef {{x: number, y: number}} Point In px from the screen's top left.
 * @typedef {{left: number, top: number, width: number, height: number}} Box
 * @typedef {object} Layout
 * @property {Box} field The part of the screen that the bars leave free.
 * @property {number} size The diameter of every spot.
 * @property {Record<string, Point>} spots The middle of each spot.
 */

// The bands from the top, and their spots from the left. The first of a band is in its upper row.
export const BANDS = {
  sky: [
    ...["eagle", "flying-squirrel", "seagull", "butterfly", "mice"],
    ...["ladybird", "bat", "fly", "parrot", "flying-phalanger"],
  ],
  land: [
    ...["cow", "caterpillar", "human", "earthworm", "elephants"],
    ...["ant", "tiger", "snake", "wild-boar", "tarantula", "hunt"],
  ],
  water: [
    ...["crocodile", "crab", "goldfish", "shark", "manatee"],
    ...["cuttlefish", "krill", "sea-turtle", "beaver", "decks"],
  ],
};
const MOST_ACROSS = Math.max(...Object.values(BANDS).map(({ length }) => length));
// The greatest distance between a band's two rows, as a share of a spot's size.
const WIDEST_ZIGZAG = 1.5;

/**
 * Return the largest size at which a band's spots fit and no two overlap.
 * @param {number} width @param {number} height
 */
function largestSize(width, height) {
  let size = Math.floor(height);
  for (; size > 1; size--) {
    const step = (width - size) / (MOST_ACROSS - 1);
    if (2 * step >= size && Math.hypot(step, height - size) >= size) break;
  }
  return size;
}

/** @param {Box} field @returns {Layout} */
export function layOut(field) {
  const band = field.height / 3;
  const size = largestSize(field.width, band);
  const zigzag = Math.min(band - size, WIDEST_ZIGZAG * size);
  const spots = Object.values(BANDS).flatMap((names, row) =>
    names.map((name, index) => {
      const x = field.left + size / 2 + (index * (field.width - size)) / (names.length - 1);
      const y = field.top + (row + 0.5) * band + (index % 2 ? zigzag : -zigzag) / 2;
      return [name, { x, y }];
    }),
  );
  return { field, size, spots: Object.fromEntries(spots) };
}

/**
 * Return the nearest of `names` to a point, if a small hand could have meant it.
 * @param {Layout} layout @param {string[]} names @param {Point} point
 * @returns {string | undefined}
 */
export function nearest({ spots, size }, names, { x, y }) {
  const away = (/** @type {string} */ name) => Math.hypot(spots[name].x - x, spots[name].y - y);
  return names.filter((name) => away(name) < 0.8 * size).sort((a, b) => away(a) - away(b))[0];
}
