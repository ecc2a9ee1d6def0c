// The actions of the animals that live in water.

import {
  BLUE,
  bubble,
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
  QUAVER,
  RED,
  rod,
  SPARKLE,
  shape,
  squeezedEyes,
  startledEyes,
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

const DENTURE =
  shape("M-55-9l7 14l6-14l7 14l6-14l7 14l6-14l5 9l5-9Z", WHITE, 2) +
  shape("M0 0Q2-22-24-22H-48Q-58-20-56-8H-8Z", PINK);
const MARACA =
  rod("M0 8V-16", 3, "#dda455") +
  oval(0, -30, 14, 17, YELLOW) +
  line("M-12-28l6-6l6 6l6-6l6 6", 3, GREEN);
const WOOD = "#e9c088";
const BARS = [RED, "#ff8f26", YELLOW, GREEN, BLUE, "#b69bd6"];

/** @type {Record<string, import("./props.js").Action>} */
export const WATER = {
  // Snaps so hard that its teeth fly out and chatter.
  shark: {
    parts: {
      all: "18-25 x16 y-8 r16 w.92; 32 x-14 r-4 w1.08 fall; 44-76 x26 y-26 s.86 r-6; 86 x-8 y4 r-8",
      mouth: "at 48 103; 18-26 w1.4 h2.2; 32 w1.1 h.25 fall; 86 h.3; 92 s1.25; hidden 34-86",
      eye: "at 56 84; 18-26 s.85 y-3; 32; 42-76 s1.6 y-4 fast; 88",
      flipper: "at 110 116; 20 r-20; 32 r20; 46-78*7 r35 / r-5",
      dorsal: "at 104 70; 22 h1.3; 34; 48-76 k-35 h.7; 90 h1.2",
    },
    props: {
      jaw: [
        shape("M-30 0Q-24 32 0 31Q26 32 31-2", "#f4f8fb", 2.2),
        "under mouth; at 48 103; shown 7-30",
      ],
      gums: [
        oval(0, 0, 10, 6, PINK, 2.5) + line("M-7 0H7M-15-6l-4-3M15-6l4-3M-13 8l-3 3M13 8l3 3", 2),
        "after mouth; at 48 113; shown 34-86",
      ],
      snap: burst("at 30 122", 31),
      teeth: [
        "",
        "at 72 128; 33 s.7; 44 x-6 y42 s1.15 fast; 52-76*5 x4 y32 s1.15 r8 / x-4 y44 s1.15 r-6; 86 y8 s.6 fall",
      ],
      lower: [moved("scale(1 -1)", DENTURE), "in teeth; 32-88*13 r-4 / r-24"],
      upper: [DENTURE, "in teeth; 32-88*13 r4 / r28"],
    },
    sound: [
      flute(4, 22, 160, 420),
      thud(30),
      series(41, 4.7, [1100, 850, 1100, 850, 1100, 850, 1100, 850], knock),
      pop(84, 300),
    ].flat(),
  },
  // Blows a bubble of gum, which bursts over its face.
  goldfish: {
    parts: {
      all: "12 x36 s.76 h1.18; 22-52*5 x44 s.74 h.9 / x43 s.74 h1.12; 57 x44 s.74; 64 x22 s.9 r18 fast; 76 x10; 82-94*4 r-7 / r7",
      tail: "at 132 104; 8-56*9 r14 / r-14; 64 w1.2 h.6; 74-94*4 r12 / r-12",
      fin: "at 78 116; 8-92*13 r-30 / r15",
      dorsal: "at 88 66; 56; 62 h1.4 fast; 80",
      eye: "at 46 92; 20; 54 s1.45; 60-80 s1.3; 88",
      mouth: "at 22 118; 10-56 s.5; 64",
    },
    props: {
      gum: [
        bubble(-48, 0, 48, "#fbb4d4"),
        "at 80 112; 10 s0; 22 s.4; 29 s.35; 38 s.72; 44 s.66; 54 s1.08; 57 s1.15",
      ],
      mess: [
        cloud(
          "#fbb4d4",
          [0, 0, 27],
          [-18, -16, 11],
          [14, -28, 12],
          [28, 6, 10],
          [4, 30, 9],
          [-18, 24, 7],
        ),
        "before eye; at 40 100; 57 s.7; 61 s1.15 fast; 66-84; 94 s0 x-18 y18",
      ],
      bang: burst("at 36 112", 57, oval(0, -46, 4, 9, PINK, 2), 9),
    },
    sound: [
      whistle(10, 12, 260, 380),
      whistle(28, 11, 380, 560),
      whistle(43, 13, 560, 980),
      splat(57),
      series(80, 5, [420, 560, 750], pop),
    ].flat(),
  },
  // Strains, lets out bubbles from behind, and blushes.
  manatee: {
    parts: {
      all: "10 s.92 x-4; 16-32*6 w.84 h.92 x-5 / w.84 h.92 x-1; 42 x-14 y-20 r12 s.92 fast; 60-84 x-10 y-12 r4 s.92",
      muzzle: "at 44 92; 14-32 s1.28; 40 s.9; 56; 66-86*6 y-2 / y2",
      eyes: "hidden 10-58",
      cheek: "at 83 83; 50; 62-86 s2.6",
      flipper: "at 92 116; 14-32 r-25; 42 r-50; 60-86 r68",
      far: "at 52 110; 14-32 r-20; 42-86*7 r18 / r-6",
    },
    props: {
      strain: [squeezedEyes(17), "after eyes; at 50 65; shown 10-36"],
      shock: [startledEyes(17), "after eyes; at 50 63; shown 36-58"],
      big: [
        bubble(0, 0, 24),
        "before outer; at 136 150; 34 s.2; 48 x16 y28 fast; 84 x50 y-110 s1.25 fall",
      ],
      many: [
        bubble(-14, 8, 11) + bubble(14, -4, 14) + bubble(4, 22, 7),
        "before outer; at 128 146; 38 s.2; 54 x-14 y30 fast; 88 x-70 y22 s1.2",
      ],
      last: [bubble(0, 0, 11), "before outer; at 126 140; 72 s.2; 82 x-4 y32 fast; 94 x-8 y26"],
      popped: burst("at 186 40", 84, line("M0-20V-28", 3, BLUE)),
    },
    sound: [
      flute(10, 20, ...wobble(300, 400, 12, 1.05)),
      honk(34, 24, ...wobble(130, 75, 22, 1.45)),
      series(60, 4, [300, 420, 360], pop),
      honk(74, 6, 200, 330),
      pop(85, 800),
    ].flat(),
  },
  // Gnaws a log into a toy duck, and slaps its tail.
  beaver: {
    parts: {
      head: "at 0 20; 12 y-14 r8; 20-56*11 y14 r-8 / y0 r-2; 66-86 y-12 x6 r12",
      teeth: "at 0 17; 12-56 s1.5; 66",
      tail: "at 148 134; 20-56*7 r-6 / r6; 66 r-14; 73 r48 fall; 80 r5; 87 r48 fall",
    },
    props: {
      log: [
        shape("M-24-66V0Q0 10 24 0V-66", "#f4efe6") +
          oval(0, -66, 24, 8, WOOD) +
          line("M-23-44h12M23-30h-14M-23-16h9", 3),
        "before head; at -14 116; 0 s0 r6; 8 s1.1 r6 fast; 16 r6; 52 w.7 h.9 r6",
      ],
      duck: [
        shape("M-12-24Q8-20 28-34Q36 2 0 2Q-30 0-12-24Z", YELLOW) +
          shape("M-22-44l-16 5l16 6Z", "#ff8f26") +
          disc(-10, -39, 15, YELLOW) +
          disc(-14, -42, 1.5, INK) +
          line("M0-14q10 7 17-4", 2.5),
        "at 42 186; 54 s.7; 64 s1.3 fast; 73 s1.15; 79 s1.15 y-16 r10; 86 s1.15; 91 s1.15 y-12; 99 s0",
      ],
      dust: [
        cloud("#fbe9c4", [0, 0, 24], [-22, 8, 14], [22, 10, 15], [0, 24, 16]),
        "at 44 150; 34 s0; 42-54*4 r10 / r-10 s1.15; 62 s0",
      ],
      chips: burst("at 46 128", 20, shape("M-4-42l9-3l-2 11Z", WOOD, 2), 7),
      more: burst("at 46 134", 33, shape("M14-44l9 3l-6 10Z", WOOD, 2), 7),
      most: burst("at 46 140", 46, shape("M-4-48l9-3l-2 11Z", WOOD, 2), 7),
    },
    sound: [
      series(19, 3.6, [520, 400, 560, 430, 600, 460, 640, 490, 680, 520], knock),
      ding(56, 1319),
      toot(74, 7, 900, 1300, 800),
      thud(86),
    ].flat(),
  },
  // Opens wide, and has its teeth brushed until they shine.
  crocodile: {
    parts: {
      all: "14-66 x14 y6; 74 x-2; 84",
      skull: "at 90 88; 6 r-4; 16 r34 fast; 24-60*7 r30 / r33; 66 r38; 73 r-9 fall; 78-90 r-6",
      jaw: "at 88 92; 6; 16-66 r-12; 73-90 r3",
      throat: "at 80 100; 6; 16-66 w.72 h2.1 y9; 73",
    },
    props: {
      brush: [
        rod("M-66 4H14", 5, BLUE) +
          shape("M-14-1V-17H16V-1Z", WHITE, 2.5) +
          line("M-6-3v-9M1-3v-9M8-3v-9", 1.5),
        "at 56 76; 12 x-50 s0; 20-60*9 x-12 y-8 r26 / x16 y8 r26; 69 x-50 y20 s0",
      ],
      foam: [
        cloud(WHITE, [0, 0, 10], [14, 8, 9], [-12, -8, 8], [27, 11, 6]) +
          bubble(-24, -26, 7) +
          bubble(-32, 4, 5),
        "in skull; at 34 84; 24 s0; 40 s.9; 62 s1.25; 72 s0",
      ],
      shine: [SPARKLE, "at 26 88; 74 s0 r-60; 82 s1.5 fast; 98 s0 r40"],
      glint: [SPARKLE, "at 62 98; 80 s0 r60; 87 s.8 fast; 98 s0 r-40"],
    },
    sound: [
      flute(5, 12, 200, 520),
      series(20, 5, [1800, 2800, 1800, 2800, 1800, 2800, 1800, 2800], (at, hertz) =>
        whoosh(at, 5, hertz, hertz * 1.3),
      ),
      knock(72, 380),
      ding(78, 2093),
    ].flat(),
  },
  // Hides in its shell, spins, and comes out in sunglasses.
  "sea-turtle": {
    parts: {
      all: "at 120 80; 18; 24 y22 fall; 30 y22 w1.1 h.85; 44 x-14 y-6 r190 even; 56 x-6 y20 r360 fast; 62 y22 r360 h.88; 70 y-4 r368 fast; 100 r360",
      head: "at 72 104; 7 s1.15 r8; 17-61 s0 fall; 69 s1.35 r12 fast; 76-92*4 s1.2 r-8 / s1.2 r8",
      front: "at 92 118; 8; 18-62 s0; 70-92*5 r50 / r10",
      back: "at 158 114; 10; 20-63 s0; 71-92*5 r-30 / r10",
      farFront: "at 76 114; 8; 18-62 s0; 70-92*5 r-10 / r25",
      farBack: "at 134 116; 10; 20-63 s0; 72",
    },
    props: {
      hole: [
        oval(0, 0, 15, 12, INK) + mirrored(disc(6, 0, 5.5, WHITE, 0) + disc(5, 0, 2, INK, 0)),
        "before head; at 76 98; shown 14-65",
      ],
      shades: [
        mirrored(shape("M2-9H27Q28 12 14 12Q2 12 2-9Z", INK) + line("M10 2l6-6", 2.5, WHITE)) +
          line("M-2-6H2M27-7L42-4", 4),
        "in head; at 31 73; 60-90; 98 y-30 s0",
      ],
      glint: [SPARKLE, "at 4 40; 72 s0 r-60; 80 fast; 92 s0 r40"],
    },
    sound: [
      whistle(6, 12, 900, 250),
      knock(24, 420),
      flute(30, 27, ...wobble(300, 700, 8, 1.4)),
      pop(63, 380),
      series(74, 8, [196, 233, 262], (at, hertz) => honk(at, 8, hertz)),
    ].flat(),
  },
  // Plays a scale on a xylophone, one leg at a time, and ends with its tail.
  krill: {
    parts: {
      all: "12-62*6 y-8 r-3 / y-4 r2; 72 y-20 r-8; 80 y0 r4 fall",
      ...Object.fromEntries(
        ["48 104", "62 108", "76 110", "90 110", "104 108", "116 106"].map((root, i) => [
          `leg${i + 1}`,
          `at ${root}; ${6 + i * 9}; ${12 + i * 9} r38 h.8; ${17 + i * 9} h${i ? 1.3 : 1.9} fall; ${25 + i * 9}; 73 r30 h.8; 80 h1.25 fall`,
        ]),
      ),
      tail: "at 170 146; 60; 72 r-50; 80 r30 s1.2 fall; 90",
      feelers: "at 38 64; 12-88*9 r-9 / r7",
      eye: "at 52 76; 66; 72-86 s1.35; hidden 12-66",
    },
    props: {
      bars: [
        BARS.map((colour, i) => rod(`M${i * 21 - 52} ${i - 12}V${16 - i}`, 12, colour)).join(""),
        `before outer; at 72 170; ${visit(0, 99)}`,
      ],
      bliss: [line("M-9 2q9-13 18 0", 3.5), "after eye; at 52 77; shown 12-66"],
      low: [QUAVER, "at 20 150; 17 s.4; 48 x-16 y-60 r-20 s1.3 fast"],
      middle: [QUAVER, "at 120 60; 36 s.4; 66 x14 y-34 r15 s1.3 fast"],
      high: [QUAVER, "at 160 80; 56 s.4; 88 x24 y-48 r20 s1.5 fast"],
      crash: burst("at 150 176", 80, rod("M0-20V-28", 2, YELLOW)),
    },
    sound: [
      series(17, 9, [784, 880, 988, 1047, 1175, 1319], (at, hertz) => whistle(at, 9, hertz)),
      ding(80),
      whoosh(85, 13, 2600, 2000),
    ].flat(),
  },
  // Vanishes in a cloud of ink, and comes back in disguise.
  cuttlefish: {
    parts: {
      all: "20 s.95; 28 x16 y-16 s.8 fast; 42-56 r-40 s.92; 62-84*4 r-46 s.95 / r-34 s.95",
      mantle: "at 100 112; 20 w1.35 h1.1; 27 w.7 fast; 42",
      armsL: "at 96 126; 20 r22; 27 r-22 fast; 44-88*7 r14 / r-8",
      armsR: "at 104 126; 20 r-22; 27 r22 fast; 44-88*7 r8 / r-14",
    },
    props: {
      strain: [
        mirrored(disc(19, 0, 13, "#d99ac4", 2.3)) + squeezedEyes(19),
        "after eyes; at 100 110; shown 8-34",
      ],
      moustache: [
        mirrored(shape("M0-4Q12-12 22-2Q32 4 36-10Q42 14 18 12Q6 11 0 4Z", INK)),
        "after eyes; at 100 129; 38-54; 60-84*7 r-10 s1.15 / r10 s1.15; 94 s0",
      ],
      monocle: [
        line("M-16 0a16 16 0 1 0 32 0a16 16 0 1 0-32 0M16 0q12 16 4 34", 3.5, YELLOW),
        "after eyes; at 119 110; 38-86; 94 s0",
      ],
      hat: [
        TOP_HAT,
        "after eyes; at 100 90; 38-58 s1.2; 68-76 s1.2 x-14 y-22 r-28; 86 s1.2; 95 s0",
      ],
      ink: [
        cloud(
          "#54427a",
          [0, 0, 62],
          [-56, -20, 32],
          [-22, -58, 34],
          [34, -56, 36],
          [62, -4, 32],
          [40, 48, 34],
          [-36, 48, 38],
        ),
        "at 100 100; 23 x-44 y50 s0; 35 s1.05 fast; 43 r10; 55 x-50 y56 r30 s0",
      ],
    },
    sound: [
      whistle(3, 18, 300, 700),
      splat(23),
      series(34, 4, [260, 200, 160], pop),
      series(58, 9, [392, 370, 392], (at, hertz) => toot(at, 7, hertz)),
      toot(85, 10, 262),
    ].flat(),
  },
  // Scuttles from side to side with maracas, until its eyes shoot up.
  crab: {
    parts: {
      all: "at 100 150; 8 s.9; 24 x-20 s.88 r-7; 44 x20 s.88 r7; 62 x-12 s.88 r-5; 70 s.9 h.85; 78 y-10 s.92 fast; 90",
      legsL: "at 70 126; 8-68*13 r10 / r-10; 78 r16",
      legsR: "at 130 126; 8-68*13 r10 / r-10; 78 r-16",
      clawL: "at 62 102; 12-66*7 r-28 / r14; 76-88*5 r-22 / r-32",
      clawR: "at 138 102; 12-66*7 r-14 / r28; 76-88*5 r22 / r32",
      stalks: "at 100 92; 24 k24; 44 k-24; 62 k20; 70; 77-86 h3 fast",
      eyes: "at 100 66; 24 x-11; 44 x11; 62 x-9; 70; 77-86 y-46 s1.2 fast",
      mouth: "at 100 112; 68; 77-88 s1.6",
    },
    props: {
      left: [MARACA, `under clawL; at 37 44; ${visit(2, 98)}`],
      right: [MARACA, `under clawR; at 163 44; ${visit(2, 98)}`],
    },
    sound: [
      series(12, 9, [392, 392, 392, 523, 659, 523], (at, hertz) => [
        ...flute(at, 6, hertz),
        ...whoosh(at + 4, 4, 4200),
      ]),
      boing(72, 400),
    ].flat(),
  },
};
