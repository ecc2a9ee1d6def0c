// Where things go on a game's screen. It is worked out from the screen's size alone, and never from
// what was last drawn, so a layout cannot undo the reason for choosing it.

/**
 * @typedef {"bottom" | "top" | "left" | "right"} Edge
 * @typedef {{width: number, height: number, rem: number}} Screen In pixels.
 * @typedef {object} Station One player's part of the screen.
 * @property {Edge} edge Where the player sits.
 * @property {number} x The station's middle.
 * @property {number} y
 * @property {number} width As its player sees it.
 * @property {number} height
 */

/** The degrees by which to turn something, to face whoever sits at each edge. */
export const TURNS = { bottom: 0, left: 90, top: 180, right: -90 };

const USUAL_REM = 16;
const ROOM_FOR_FOUR_EDGES = 560;
const SMALLEST_TABLET = 520;
const SMALLEST_TILE = 44;
const MOST_BOARDS = 4;
/** In rems: the strip between the boards that holds the menu, and what lies above each one's tiles. */
const [BAND, HEADING] = [3.3, 6.6];

/** The game's own rem. Large text grows it only until the board would have to give way. @param {Screen} screen */
export const unitOf = ({ width, height, rem }) =>
  Math.min(rem, Math.max(USUAL_REM, Math.min(width, height) / 32, Math.max(width, height) / 48));

/** The two short edges, then the two long ones. @param {Screen} screen @returns {Edge[]} */
const edgesOf = ({ width, height }) =>
  width > height ? ["left", "right", "bottom", "top"] : ["bottom", "top", "left", "right"];

/** The short edges fill first, since a pad there takes least from the board. @param {Screen} screen @param {number} count */
export function planPads(screen, count) {
  const short = Math.min(screen.width, screen.height);
  const thick = Math.floor(
    Math.min((short < 42 * screen.rem ? 3.3 : 4.6) * screen.rem, short / 6.5),
  );
  const order = short >= ROOM_FOR_FOUR_EDGES ? [0, 1, 2, 3, 2, 3] : [0, 1];
  const edges = Array.from(
    { length: count },
    (_, pad) => edgesOf(screen)[order[pad % order.length]],
  );
  /** @param {Edge[]} pair */
  const taken = (pair) => thick * pair.filter((edge) => edges.includes(edge)).length;
  const inside = {
    width: screen.width - taken(["left", "right"]),
    height: screen.height - taken(["top", "bottom"]),
    rem: screen.rem,
  };
  return { edges, thick, inside };
}

/**
 * One board for the whole screen, with the seats, caption and dice above it or beside it.
 * @param {Screen} room What the pads leave.
 * @param {number} ratio The board's width over its height.
 * @param {boolean} actions Whether the game has a row of buttons to fit in too.
 */
export function planBoard({ width, height, rem }, ratio, actions) {
  const beside = width / height > ratio * 0.75 + 0.38 || (height < 27 * rem && width > height);
  const shape = beside ? "beside" : width > 50 * rem ? "broad" : "tall";
  const fullColumn = (actions ? 42 : 34) * rem;
  return {
    shape,
    small: Math.min(width, height) < 29 * rem || (beside && height < fullColumn),
    crowded: shape === "broad" && width < 56 * rem,
    // Beside the board, the seats have whatever height the column has left.
    seatsHeight: beside ? null : height * 0.17,
    seatsFont: beside ? 1.4 * rem : Math.max(0.9 * rem, Math.min(height / 44, 1.25 * rem)),
  };
}

/**
 * A board each, in clockwise order, or null if there is no room for that.
 * @param {Screen} screen @param {number} count
 * @param {boolean} upright The screen stands up, as a laptop's does, so everyone sits in front of it.
 */
export function planStations(screen, count, upright) {
  const { width, height } = screen;
  const [long, short] = [Math.max(width, height), Math.min(width, height)];
  // Each board is the size of a phone, and so is its text.
  const rem = Math.min(screen.rem, Math.max(USUAL_REM, short / 46));
  if (count < 2 || count > MOST_BOARDS || short < SMALLEST_TABLET) return null;
  const wide = width > height;
  const band = BAND * screen.rem;
  // With three, the one at the end gets a board as deep as the others'.
  const first = count === 3 && !upright ? Math.min(short, long - band) / 2 : (long - band) / 2;
  const second = long - band - first;
  const [near, far, ...flanks] = edgesOf(screen);

  /** `from` and `length` run along the screen's long side, `across` and `breadth` along its short one. @returns {Station} */
  function station(/** @type {Edge} */ seat, from = 0, length = 0, across = 0.5, breadth = short) {
    const [along, edge] = [from + length / 2, upright ? "bottom" : seat];
    const [x, y] = wide ? [along, short * (1 - across)] : [short * across, long - along];
    const sideways = (edge === "left" || edge === "right") === wide;
    return { edge, x, y, width: sideways ? breadth : length, height: sideways ? length : breadth };
  }
  /** @param {number} from @param {number} length */
  const pair = (from, length) =>
    flanks.map((edge, index) => station(edge, from, length, 0.25 + index / 2, short / 2));

  // Facing the front, the third board is no larger than the others, or its tiles would be twice theirs.
  const alone = station(near, 0, first, 0.5, upright && count === 3 ? short / 2 : short);
  const nearHalf = count === 4 ? pair(0, first) : [alone];
  const farHalf = count > 2 ? pair(first + band, second) : [station(far, first + band, second)];
  const stations = wide ? [...nearHalf, ...farHalf.reverse()] : [...nearHalf.reverse(), ...farHalf];
  const roomy = stations.every(
    (one) =>
      one.width >= Math.max(7 * SMALLEST_TILE, 19 * rem) &&
      one.height >= HEADING * rem + 4 * SMALLEST_TILE,
  );
  const bandAt = wide ? first + band / 2 : long - first - band / 2;
  return roomy ? { stations, bandAt, wide, rem } : null;
}

/** The sizes within one player's station. @param {Station} station @param {number} rem */
export const planStation = ({ width, height }, rem) => ({
  die: Math.floor(Math.max(SMALLEST_TILE, Math.min(height * 0.16, width * 0.105))),
  seatsHeight: height * 0.135,
  seatsFont: 1.1 * rem,
});
