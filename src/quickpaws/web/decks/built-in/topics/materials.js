// The materials deck, for age 5 and up. No thing has parts of two materials, and the die shows a
// bare sheet of each.

import {
  ACROSS,
  alloy,
  BACKDROP,
  glint,
  pane,
  part,
  SHEEN,
  shaded,
  sparkle,
  timber,
} from "./finishes.js";
import { GLASS } from "./glass.js";
import { line, oval } from "./marks.js";
import { METAL } from "./metal.js";
import { deckOfThings } from "./things.js";
import { WOOD } from "./wood.js";

const SHEET = "M30 34 160 18V166L30 182Z";
const EDGE = "M160 18 174 26V172L44 188 30 182 160 166Z";

const PLANKS = [
  timber("#dfa35c", "#86511f"),
  ...[24, 76, 128].map((y, at) => {
    const x = at % 2 ? 26 : 12;
    return shaded(`M${x} ${y + 40}h162v10h-162Z`, ACROSS) + part(`M${x} ${y}h162v40h-162Z`, ACROSS);
  }),
];
const PLATE = [
  alloy(["#6f7c8a", "#aeb9c4", "#e4eaef"]),
  part(EDGE, "#5d6977"),
  part(SHEET, SHEEN),
  part(oval(47, 50, 7) + oval(143, 38, 7) + oval(47, 162, 7) + oval(143, 150, 7), "#e4eaef"),
  sparkle(112, 78),
];
const PANE = [
  line("M12 62H188M12 102H188M12 142H188", "#b7b1c9", 16),
  pane(EDGE, "#4ab4e8", "e"),
  pane(SHEET, "#6cc4f0"),
  glint("M52 92 98 46M54 122 124 52M112 148 140 120"),
];

export const deck = deckOfThings(
  "materials",
  "material",
  {
    wood: { face: PLANKS.join(""), things: WOOD },
    metal: { face: PLATE.join(""), things: METAL },
    glass: { face: PANE.join(""), things: GLASS },
  },
  BACKDROP,
);
