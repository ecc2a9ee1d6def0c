// Everyday things that are made of nothing but metal.

import { INK } from "../../parts/figure.js";
import { alloy, GLEAM, part, SHEEN, shaded, sparkle, tilted, wire } from "./finishes.js";
import { line, oval } from "./marks.js";

const STEEL = ["#6f7c8a", "#aeb9c4", "#e4eaef"];
const IRON = ["#434b58", "#7b8594", "#c2cad4"];
const ZINC = ["#627f86", "#9fb8bc", "#dcebec"];
const BRASS = ["#b07a0c", "#efbd2e", "#ffeb94"];
const COPPER = ["#9c4420", "#e5814c", "#ffcfae"];

export const METAL = {
  key: [
    alloy(BRASS),
    tilted(
      -40,
      part("M132 104H186V140H173V128H160V140H146V126H132Z", SHEEN),
      part("M70 89H194Q206 100 194 111H70Z", GLEAM),
      part(oval(40, 100, 41) + oval(38, 100, 19), GLEAM),
      part("M84 82H96V118H84Z", GLEAM),
    ),
    sparkle(38, 104),
  ],
  fork: [
    alloy(STEEL),
    tilted(
      40,
      part(
        "M70 2Q74-8 78 2L80 44H87L88-2Q92-12 96-2L97 44H103L104-2Q108-12 112-2L113 44H120L122 2Q126-8 130 2L132 52Q132 78 108 90L116 190Q116 208 100 208T84 190L92 90Q68 78 68 52Z",
        SHEEN,
      ),
    ),
    sparkle(108, 76),
  ],
  saucepan: [
    alloy(COPPER),
    part(`M124 94 178 66Q192 62 194 74Q194 82 186 85L126 112Z`, GLEAM),
    part("M10 82V140C10 174 134 174 134 140V82Z", SHEEN),
    shaded(oval(72, 80, 65, 23), SHEEN),
    line("M16 80C20 102 124 102 128 80", "#ffcfae", 3),
    line("M182 75h.1", INK, 6),
    sparkle(42, 122),
  ],
  bell: [
    alloy(BRASS),
    wire(oval(100, 28, 13), BRASS, 7),
    shaded(oval(100, 158, 74, 16), SHEEN),
    part(oval(100, 173, 15), SHEEN),
    part(
      "M100 38C46 38 56 96 42 126Q36 138 24 146L26 158Q100 140 174 158L176 146Q164 138 158 126C144 96 154 38 100 38Z",
      SHEEN,
    ),
    line("M42 126Q100 112 158 126", INK),
    sparkle(62, 66),
  ],
  scissors: [
    alloy(STEEL),
    ...["", "matrix(-1 0 0 1 200 0)"].map(
      (mirror) =>
        `<g transform="${mirror}">${wire("M96 106 78 136", STEEL, 11)}${wire(oval(62, 158, 25, 24), STEEL, 10)}${part("M148 10Q150 56 106 114L86 102Z", SHEEN)}</g>`,
    ),
    part(oval(100, 98, 6), "#e4eaef"),
    sparkle(140, 48),
  ],
  "watering-can": [
    alloy(ZINC),
    wire("M150 82C192 70 194 144 154 146", ZINC, 9),
    wire("M84 72C80 18 146 18 142 72", ZINC, 8),
    part("M72 156 31 84 43 76 74 122Z", SHEEN),
    `<g transform="translate(6)rotate(-36 28 74)">${part("M20 84 8 62H48L36 84Z", SHEEN)}${part(oval(28, 60, 21, 10), "#dcebec")}${line("M17 60h.1M25 57h.1M32 57h.1M39 60h.1M25 63h.1M32 63h.1", INK, 3)}</g>`,
    part("M74 72 66 164C66 184 160 184 160 164L152 72Z", SHEEN),
    shaded(oval(113, 72, 39, 12), SHEEN),
    line("M72 96Q113 114 154 96M68 150Q113 170 158 150", INK),
    sparkle(92, 128),
  ],
  trumpet: [
    alloy(BRASS),
    tilted(
      -26,
      wire("M60 92C24 92 24 136 60 136H112C142 136 142 104 112 104", BRASS, 9),
      part("M2 76Q14 76 18 84H112Q166 84 182 46V134Q166 96 112 96H18Q14 104 2 104Z", GLEAM),
      shaded(oval(183, 90, 11, 44), GLEAM),
      ...[60, 81, 102].map(
        (x) =>
          `${wire(`M${x} 70V56`, BRASS, 3)}${part(`M${x - 7} 70h14v56h-14Z`, SHEEN)}${part(oval(x, 54, 8, 4), "#ffeb94")}`,
      ),
    ),
    sparkle(128, 40),
  ],
  padlock: [
    alloy(IRON),
    wire("M64 92V58C64 8 136 8 136 58V92", STEEL, 17),
    part("M52 86H148Q162 86 162 100V170Q162 186 148 186H52Q38 186 38 170V100Q38 86 52 86Z", SHEEN),
    `<path d="M93 138A14 14 0 1 1 107 138L112 164H88Z" fill="${INK}" stroke="#e4eaef" stroke-width="2.5"/>`,
    sparkle(44, 94),
  ],
  screw: [
    alloy(STEEL),
    tilted(
      -38,
      part("M80 40H120V156L100 200 80 156Z", SHEEN),
      ...[74, 96, 118, 140].map((y) =>
        part(
          `M71 ${y + 12} 80 ${y + 2} 120 ${y - 8} 129 ${y - 4} 120 ${y + 4} 80 ${y + 14}Z`,
          SHEEN,
        ),
      ),
      line("M86 170 117 160M93 184 110 178", INK),
      part("M52 46Q54 14 93 10V28H107V10Q146 14 148 46Q100 58 52 46Z", SHEEN),
    ),
    sparkle(82, 30),
  ],
};
