// Everyday things that are made of nothing but glass. The far side of each shows. Those that are
// often made of china or metal also hold something, which can be seen through them.

import { INK } from "../../parts/figure.js";
import { farEdge, glint, pane, tilted } from "./finishes.js";
import { detail, line, oval } from "./marks.js";

const [CLEAR, GREEN] = ["#8fd0ee", "#3fae52"];

/**
 * Returns the opening at the top of a vessel.
 * @param {number} x @param {number} y @param {number} radius @param {number} depth
 */
const rim = (x, y, radius, depth) =>
  `<path d="${oval(x, y, radius, depth)}" fill="#fff" fill-opacity=".35" stroke-width="3"/>`;

/**
 * Returns a drink in the vessel whose pane has the default id.
 * @param {string} colour @param {number} x @param {number} y @param {number} radius Its surface.
 */
const drink = (colour, x, y, radius) =>
  `<g clip-path="url(#g)" fill="${colour}" fill-opacity=".75" stroke="none"><path d="M0 ${y}H${x - radius}a${radius} 9 0 0 1 ${2 * radius} 0H200V200H0Z"/><path d="${oval(x, y, radius, 9)}" fill="#fff" fill-opacity=".4" stroke="${colour}" stroke-width="2.5"/></g>`;

const FLOWER = [
  line("M88 172Q108 110 100 30", "#2f8f3a", 7),
  ...[0, 72, 144, 216, 288].map(
    (turn) => `<g transform="rotate(${turn} 100 28)">${detail(oval(100, 14, 10), "#f2709c")}</g>`,
  ),
  detail(oval(100, 28, 8), "#ffd83d"),
];
const FRUIT = [
  line("M100 56q0-12 8-18", INK, 5),
  detail(oval(100, 80, 28, 26), "#8fd460"),
  detail(oval(72, 118, 28, 26), "#ee4b43"),
  detail(oval(128, 118, 28, 26), "#ff9626"),
];

export const GLASS = {
  tumbler: [
    pane("M44 32A56 15 0 0 1 156 32L142 172A42 13 0 0 1 58 172Z", CLEAR),
    farEdge(oval(100, 158, 41, 12)),
    rim(100, 32, 56, 15),
    glint("M63 60 70 138M78 64 80 88"),
  ],
  bottle: [
    tilted(
      16,
      pane(
        "M84 14A16 5 0 0 1 116 14V26H113V46C113 68 138 68 138 98V176A38 12 0 0 1 62 176V98C62 68 87 68 87 46V26H84Z",
        GREEN,
      ),
      farEdge(`${oval(100, 173, 33, 9)}M87 26Q100 32 113 26`),
      rim(100, 14, 16, 5),
      glint("M76 150V102Q76 88 86 78M89 106v18"),
    ),
  ],
  jar: [
    pane(
      "M56 30A44 11 0 0 1 144 30V54Q162 62 162 82V164C162 192 38 192 38 164V82Q38 62 56 54Z",
      CLEAR,
    ),
    farEdge(oval(100, 163, 55, 14)),
    farEdge("M56 54Q100 72 144 54"),
    rim(100, 30, 48, 13),
    farEdge(oval(100, 30, 39, 7)),
    glint("M55 84V140M70 88v22"),
  ],
  vase: [
    drink("#7cc8f5", 100, 134, 52),
    ...FLOWER,
    pane(
      "M66 66A34 8 0 0 1 134 66C116 88 120 96 138 110C164 132 152 164 128 184A28 8 0 0 1 72 184C48 164 36 132 62 110C80 96 84 88 66 66Z",
      CLEAR,
    ),
    farEdge(oval(100, 180, 27, 7)),
    rim(100, 66, 34, 8),
    glint("M74 116Q56 136 68 158"),
  ],
  jug: [
    drink("#ff6f12", 89, 108, 52),
    pane("M130 52C196 36 200 140 146 146L144 131C180 124 178 56 130 68Z", CLEAR, "h"),
    pane(
      "M20 26Q46 20 56 22Q100 12 134 28C122 70 150 104 148 146C148 198 30 198 30 146C30 104 54 80 44 52Z",
      CLEAR,
    ),
    farEdge(oval(89, 166, 42, 11)),
    line("M20 26Q40 30 54 38Q104 48 134 28", INK, 3),
    glint("M62 78Q46 116 46 142M72 100l-6 22"),
  ],
  "wine-glass": [
    pane(oval(100, 176, 42, 12), CLEAR, "f"),
    pane(
      "M62 22A38 10 0 0 1 138 22C158 70 146 108 106 120V164Q108 174 116 177H84Q92 174 94 164V120C54 108 42 70 62 22Z",
      CLEAR,
    ),
    farEdge("M74 104Q100 120 126 104"),
    rim(100, 22, 38, 10),
    glint("M72 46Q64 72 76 92M85 50l-2 18"),
  ],
  bowl: [
    ...FRUIT,
    pane(
      "M10 70A90 26 0 0 1 190 70C188 116 164 140 138 150V158A38 10 0 0 1 62 158V150C36 140 12 116 10 70Z",
      CLEAR,
    ),
    farEdge("M62 150Q100 162 138 150"),
    rim(100, 70, 90, 26),
    glint("M32 100Q40 120 56 130M54 106l9 12"),
  ],
  cup: [
    drink("#9146d8", 82, 108, 59),
    pane("M142 66C204 50 204 142 136 140L140 125C184 126 184 68 142 82Z", CLEAR, "h"),
    pane(
      "M20 50A62 17 0 0 1 144 50C146 110 140 140 122 160A44 14 0 0 1 42 160C24 140 18 110 20 50Z",
      CLEAR,
    ),
    farEdge(oval(82, 151, 37, 10)),
    rim(82, 50, 62, 17),
    glint("M37 78Q37 112 46 132M53 82v20"),
  ],
  teapot: [
    drink("#ee4b63", 106, 116, 60),
    pane("M152 78C204 62 204 148 156 148L160 135C186 132 186 80 158 92Z", CLEAR, "h"),
    pane(`M76 60Q106 24 136 60Z${oval(106, 33, 9)}`, CLEAR, "l"),
    pane(
      "M72 60H140C176 84 174 144 140 166A34 8 0 0 1 72 166Q60 160 54 150C22 144 26 100 8 72H24C34 86 34 108 46 110Q46 78 72 60Z",
      CLEAR,
    ),
    farEdge(`${oval(106, 161, 32, 7)}M46 110Q44 132 54 150`),
    glint("M76 82Q58 104 64 132M84 98q-6 8-6 18"),
  ],
};
