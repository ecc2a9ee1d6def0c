// Calculates the layout of a game's screen. The layout depends on the screen's size and never on
// measurements of what was last drawn, so it cannot flip back and forth between two layouts.

/**
 * @typedef {"bottom" | "top" | "left" | "right"} Edge
 * @typedef {{width: number, height: number, rem: number}} Screen The screen's size and font size,
 *   in pixels.
 * @typedef {object} Station One player's part of the screen.
 * @property {Edge} edge The edge of the screen at which the player sits.
 * @property {number} x The horizontal position of the station's centre.
 * @property {number} y
 * @property {number} width The station's width as its player sees it, before rotation.
 * @property {number} height
 */

/** The rotation, in degrees, that makes an element face the player at each edge of the screen. */
export const TURNS = { bottom: 0, left: 90, top: 180, right: -90 };

const USUAL_REM = 16;
const ROOM_FOR_FOUR_EDGES = 560;
const SMALLEST_TABLET = 520;
const SMALLEST_TILE = 44;
const MOST_BOARDS = 4;
/**
 * Sizes in rems, for when each player has a board. `BAND` is the strip between the boards that
 * contains the menu. `HEADING` is the area above each board's tiles.
 */
const [BAND, HEADING] = [3.3, 6.6];

/**
 * Return the size in pixels that the game uses as its rem. This follows the browser's font size,
 * but is capped so that large text does not squeeze the board.
 * @param {Screen} screen
 */
export const unitOf = ({ width, height, rem }) =>
  Math.min(rem, Math.max(USUAL_REM, Math.min(width, height) / 32, Math.max(width, height) / 48));

/**
 * Return the screen's two short edges, then its two long edges.
 * @param {Screen} screen
 * @returns {Edge[]}
 */
const edgesOf = ({ width, height }) =>
  width > height ? ["left", "right", "bottom", "top"] : ["bottom", "top", "left", "right"];

/**
 * Return the edge for each player's pad, the pads' thickness, and the space left for the board. The
 * short edges are used first, because a pad there takes the least space from the board.
 * @param {Screen} screen
 * @param {number} count
 */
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
 * Plan the layout of a single board, with the seats, caption and dice above it or beside it.
 * @param {Screen} room The part of the screen that the players' pads leave free.
 * @param {number} ratio The board's width over its height.
 * @param {boolean} actions Whether the game has a row of buttons to fit in too.
 */
export function planBoard({ width, height, rem }, ratio, actions) {
  const beside = width / height > ratio * 0.75 + 0.38 || (height < 27 * rem && width > height);
  // Between a caption and a row of buttons, a short screen has spare width for the seats.
  const flanked = !beside && actions && height < width + 13 * rem;
  const shape = beside ? "beside" : flanked ? "flanked" : width > 50 * rem ? "broad" : "tall";
  const fullColumn = (actions ? 42 : 34) * rem;
  return {
    shape,
    small: Math.min(width, height) < 29 * rem || (beside && height < fullColumn),
    longColumn: beside && height >= 35 * rem,
    crowded: shape === "broad" && width < 56 * rem,
    // Null means no fixed height: beside the board, the seats fill the rest of their column.
    seatsHeight: beside || flanked ? null : height * 0.17,
    seatsFont:
      beside || flanked ? 1.4 * rem : Math.max(0.9 * rem, Math.min(height / 44, 1.25 * rem)),
  };
}

/**
 * Plan a separate board for each player, in clockwise order. Return null if they do not fit.
 * @param {Screen} screen
 * @param {number} count
 * @param {boolean} upright True for a vertical screen, such as a laptop's, where every board faces
 *   the front.
 */
export function planStations(screen, count, upright) {
  const { width, height } = screen;
  const [long, short] = [Math.max(width, height), Math.min(width, height)];
  // Each player's board is about the size of a phone, so its font size is capped to suit a phone.
  const rem = Math.min(screen.rem, Math.max(USUAL_REM, short / 46));
  if (count < 2 || count > MOST_BOARDS || short < SMALLEST_TABLET) return null;
  const wide = width > height;
  const band = BAND * screen.rem;
  // With three players, the board alone at one end gets the same depth as the other two boards.
  const first = count === 3 && !upright ? Math.min(short, long - band) / 2 : (long - band) / 2;
  const second = long - band - first;
  const [near, far, ...flanks] = edgesOf(screen);

  /**
   * Return the position and size of one player's area. `from` and `length` are measured along the
   * screen's long side, and `across` and `breadth` along its short side.
   * @returns {Station}
   */
  function station(/** @type {Edge} */ seat, from = 0, length = 0, across = 0.5, breadth = short) {
    const [along, edge] = [from + length / 2, upright ? "bottom" : seat];
    const [x, y] = wide ? [along, short * (1 - across)] : [short * across, long - along];
    const sideways = (edge === "left" || edge === "right") === wide;
    return { edge, x, y, width: sideways ? breadth : length, height: sideways ? length : breadth };
  }
  /** @param {number} from @param {number} length */
  const pair = (from, length) =>
    flanks.map((edge, index) => station(edge, from, length, 0.25 + index / 2, short / 2));

  // On an upright screen with three players, the lone board is limited to the size of the other
  // two. Otherwise its tiles would be twice as large as theirs.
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

/**
 * Return the sizes of the dice and the seats in one player's area of a shared screen.
 * @param {Station} station
 * @param {number} rem
 */
export const planStation = ({ width, height }, rem) => ({
  die: Math.floor(Math.max(SMALLEST_TILE, Math.min(height * 0.16, width * 0.105))),
  seatsHeight: height * 0.135,
  seatsFont: 1.1 * rem,
});
