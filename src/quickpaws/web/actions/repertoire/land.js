// The actions of the animals that live on land.

import {
  burst,
  cloud,
  disc,
  GREEN,
  INK,
  line,
  mirrored,
  moved,
  oval,
  PINK,
  RED,
  ring,
  rod,
  SPARKLE,
  shape,
  smilingEyes,
  squeezedEyes,
  startledEyes,
  THROAT,
  TOP_HAT,
  visit,
  WHITE,
  YELLOW,
} from "./props.js";
import {
  boing,
  ding,
  flute,
  honk,
  knock,
  pop,
  series,
  splat,
  thud,
  toot,
  whistle,
  whoosh,
  wobble,
} from "./sounds.js";

const MUD = "#5f402c";
const PEEL = shape("M-4-22H4Q8-6 28 2Q14 8 5-4Q8 8 0 10Q-8 8-5-4Q-14 8-28 2Q-8-6-4-22Z", YELLOW);
const BALL = disc(0, 0, 21, RED) + shape("M0-21Q-18 0 0 21Q18 0 0-21Z", WHITE, 2.5);
const STALK = line("M0-22q0-8 4-13") + shape("M3-28Q12-42 24-34Q16-22 3-28Z", GREEN, 2.5);
// The way of the ball through the snake, from its neck.
const SWALLOW =
  "at 128 72; 26 s.6; 32 x-4 y14 even; 38 x-32 y34 even; 44 x-70 y48 even; 50 x-83 y80 even; 56 x-50 y102 even; 62 x-10 y92 even; 68 x30 y74 s.9 even; 73 x52 y52 s.5 even";
// Each of the tarantula's legs: its hip and its foot.
const LEGS = [
  [82, 116, 68, 180],
  [78, 108, 28, 160],
  [78, 98, 12, 112],
  [82, 90, 20, 60],
];
const ALL_LEGS = [...LEGS, ...LEGS.map(([x, y, footX, footY]) => [200 - x, y, 200 - footX, footY])];
// The middle of each of the caterpillar's rings, from its head.
const RINGS = ["40 114", "63 126", "87 118", "111 106", "135 112", "157 126", "178 126", "197 118"];

/** @type {Record<string, import("./props.js").Action>} */
export const LAND = {
  // Burrows head first, and comes up with a flower on its head.
  earthworm: {
    burrows: true,
    parts: {
      all: "at 100 130; 10 y-8 r8; 24 x30 y-22 r-75 s.8; 34 x26 y24 r-95 s.8 even; 46 x20 y190 r-100 s.8 fall; 50 x44 y200; 58-70 x44 y104 fast; 74 x44 y116; 85 y-4 x6 fast; 93 h.92 y5",
      front: "at 36 156; 10 r18; 22-36 r-50; 46; 60 r-6; 66 r10; 72; 85 r-10",
      back: "at 104 130; 10 r10; 16-44*7 r-40 / r0; 54-74 r50; 86 r-20",
      eyes: "at 57 30; 58; 62 x-4 s1.2; 68 x4 s1.2; 76",
    },
    props: {
      flower: [
        rod("M0 0V-18", 2, GREEN) +
          moved(
            "translate(0 -30)",
            ring(7, oval(0, -12, 5, 8, WHITE, 2)) + disc(0, 0, 7, YELLOW, 2.5),
          ) +
          cloud(MUD, [-9, 2, 5], [0, 0, 7], [9, 2, 5]),
        "after eyes; at 57 14; 48-54; 60-90*6 r-16 / r16; 98 s0",
      ],
      mound: [
        shape("M-64 0Q-54-16-38-15Q-28-30-10-25Q4-34 18-25Q36-28 42-14Q58-14 64 0Z", MUD) +
          line("M-26-12h.1M4-16h.1M28-9h.1", 5, "#b4835a"),
        "at 96 198; 10 s0; 18; 22-50*8 w1.08 h.85 / h1.15; 56-82; 94 h0",
      ],
      dirt: burst("at 90 176", 24, disc(0, -46, 4, MUD, 2), 9),
      soil: burst("at 96 176", 52, disc(0, -50, 4, MUD, 2), 11),
    },
    sound: [
      whistle(10, 18, 1000, 240),
      series(28, 5, [190, 160, 190, 160], knock),
      pop(53, 420),
      ding(61, 1760),
      boing(76, 300),
    ].flat(),
  },
  // Swallows a ball, which runs through it and pops out of its tail.
  snake: {
    parts: {
      head: "at 112 56; 8 r6; 17 r24 s1.15; 25 r-8 w1.1 h.9 fall; 34; 48-62 r-18; 76-88 r16",
      tongue: "at 50 56; 3 s1.3; 8-80 s0; 84-96*5 r16 s1.2 / r-16 s1.2",
      eyes: "at 86 34; 22; 27 s.8 y3; 34; 72; 78-88 s1.35 y-3",
    },
    props: {
      gape: [
        shape("M0 0Q-24 6-50-1Q-50 34-28 30Q-6 24 0 0Z", THROAT) +
          shape("M-45 1l4 11l4-9Z", WHITE, 1.5),
        "in head; at 98 55; 8 h0; 17 h1.1; 25 h0 fall",
      ],
      ball: [BALL, "at 72 62; 0 x-66 y80 s0; 5 x-62 y50; 14 x-44 y-4 r90 fast; 24 r200 s.5 fall"],
      edge: [disc(0, 0, 28, INK), `before outline; ${SWALLOW}`],
      lump: [disc(0, 0, 26.3, "#4cae62", 0), `after skin; ${SWALLOW}`],
      out: [
        BALL,
        "at 184 98; 73 s.2; 86 x-6 y-66 r120 fast; 92 x-8 y-70 r160; 99 x-10 y-60 r200 s0",
      ],
      puff: burst("at 184 94", 73, line("M0-16V-24")),
    },
    sound: [
      whoosh(2, 12, 4500, 5500),
      whistle(23, 8, 420, 140, 260),
      series(33, 6, [330, 294, 262, 247, 262, 294], (at, hertz) =>
        whistle(at, 6, hertz, hertz * 0.7, hertz),
      ),
      pop(73, 600),
      ding(82, 1175),
    ].flat(),
  },
  // Slips on a banana peel, turns a somersault, and gets the peel on the head.
  human: {
    parts: {
      all: "at 90 110; 8 x-10 r4; 18 x6 r-4; 26 x18 y-6 r-40 fast; 42 x12 y-18 r-200 s.8 even; 56 x8 r-360 even; 61 x8 y12 r-360 h.86; 68-73 x8 r-360; 77 x8 y6 r-360 h.93; 100 r-360",
      legL: "at 87 146; 8 r-14; 18 r14; 26-50*5 r34 / r-6; 60 r16; 70",
      legR: "at 113 146; 8 r-30; 18 r-8; 26-50*5 r-40 / r6; 60 r-16; 70",
      armL: "at 76 102; 18; 24-54*6 r100 / r20; 64-74 r92; 84 r10",
      armR: "at 124 100; 18; 24-54*6 r50 / r-14; 64-74 r-8; 84 r56",
      head: "at 100 86; 72; 77 w1.12 h.88 fast; 86 r8",
      eyes: "hidden 22-90",
      mouth: "at 100 71; 20; 26-56 h1.6 w.8; 64-74 s1.35; 78-90 s.6",
    },
    props: {
      shock: [startledEyes(13, 10), "after eyes; at 100 55; shown 22-90; hidden 60-75"],
      glee: [smilingEyes(13), "after eyes; at 100 56; shown 60-75"],
      peel: [
        PEEL,
        "at 132 188; 0 s0; 6-20; 34 x52 y-110 r200 even; 54 x14 y-204 r500 fast; 75 x-35 y-172 r720 s1.3 fall",
      ],
      cap: [PEEL, "in head; at 100 14; 75-92 s1.35; 99 s0"],
    },
    sound: [
      series(4, 8, [330, 392], knock),
      whistle(20, 34, 500, 1500, 900, 1300, 600),
      thud(56),
      toot(62, 4, 523),
      toot(67, 7, 698),
      splat(75),
    ].flat(),
  },
  // Stands up in a tutu, and pirouettes.
  cow: {
    parts: {
      outer: "at 100 100; 32; 39-48 w-1; 55-62; 69-74 w-1; 81",
      all: "at 160 180; 8 h.88; 22-28 x-72 y-8 r62 s.8; 74-84 x-72 y-8 r62 s.8; 94 h.9 fall",
      head: "at 0 20; 8; 22-70 r-52; 78-86 r-72",
      legs: "at 112 134; 10; 24-70*7 k-22 / k16; 86",
      tail: "at 172 98; 10; 24-84*7 r-70 / r-20",
      udder: "at 112 142; 20-92*11 k25 s1.25 / k-25 s1.25",
      earL: "at -27 -10; 24-88*7 r24 / r-14",
      earR: "at 27 -10; 24-88*7 r-24 / r14",
      eyes: "hidden 20-88",
    },
    props: {
      glee: [smilingEyes(14), "after eyes; at 0 -7; shown 20-88"],
      crown: [
        shape("M-14 0L-18-18L-8-10L0-22L8-10L18-18L14 0Z", YELLOW, 2.5),
        `in head; at 0 -38; ${visit(14, 94)}`,
      ],
      tutu: [
        shape(
          "M-8-32L14-62Q26-62 24-48Q38-44 30-30Q42-22 32-10Q44 0 32 10Q42 22 30 30Q38 44 24 48Q26 62 14 62L-8 32Q0 0-8-32Z",
          PINK,
        ) + line("M4-24L20-38M6-9L26-14M6 9L26 14M4 24L20 38", 2.5, WHITE),
        `in all; at 128 116; ${visit(10, 94)}`,
      ],
      glitter: burst("at 100 96", 72, moved("translate(0 -76)scale(.5)", SPARKLE), 6),
    },
    sound: [
      honk(4, 18, 130, 175, 165),
      series(28, 7, [1047, 1319, 1568, 1319, 1047, 1568], (at, hertz) => whistle(at, 8, hertz)),
      ding(72, 2093),
      thud(89),
    ].flat(),
  },
  // Draws breath for a great roar, and only squeaks.
  tiger: {
    parts: {
      all: "at 110 182; 22 r4 h1.05; 32-50*6 x-2 w1.03 / x1 w1.03; 58-86 h.92",
      head: "at 0 0; 20 x10 y-8 r12 s1.1; 31-50 x26 y6 s1.6 fast; 57-72 y14 s.8 fast; 80-88 y12 r-12 s.88",
      ears: "at 0 -20; 50; 60-86 y9 w1.15",
      tail: "at 166 110; 20 r-10; 30-50*6 r-16 h1.3 / r-6 h1.3; 62-86 r75 s.85",
      eyes: "hidden 12-72",
      mouth: "hidden 24-72",
    },
    props: {
      fierce: [squeezedEyes(17), "after eyes; at 0 -4; shown 12-55"],
      shock: [startledEyes(17), "after eyes; at 0 -4; shown 55-72"],
      roar: [
        shape("M-24 2Q0-4 24 2Q28 42 0 44Q-28 42-24 2Z", THROAT, 2.5) +
          oval(0, 34, 12, 7, "#f7a1a8", 0) +
          mirrored(shape("M20 2l-4 14l-6-15Z", WHITE, 1.5)),
        "after mouth; at 0 18; 24 s.3; 31-50*6 h1 / h1.1; 56-72 s.2 fast",
      ],
      blush: [mirrored(oval(29, 0, 9, 6, "#f7707f", 0)), `in head; at 0 13; ${visit(68, 96)}`],
      heart: [
        shape("M0 12Q-22-4-11-13Q-3-17 0-8Q3-17 11-13Q22-4 0 12Z", PINK, 2.5),
        "at 54 108; 60 s0; 70 x-30 y-6 fast; 90 x-40 y-66 r-14 s1.2; 96 x-40 y-74 s0",
      ],
    },
    sound: [
      whoosh(3, 22, 400, 1800),
      honk(28, 24, ...wobble(90, 170, 18, 1.2)),
      whistle(61, 13, 1500, 2100, 1600),
      series(80, 6, [1047, 1319], knock),
    ].flat(),
  },
  // Snorts, jumps into a puddle of mud, and shakes itself.
  "wild-boar": {
    parts: {
      all: "at 110 176; 22 x8; 28 h.82; 41 y-40 r-10 s.9 fast; 52 y10 w1.14 h.66 fall; 62 y4 h.92; 70-90*7 k7 / k-7",
      head: "at 80 105; 8-22*4 r-12 / r-4; 40 r14; 54-66 r10; 70-90*7 r-12 / r12",
      snout: "at 25 112; 6-24*5 s1.45 / s1; 56; 62 s1.4; 68",
      legs: "at 114 136; 4-24*6 k26 / k-14; 40 k30; 52",
      mane: "at 104 70; 10-44 h1.3; 54; 70-90*7 k14 / k-14",
      tail: "at 176 103; 8-92*13 r-70 / r0",
      eyes: "hidden 52-90",
    },
    props: {
      puddle: [
        oval(0, 0, 92, 13, MUD) + line("M-66 0h18M50 3h20", 3, "#b4835a"),
        `before outer; at 104 180; ${visit(14, 96)}`,
      ],
      steam: [
        cloud(WHITE, [-8, 8, 8], [-18, 16, 10], [-4, 22, 7]),
        "at 22 116; 6 s0; 14 s1.1 fast; 15 s.2; 24 s1.4 fast; 28 x-8 y8 s0",
      ],
      coat: [
        cloud(MUD, [0, 6, 20], [24, -4, 13], [-20, 14, 12], [40, 20, 9], [10, -30, 6]),
        "before head; at 126 112; 52-74; 88 s0",
      ],
      mask: [
        cloud(MUD, [0, 0, 20], [-16, -4, 14], [16, 6, 15], [8, -20, 9]) +
          moved("rotate(10)", startledEyes(13, 9)),
        "after eyes; at 55 88; shown 52-90",
      ],
      splash: [
        mirrored(
          cloud(MUD, [70, -4, 14], [82, -20, 11], [92, -36, 9], [54, -12, 11]) +
            disc(100, -60, 6, MUD) +
            disc(74, -52, 5, MUD),
        ),
        "at 104 184; 50 h0 w.7; 57 h1.2 fast; 68 h0 w1.1 fall",
      ],
      drops: burst("at 108 108", 72, oval(0, -78, 4, 7, MUD, 2), 11),
    },
    sound: [
      honk(6, 6, 150, 110),
      honk(16, 7, 170, 110),
      whistle(29, 20, 350, 1000, 600),
      splat(51),
      flute(68, 24, ...wobble(180, 260, 14, 1.5)),
    ].flat(),
  },
  // Eats an apple in three bites. The meal ripples down to its tail, and it hiccups.
  caterpillar: {
    parts: {
      all: "10-40 x22 s.9; 78 x12 s.92; 83 x10 y-16 s.94 fast; 92 fall",
      head: "at 45 100; 10 r10; 16-40*7 x-12 y8 r-26 / r4; 50-76 r6; 83 y-10 s1.25 r14 fast; 94",
      mouth: "at 44 88; 10 s1.7; 16-40*7 h.3 / s1.7; 48-78 h.3; 83 s1.8",
      ...Object.fromEntries(
        RINGS.map((middle, i) => [
          `ring${i + 1}`,
          `at ${middle}; ${36 + i * 4}; ${44 + i * 4} y-20 s1.45; ${54 + i * 4}`,
        ]),
      ),
    },
    props: {
      core: [
        STALK +
          shape("M-15-20Q0-28 15-20Q-2 0 15 20Q0 28-15 20Q2 0-15-20Z", "#fff1d6") +
          line("M-14-21Q0-28 14-21M-14 21Q0 28 14 21", 5, RED) +
          line("M0-3v4", 3),
        "at 24 118; 16-44; 60-84 y52 r-90 fall; 92 y52 r-90 s0",
      ],
      apple: [
        STALK + shape("M0-20C30-34 38 18 10 26Q0 22-10 26C-38 18-30-34 0-20Z", RED),
        "at 24 118; 0 s0; 7 s1.15 fast; 15",
      ],
      bitten: [
        shape(
          "M0-20Q10-25 17-20Q6-14 12-6Q2 2 12 8Q8 18 18 21Q10 28 0 24Q-4 24-10 26C-38 18-30-34 0-20Z",
          RED,
        ) + STALK,
        "at 24 118; shown 15-32",
      ],
      crumbs: burst("at 34 108", 16, disc(0, -34, 3, "#fff1d6", 2), 6),
      more: burst("at 30 112", 32, disc(10, -34, 3, RED, 2), 6),
    },
    sound: [
      series(15, 8, [1500, 1300, 1100, 1000], (at, hertz) => [
        ...whoosh(at, 5, hertz),
        ...knock(at, hertz / 4),
      ]),
      series(46, 4, [294, 330, 370, 415, 466, 523, 587, 659]),
      toot(82, 6, 500, 1300),
    ].flat(),
  },
  // Tap-dances in eight boots and a top hat.
  tarantula: {
    parts: {
      all: "8 s.9; 16-64*5 s.9 x-7 r-5 / s.9 x7 r5; 70 s.9 y8; 78 s.92 y-12 fast; 90 s.92",
      head: "at 100 120; 16-64*5 r9 / r-9; 72; 80-90 s1.18",
      belly: "at 100 90; 16-64*9 r-12 / r12; 72",
      ...Object.fromEntries(
        ALL_LEGS.map(([x, y], i) => {
          const up = i < 4 ? 1 : -1;
          const steps = [`r${22 * up}`, `r${-6 * up}`];
          const order = (i + (i >> 2)) % 2 ? steps : steps.reverse();
          return [
            `leg${i + 1}`,
            `at ${x} ${y}; 14-63*8 ${order.join(" / ")}; 70 r${-10 * up}; 78-88 r${26 * up}`,
          ];
        }),
      ),
    },
    props: {
      ...Object.fromEntries(
        ALL_LEGS.map(([, , x, y], i) => [
          `boot${i + 1}`,
          [
            moved(
              `scale(${i < 4 ? 1 : -1} 1)rotate(${[0, 10, 35, 70][i % 4]})`,
              shape("M-9-10H9V11H-20Q-22 0-9-1Z", RED),
            ),
            `in leg${i + 1}; at ${x} ${y}; ${visit(i, 98)}`,
          ],
        ]),
      ),
      hat: [TOP_HAT, "in head; at 100 82; 2 s0; 10-68 r-8; 78-86 y-36 r24 fast; 92; 98 s0"],
    },
    sound: [
      series(14, 7, [1400, 1000, 1400, 1000, 1400, 1000, 1400, 1000], knock),
      series(17.5, 14, [800, 800, 800, 800], knock),
      toot(74, 6, 494),
      toot(82, 13, 523),
    ].flat(),
  },
  // Is flattened by a watermelon, and then lifts it and throws it away.
  ant: {
    parts: {
      outer:
        "at 108 198; 20; 25-38 h.32 w1.3 fall; 46 h.62; 50 h.58; 58 fast; 66; 72 h.9; 78 h1.08",
      all: "at 108 112; 12-84 r38 s.68 y22",
      armL: "at 92 92; 12; 20-66 h2.1; 72 h1.3; 78 h2.5 fast; 88",
      armR: "at 108 92; 12; 20-56 h2.1; 62-72 r50; 88",
      legs: "at 100 108; 38; 42-56*7 w1.2 / w1.05; 62",
      feelers: "at 100 28; 18; 24-76 h.7 w1.3; 84 h1.3",
      head: "at 0 20; 12-58 r-22; 64-84 r-34",
      eyes: "hidden 22-86",
    },
    props: {
      strain: [squeezedEyes(13), "after eyes; at 0 -3; shown 22-58"],
      glee: [smilingEyes(13), "after eyes; at 0 -3; shown 58-86"],
      melon: [
        oval(0, -42, 72, 44, GREEN, 3.5) +
          line(
            "M-66-48Q0-92 66-48M-68-42Q0-56 68-42M-66-36Q0-16 66-36M-50-14Q0 6 50-14",
            6,
            "#2f7d3d",
          ),
        "at 108 82; 8 y-50 s0; 14 y-40 s.8; 25 y78 fall; 29-38 y78 w1.06 h.94; 46 y38 r-5; 50 y42 r5; 58 fast; 66 r-10 x-8; 72 y10 r-6; 88 x60 y-76 r200 s0 fast",
      ],
      twinkle: [SPARKLE, "at 168 8; 85 s0 r-60; 91 fast; 99 s0 r40"],
    },
    sound: [
      whistle(6, 18, 1500, 500),
      thud(24),
      honk(38, 20, ...wobble(140, 330, 12, 1.07)),
      toot(60, 6, 659),
      whistle(73, 13, 400, 1800),
      ding(86, 2349),
    ].flat(),
  },
};
