// The shapes deck, for age 4 and up. Each colour has its own pattern, so colour-blind players can
// tell the colours apart.

import { t } from "../../../core/i18n.js";
import { blankDie, drawing, figure, INK, placed } from "../../parts/figure.js";
import { builtIn } from "../built-in.js";
import { hand } from "./hand.js";
import { EYES, SMILE } from "./parts.js";

const DICE = {
  shape: ["circle", "square", "triangle"],
  colour: ["red", "blue", "yellow"],
  count: ["1", "2", "3"],
};

// Each shape's outline is centred on (0, 0) and about 100 units wide. `face` is the vertical offset
// of its eyes and mouth.
const SHAPES = [
  { outline: "M-50 0a50 50 0 1 0 100 0a50 50 0 1 0-100 0Z", face: 0 },
  { outline: "M-45-45H45V45H-45Z", face: 0 },
  { outline: "M0-52 56 45H-56Z", face: 14 },
];
const SPLASH =
  "M-6-36C2-58 24-52 22-32C46-42 60-22 40-8C60 2 54 26 32 22C38 48 12 58 4 36C-8 56-34 48-28 26C-54 32-62 6-40-4C-58-20-42-42-24-30C-22-44-10-46-6-36Z";

const STRIPES = [-84, -56, -28, 0, 28, 56, 84].map((x) => `M${x + 60}-60l-120 120`).join("");
const DOTS = [-2, -1, 0, 1, 2]
  .flatMap((row) => [-2, -1, 0, 1, 2].map((at) => `M${at * 27 + (row % 2) * 13.5} ${row * 21}h.1`))
  .join("");
const PAINTS = [
  { fill: "#ee4b43", pattern: "" },
  { fill: "#2f8fe0", pattern: `<path d="${STRIPES}" stroke="#c9e8ff" stroke-width="8"/>` },
  { fill: "#ffd83d", pattern: `<path d="${DOTS}" stroke="#b87a00" stroke-width="9"/>` },
];

// The x, y, scale and rotation of each shape, on tiles with one, two and three shapes. Squares
// ignore the rotation.
const LAYOUTS = [
  [[100, 100, 1.56, 0]],
  [
    [56, 58, 0.88, -4],
    [144, 144, 0.88, 4],
  ],
  [
    [100, 52, 0.8, 0],
    [51, 146, 0.8, -3],
    [149, 146, 0.8, 3],
  ],
];
const MOUTHS = [
  SMILE,
  `<path d="M-10 8H10Q9 21 0 21T-10 8Z" fill="#7d2a30" stroke-width="3.5"/>`,
  `<path d="M-8 11Q3 18 11 8" stroke-width="4"/>`,
];

/**
 * @param {string} outline @param {number} colour
 * @param {string} id An id for the clip path, unique within the drawing.
 */
function painted(outline, colour, id) {
  const { fill, pattern } = PAINTS[colour];
  const shade = `<path d="M-70-70H70V70H-70Z${outline}" transform="translate(-5-7)" fill="${INK}" fill-opacity=".14" fill-rule="evenodd" stroke="none"/>`;
  return `<clipPath id="${id}"><path d="${outline}"/></clipPath><g clip-path="url(#${id})"><path d="${outline}" fill="${fill}" stroke="none"/>${pattern}${shade}</g><path d="${outline}"/>`;
}

/**
 * @param {number} shape @param {number} colour
 * @param {number} which The index of this shape among the shapes on the tile.
 */
function character(shape, colour, which) {
  const { outline, face } = SHAPES[shape];
  // A plain patch behind the eyes and mouth hides the stripes or dots there.
  const plain = `<ellipse cy="3" rx="24" ry="21" fill="${colour === 1 ? "#5aaef0" : PAINTS[colour].fill}" stroke="none"/>`;
  const features = `${plain}${EYES}${MOUTHS[(shape + colour + which) % 3]}`;
  return `${painted(outline, colour, `c${which}`)}<g transform="translate(0 ${face})">${features}</g>`;
}

/** @param {number} shape */
const plainShape = (shape) => `<path d="${SHAPES[shape].outline}" fill="#efe9e4"/>`;

/** @type {((at: number) => HTMLElement)[]} */
const FACES = [
  (shape) => figure(drawing(placed(100, 100, 1.6, `<g stroke-width="6">${plainShape(shape)}</g>`))),
  (colour) =>
    figure(
      drawing(placed(100, 100, 1.75, `<g stroke-width="4">${painted(SPLASH, colour, "c")}</g>`)),
    ),
  (at) =>
    figure(drawing(placed(70, 100, 1.12, `<g stroke-width="4.5">${hand(at + 1)}</g>`)), [
      { text: `${at + 1}`, x: 166, y: 132, size: 100 },
    ]),
];

const TRIO = [
  [100, 56],
  [62, 120],
  [138, 120],
];
const BLANKS = [
  TRIO.map(([x, y], at) => placed(x, y, 0.55, plainShape((at + 2) % 3))).join(""),
  TRIO.map(([x, y], at) => placed(x, y, 0.66, painted(SPLASH, at, `c${at}`))).join(""),
  placed(100, 90, 0.8, hand(3)),
];

/** @param {number[]} tile */
const name = ([shape, colour, at]) =>
  t(`shapes.tile.${DICE.shape[shape]}.${at + 1}`, {
    colour: t(`shapes.tile.${DICE.colour[colour]}`, { count: at + 1 }),
  });

export const deck = builtIn({
  id: "shapes",
  dice: DICE,
  name,
  riddle: ([shape, colour, count]) =>
    shape === null || colour === null || count === null
      ? ""
      : t("shapes.riddle", { tile: name([shape, colour, count]) }),
  note: ([shape]) => t(`shapes.note.${DICE.shape[shape]}`),
  dieArt: (die) => figure(blankDie(die, BLANKS[die])),
  faceArt: (die, at) => FACES[die](at),
  tileArt([shape, colour, count]) {
    const all = LAYOUTS[count].map(([x, y, scale, turn], which) =>
      placed(x, y, scale, character(shape, colour, which), shape === 1 ? 0 : turn),
    );
    return figure(drawing(all.join("")));
  },
});
