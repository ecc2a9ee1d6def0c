// Everyday things that are made of nothing but wood.

import { INK } from "../../parts/figure.js";
import { ACROSS, part, shaded, tilted, timber, UPRIGHT } from "./finishes.js";
import { flat, line, oval } from "./marks.js";

const PINE = timber("#f3d39a", "#bf8a45");
const BEECH = timber("#e6b070", "#a66a2e");
const OAK = timber("#cf9150", "#86511f");
const CHERRY = timber("#cf7d4e", "#803c1c");
const WALNUT = timber("#a06c45", "#55331a");

/** @param {number} x @param {number} y @param {number} width @param {number} height */
const board = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}Z`;

export const WOOD = {
  chair: [
    CHERRY,
    shaded(board(52, 112, 14, 58) + board(116, 112, 14, 58), UPRIGHT),
    part(board(52, 30, 15, 80) + board(115, 30, 15, 80), UPRIGHT),
    part("M46 20Q91 6 136 20V48Q91 38 46 48Z", ACROSS),
    part(board(67, 62, 48, 20), ACROSS),
    part(board(70, 134, 16, 54) + board(138, 134, 16, 54), UPRIGHT),
    shaded("M48 102 66 128V142L48 116Z", ACROSS),
    part("M48 102H132L160 128H66Z", ACROSS),
    part(board(66, 128, 94, 14), ACROSS),
  ],
  table: [
    OAK,
    shaded(board(48, 96, 14, 54) + board(138, 96, 14, 54), UPRIGHT),
    shaded(board(30, 96, 140, 18), ACROSS),
    part("M20 96H40L37 172H23ZM160 96H180L177 172H163Z", UPRIGHT),
    part("M38 42H162L192 84H8Z", ACROSS),
    part(board(8, 84, 184, 14), ACROSS),
  ],
  spoon: [
    BEECH,
    tilted(
      42,
      part(
        "M100-14C146-14 144 62 109 82L113 206Q100 222 87 206L91 82C56 62 54-14 100-14Z",
        UPRIGHT,
      ),
      flat(oval(100, 31, 23, 34), "#6b2f0a38"),
      line("M78 40Q84 65 100 65T122 40", "#86511f"),
    ),
  ],
  fence: [
    PINE,
    shaded(board(8, 70, 184, 20) + board(8, 132, 184, 20), ACROSS),
    ...[17, 61, 105, 149].map((x) => part(`M${x} 178V48l17-24 17 24V178Z`, UPRIGHT)),
  ],
  ladder: [
    OAK,
    tilted(
      14,
      ...[28, 60, 92, 124, 156].map((y) => part(board(70, y, 60, 15), ACROSS)),
      part(board(54, 14, 19, 172) + board(127, 14, 19, 172), UPRIGHT),
    ),
  ],
  "rolling-pin": [
    PINE,
    tilted(
      -38,
      shaded("M42 93H30Q-8 80-8 100T30 107H42ZM158 93H170Q208 80 208 100T170 107H158Z", ACROSS),
      part("M48 72H152Q162 72 162 82V118Q162 128 152 128H48Q38 128 38 118V82Q38 72 48 72Z", ACROSS),
      flat("M40 114H160Q162 126 152 126H48Q38 126 40 114Z", "#6b2f0a24"),
    ),
  ],
  birdhouse: [
    BEECH,
    shaded(board(89, 150, 22, 40), UPRIGHT),
    part("M100 26 158 76 148 150H52L42 76Z", UPRIGHT),
    shaded("M100 10 180 76 168 91 100 35 32 91 20 76Z", ACROSS),
    part(board(40, 148, 120, 14), ACROSS),
    part(oval(100, 88, 20), "#4a2f20"),
    part(oval(100, 126, 6), "#f3d39a"),
  ],
  "rocking-horse": [
    PINE,
    shaded("M146 88Q182 78 184 126Q166 122 160 104L146 104Z", UPRIGHT),
    shaded("M72 118H90L80 170H65ZM116 118H134L138 170H123Z", UPRIGHT),
    shaded("M62 22Q104 22 102 84L78 84Z", ACROSS),
    part(
      "M48 28 52 10 64 25Q86 36 88 80Q110 88 134 80Q158 80 156 108L168 160 152 166 134 124Q104 132 76 124L52 166 36 160 54 106Q50 86 52 68L32 78Q12 76 16 58Z",
      ACROSS,
    ),
    shaded("M94 82Q110 87 128 81Q130 108 111 108T94 82Z", UPRIGHT),
    part("M8 150 18 140Q100 202 182 140L192 150Q100 222 8 150Z", ACROSS),
    line("M49 45h.1", INK, 9),
    line("M48 43h.1", "#fff", 3),
    line("M25 62h.1", INK, 4),
  ],
  boat: [
    WALNUT,
    part(board(94, 10, 11, 130), UPRIGHT),
    ...["M105 18Q160 56 172 120H105Z", "M94 38 34 120H94Z"].map(
      (sail) => part(sail, UPRIGHT) + flat(sail, "#ffd9a04d") + line(sail, INK, 3.5),
    ),
    part("M10 132H190Q180 168 152 184H48Q20 168 10 132Z", ACROSS),
  ],
};
