// Everyday things in the shape of a cube.

import { INK } from "../../parts/figure.js";
import { cube } from "./geometry.js";
import { detail, flat, line, oval } from "./marks.js";

const PAINTS = { r: "#ee4b43", b: "#2f8fe0", y: "#ffd83d", g: "#58c15a", w: "#fff", o: "#ff9626" };

/** Returns a face of the puzzle. @param {(keyof typeof PAINTS)[]} squares Nine colours, row by row. */
const stickers = (...squares) =>
  squares
    .map(
      (paint, at) =>
        `<rect x="${3.5 + (at % 3) * 32}" y="${3.5 + Math.floor(at / 3) * 32}" width="29" height="29" rx="5" fill="${PAINTS[paint]}" stroke="none"/>`,
    )
    .join("");

/** Returns a face of the toy block. @param {string} letter @param {string} colour */
const lettered = (letter, colour) =>
  `${detail("M0 0H100V100H0Z", colour)}${detail("M12 12H88V88H12Z", "#fff6df")}${line(letter, colour, 11)}`;

/** @param {number[][]} all The x, y and radius of each hole in the cheese. */
const holes = (...all) =>
  all
    .map(
      ([x, y, r]) =>
        `${flat(oval(x, y, r), "#c98a10")}${flat(oval(x + r / 6, y + r / 6, r * 0.76), "#edb024")}`,
    )
    .join("");

const RIBBON = detail("M40 0H60V100H40Z", "#ffd83d");
const SPOTS = line("M18 20h.1M22 52h.1M16 82h.1M80 18h.1M84 50h.1M78 82h.1", "#fff", 11);
const FROST = `<rect x="9" y="9" width="82" height="82" rx="18" fill="#dff5ff" stroke="none"/>${line("M22 46 46 22M24 66 64 26", "#fff", 7)}${line("M74 70h.1M62 80h.1", "#8fd0f2", 7)}`;
const LAYERS = `${flat("M0 40H100V52H0ZM0 70H100V82H0Z", "#fff0d4")}${detail("M0 0H100V18Q92 32 82 20Q72 12 64 24Q54 36 44 22Q36 12 26 22Q12 34 0 18Z", "#ff9dbb")}`;
const FLOWERS = [
  [28, 30],
  [72, 44],
  [36, 74],
]
  .map(
    ([x, y]) =>
      `${line(`M${x} ${y - 8}h.1m7.6 5.500h.1m-3 9h.1m-9.4 0h.1m-3-9h.1`, "#fff", 10)}${line(`M${x} ${y}h.1`, "#ffd83d", 9)}`,
  )
  .join("");

export const CUBES = {
  die: cube({
    edge: 106,
    yaw: 56,
    fill: "#ee4b43",
    top: line("M50 50h.1", "#fff", 26),
    left: line("M25 25h.1M75 25h.1M50 50h.1M25 75h.1M75 75h.1", "#fff", 20),
    right: line("M25 25h.1M50 50h.1M75 75h.1", "#fff", 20),
  }),
  present: cube({
    edge: 110,
    yaw: 42,
    y: 106,
    fill: "#9a62e0",
    top: `${RIBBON}${detail("M0 40H100V60H0Z", "#ffd83d")}`,
    left: RIBBON + SPOTS,
    right: RIBBON + SPOTS,
    over: `${detail("M0 0C-14-48-52-44-44-16Q-36 2 0 0C14-48 52-44 44-16Q36 2 0 0Z", "#ffd83d")}${line("M-8-5-28-20M8-5 28-20", "#c98a10")}${detail(oval(0, -3, 10, 9), "#ffc21f")}`,
  }),
  puzzle: cube({
    edge: 114,
    yaw: 36,
    fill: "#44393f",
    top: stickers("y", "y", "b", "w", "y", "y", "y", "r", "y"),
    left: stickers("r", "r", "g", "r", "r", "w", "o", "r", "r"),
    right: stickers("b", "w", "b", "g", "b", "b", "b", "o", "g"),
  }),
  block: cube({
    edge: 108,
    yaw: 54,
    fill: "#fff6df",
    top: lettered("M66 34A22 22 0 1 0 66 66", "#2f8fe0"),
    left: lettered("M30 74 50 26 70 74M37 60H63", "#3ba648"),
    right: lettered("M36 49H52C74 49 74 74 52 74H36V26H50C69 26 69 49 50 49", "#ee4b43"),
  }),
  ice: cube({
    edge: 98,
    yaw: 40,
    y: 94,
    fill: "#a5dcf8",
    top: FROST,
    left: FROST,
    right: FROST,
    ground: `${detail("M34 134Q4 142 14 158Q24 168 48 168Q52 186 98 184Q136 186 146 170Q196 168 188 146Q182 134 160 134Z", "#a5dcf8")}${line("M66 170Q80 177 100 176M150 160 172 154", "#fff", 4)}`,
  }),
  box: cube({
    edge: 116,
    yaw: 58,
    fill: "#d9a566",
    top: `${flat("M38 0H62V100H38Z", "#f6dfb0")}<path d="M50 0V100"/>`,
    left: `${detail("M38 0H62V32l-6-5-6 5-6-5-6 5Z", "#f6dfb0")}${detail("M46 58H90V88H46Z", "#fff")}${line("M54 68H82M54 78H72", INK)}${line("M14 88V64m-6 7 6-7 6 7M31 88V64m-6 7 6-7 6 7", INK, 3.5)}`,
    right: `<rect x="30" y="24" width="40" height="13" rx="6.5" fill="#6b4526"/>`,
  }),
  tissues: cube({
    edge: 102,
    yaw: 34,
    y: 114,
    fill: "#35b8a6",
    top: detail(oval(50, 50, 30), "#1d6b62"),
    left: FLOWERS,
    right: FLOWERS,
    over: `${detail("M-20 4Q-24-20-42-38Q-20-38-8-60Q8-42 38-48Q22-22 20 4Q0 12-20 4Z", "#fff")}${line("M-6 2Q-6-18-12-32M8 0Q10-16 16-28", "#b9c4cc")}`,
  }),
  cheese: cube({
    edge: 102,
    yaw: 50,
    fill: "#ffd84d",
    top: holes([32, 36, 15], [72, 68, 12], [74, 22, 7]),
    left: holes([28, 30, 15], [70, 62, 17], [24, 78, 9], [74, 20, 7]),
    right: holes([60, 30, 16], [30, 70, 13], [78, 80, 9]),
  }),
  cake: cube({
    edge: 108,
    yaw: 44,
    y: 106,
    fill: "#8a5436",
    top: `${flat("M0 0H100V100H0Z", "#ff9dbb")}${line("M14 60l6 8M50 86l9-2M84 50l2 9M78 80l6 5M60 14l8 4", "#fff", 4)}`,
    left: LAYERS,
    right: LAYERS,
    over: `${detail("M-22 2Q-28-10-14-12H14Q28-10 22 2Q0 14-22 2Z", "#fff")}${detail("M0-2C-26-16-20-40 0-37C20-40 26-16 0-2Z", "#e02f3c")}${detail("M0-46 4-39 14-41 8-33 0-31-8-33-14-41-4-39Z", "#58b647")}${line("M-8-24h.1M0-22h.1M8-24h.1M-4-14h.1M4-14h.1", "#ffe9a8", 3)}`,
  }),
};
