// The actions of the animals that live in the sky.

import {
  BLUE,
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
  rod,
  SPARKLE,
  shape,
  smilingEyes,
  squeezedEyes,
  startledEyes,
  visit,
  WHITE,
  YELLOW,
} from "./props.js";
import {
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

const ACORN =
  shape("M-11-2Q-12 14 0 18Q12 14 11-2Z", "#dda455") +
  shape("M-14-1Q-14-13 0-13Q14-13 14-1Z", "#83502b") +
  line("M0-13l3-6");
const CHEEK = disc(0, 0, 21, "#fff1d6") + oval(0, 2, 8, 6, "#f7a1a8", 0);
const SHELL = "#fffdf4";
// Where each of the ladybird's spots is, and how far it falls sideways and down.
const SPOTS = [
  [76, 104, -62, 96],
  [124, 104, 62, 96],
  [65, 134, -26, 70],
  [135, 134, 26, 70],
  [84, 156, -16, 48],
  [116, 156, 16, 48],
  [100, 84, 0, 120],
];

/** @type {Record<string, import("./props.js").Action>} */
export const SKY = {
  // Becomes a pirate, and squawks its own hat off.
  parrot: {
    parts: {
      all: "at 90 178; 14 s.94; 19 s.94 h.88; 28 s.94; 40 s.94 r12; 48-70*6 s.96 r-7 / s.96 r-3; 82 s.94; 87 s.94 h.88",
      beak: "at 50 54; 22; 26 r14; 30; 34 r14; 40; 47-70 r34 s1.25; 78",
      jaw: "at 50 64; 40; 47-70 r-38 s1.4; 78",
      wing: "at 98 90; 20; 30-40 r-25; 46-76*7 r-75 / r-10",
      far: "at 106 92; 40; 46-76*7 r22 / r-14",
      tail: "at 120 120; 40; 50-72 r-22; 84",
      eye: "at 66 48; 42; 48-72 s1.5; 80",
    },
    props: {
      tongue: [
        oval(-10, 0, 12, 4, PINK, 2),
        "before jaw; at 44 62; 44 s0; 48-70*8 r14 / r-14; 76 s0",
      ],
      hat: [
        shape("M-42 4Q-40-14-26-14Q-20-38 0-38Q20-38 26-14Q40-14 42 4Q0-8-42 4Z", "#54464c") +
          line("M-10-9L10-17M10-9L-10-17", 3, WHITE) +
          disc(0, -23, 7, WHITE, 0) +
          mirrored(disc(3, -23, 1.7, INK, 0)),
        "in all; at 70 28; 4 y-40 s0; 16 r8 fall; 46 r8; 60 y-34 x30 r160 s.85 fast; 72 y-34 x20 r320 s.85 even; 84 r368 y12 fall; 92 r368 y12; 99 r368 s0",
      ],
      shout: [line("M-8-18l-14-12M-12 0h-18M-8 18l-14 12", 4), "at 14 66; 47-72*7 s.8 / s1.2"],
    },
    sound: [
      knock(16, 300),
      toot(24, 5, 520),
      toot(32, 5, 520),
      honk(46, 26, 500, ...wobble(950, 620, 14, 1.12)),
      pop(84, 260),
    ].flat(),
  },
  // Flaps, strains and lays an egg, which hatches.
  eagle: {
    parts: {
      all: "at 100 60; 8 y6; 18 y-16 s.82 fast; 22-36*6 x-2 y-14 s.82 h.92 / x2 y-14 s.82 h.92; 42 y-28 s.8 fast; 56-86 y-18 s.8",
      wingL: "at 82 108; 8 r18; 16-36 r-42; 42 r20; 50-90*6 r-25 / r12",
      wingR: "at 118 108; 8 r-18; 16-36 r42; 42 r-20; 50-90*6 r25 / r-12",
      legL: "at 79 146; 14; 24-86 r38",
      legR: "at 121 146; 14; 24-86 r-38",
      head: "at 102 90; 20-36 y8; 42 y-4; 56-86 r-26 y6 s1.12",
      eye: "hidden 18-88",
      brow: "at 106 40; 20-36 r-20 y3; 44-86 y-7",
    },
    props: {
      strain: [line("M112 47l-13 6l13 5", 3.5), "after eye; shown 18-40"],
      stare: [
        disc(0, 0, 12, WHITE, 2.5) + disc(-4, 4, 3, INK),
        "after eye; at 105 53; shown 40-88",
      ],
      nest: [
        "",
        "before outer; at 100 176; 36 y-56 s.6; 48 fall; 52 w1.2 h.85 y3; 56-62*3 r-12 / r12; 66-92 s1.15; 99 s0",
      ],
      chick: [
        mirrored(oval(19, 2, 8, 4, YELLOW, 2.5)) +
          disc(0, -4, 16, YELLOW) +
          mirrored(disc(7, -8, 1.3, INK)) +
          shape("M-5-3H5L0 5Z", "#ff8f26", 2),
        "in nest; 62 s.6; 69 y-18 fast; 74-100*6 y-13 r-10 / y-17 r10",
      ],
      cup: [shape("M-20 0l8-6l6 7l6-7l6 7l6-7l8 6Q20 21 0 21Q-20 21-20 0Z", SHELL), "in nest"],
      lid: [
        shape("M-20 0l8-6l6 7l6-7l6 7l6-7l8 6Q16-30 0-30Q-16-30-20 0Z", SHELL),
        "in nest; 0-62; 74 x40 y-22 r80 fast; 86-100 x52 y6 r170 fall",
      ],
    },
    sound: [
      whoosh(8, 10, 500, 1400),
      flute(20, 17, ...wobble(220, 440, 10, 1.06)),
      pop(38, 240),
      series(55, 4, [1200, 1400], knock),
      series(68, 9, [1900, 2100, 1900], (at, hertz) => whistle(at, 6, hertz, hertz * 1.3, hertz)),
    ].flat(),
  },
  // Steals a scoop of ice cream and tosses it, and it lands on its head.
  seagull: {
    parts: {
      all: "at 100 184; 12-64 x28 s.94; 69 x28 s.94 h.8 fast; 78-88 x22 s.94",
      body: "at 102 136; 16 r10; 26-29 r-40 fall; 40-62 r22 fast; 70-86 r-4",
      wing: "at 102 112; 16 r10; 28 r-20; 38-62*6 r24 / r-8; 72-86 r38",
      far: "at 106 88; 30; 38-62*6 r-16 / r14; 72-86 r40",
      beak: "at 42 62; 66; 72-86 r-18",
      eye: "at 57 52; 14-24 h.6; 34; 64 s1.2; 70-90 s1.45",
    },
    props: {
      cone: [
        shape("M-15-40L0 0L15-40Z", "#eec272") + line("M-10-32L5-16M0-38L9-27M10-33L-5-16", 1.5),
        "at 18 194; 0 s0; 8-34; 50-84 x20 y-8 r-70 fall; 92 x20 y-8 r-70 s0",
      ],
      scoop: [
        cloud(PINK, [0, -4, 16], [-11, 8, 7], [0, 9, 7], [11, 8, 7]) + disc(0, -23, 6, RED),
        "at 18 144; 0 s0 y50; 8-29; 48 x46 y-140 r200 fast; 66 x76 y-118 r360 fall",
      ],
      splodge: [
        shape(
          "M-27 12Q-28-16 0-16Q28-16 28 14Q29 36 22 34Q17 32 17 14Q10 6 4 9Q-6 2-14 8Q-22 22-27 12Z",
          PINK,
        ) + disc(0, -21, 6, RED),
        "in body; at 60 32; 66 w1.3 h.7; 74-90; 98 s0",
      ],
      drops: burst("at 90 40", 66, oval(0, -40, 3, 6, PINK, 2)),
    },
    sound: [
      series(6, 6, [880, 784], (at, hertz) => whistle(at, 5, hertz)),
      knock(26, 900),
      whistle(30, 35, 500, 1300, 1500, 600),
      splat(66),
      honk(78, 8, 311, 294),
      honk(87, 12, 277, 233),
    ].flat(),
  },
  // Stuffs an acorn into each cheek. A third lands on its head, and out they shoot.
  "flying-squirrel": {
    parts: {
      all: "12 r32 y10 s.92; 56 r32 y10 s.92; 61 r32 y20 s.92 h.86 fast; 74-84 r38 y4 s.92",
      head: "at 100 76; 12 r-16; 20 r-28 s1.1; 36 r-4 s1.15; 46-56 r-16 s1.2; 61 r-16 w1.35 h.85 fast; 72-88*5 r-26 / r-6",
      tail: "at 100 134; 10-56*7 r-24 / r24; 62 s1.25; 72-90*3 r16 / r-16",
      eyes: "hidden 38-80",
    },
    props: {
      glee: [smilingEyes(16), "after eyes; at 100 44; shown 38-58"],
      shock: [startledEyes(16), "after eyes; at 100 42; shown 58-80"],
      cheekL: [CHEEK, "in head; at 70 66; 20 s0; 25 s1.25 fast; 30-60; 67 s0"],
      cheekR: [CHEEK, "in head; at 130 66; 36 s0; 41 s1.25 fast; 46-60; 67 s0"],
      first: [
        ACORN,
        "at 106 80; 4 x-100 y-30 s1.3; 21 r200 s.8 fall; 62 s.8; 84 x-110 y30 r-400 s1.3 fast; hidden 21-62",
      ],
      second: [
        ACORN,
        "at 106 80; 20 x100 y-30 s1.3; 37 r-200 s.8 fall; 62 s.8; 84 x100 y30 r400 s1.3 fast; hidden 37-62",
      ],
      third: [
        ACORN,
        "at 106 4; 44 y-30 s0; 49 y-26 s1.5; 58 s1.5 fall; 70 x40 y-14 r90 s1.5 fast; 84 x76 y20 r220 s0 fall",
      ],
    },
    sound: [
      pop(20, 340),
      pop(36, 430),
      whistle(44, 14, 1700, 1000),
      knock(58, 520),
      toot(63, 6, 300, 900),
      flute(72, 22, ...wobble(1000, 760, 8, 1.25)),
    ].flat(),
  },
  // Flaps up to a branch, hangs upside down, and falls asleep at once.
  bat: {
    parts: {
      all: "6 y10; 28 y-8 s.92; 42 r180 y-4; 50-74*3 r186 x-7 y-4 / r174 x7 y-4; 80 r180 y-4; 92 r360 y12; 100 r360",
      wingL: "at 84 112; 4-36*7 r24 / r-42; 46-78 w.3 r-10; 84-96*4 r24 / r-30",
      wingR: "at 116 112; 4-36*7 r-24 / r42; 46-78 w.3 r10; 84-96*4 r-24 / r30",
      head: "at 100 96; 44; 60 s1.14; 72; 80 s1.2",
      eyes: "hidden 46-78",
    },
    props: {
      branch: [
        rod("M-76 2Q0-6 76 2", 7, "#96623a") + shape("M56 0Q58 22 80 22Q78 2 56 0Z", GREEN),
        `before outer; at 100 20; ${visit(22, 92)}`,
      ],
      blanket: [
        mirrored(shape("M26-24Q40 8 20 30Q8 22-4 28Q-4 12-12 4Q6-18 26-24Z", "#b69bd6")),
        "before head; at 100 120; 42 w2 h.6; 48-76; 81 w2 h.6",
      ],
      lids: [mirrored(line("M6 0q8 8 16 0", 3.5)), "after eyes; at 100 68; shown 46-78"],
      snore: [
        disc(-16, 0, 16, "#d9f0fb", 2.5),
        "in head; at 96 79; 48 s0; 60 s1.1; 66 s.6; 77 s1.7",
      ],
      zzz: [
        line("M0 0h12l-12 14h12M18-26h17l-17 20h17", 4, "#54427a"),
        "at 148 130; 48 s.3; 78 x8 y-22 s1.25",
      ],
    },
    sound: [
      series(6, 10, [600, 750, 900], (at, hertz) => whoosh(at, 8, hertz, hertz * 2)),
      whistle(32, 10, 500, 1100),
      honk(48, 14, ...wobble(80, 105, 14, 1.3)),
      whistle(63, 13, 1400, 800),
      pop(78, 700),
    ].flat(),
  },
  // Puts on a mask and a cape, and loops the loop.
  "flying-phalanger": {
    parts: {
      all: "10-18 y10 h.88; 26 y14 h.78; 38 x46 y-24 r-70 s.6 fall; 47 y-62 r-180 s.45 even; 56 x-50 y-14 r-280 s.6 even; 68 r-368 s1.06 fast; 86 r-368 s1.04; 100 r-360",
      head: "at 100 84; 12-24 s1.18; 34-64; 72-88 r-12 s1.15",
      earL: "at 80 36; 14 r14; 28-60 r-45; 70-90*5 r14 / r-14",
      earR: "at 120 36; 14 r-14; 28-60 r45; 70-90*5 r-14 / r14",
      tail: "at 100 142; 14-90*15 w-1 / w1",
    },
    props: {
      cape: [
        shape(
          "M-24 0Q-70 40-78 100Q-56 88-40 104Q-20 90 0 106Q20 90 40 104Q56 88 78 100Q70 40 24 0Z",
          RED,
        ),
        "before tail; at 100 76; 6 s0; 16-88*11 k-10 / k10 h1.08; 97 s0",
      ],
      mask: [
        mirrored(
          shape("M0-8Q20-22 42-14Q40 16 18 15Q6 14 0 6", RED, 2.5) + oval(18, 0, 11, 12, WHITE, 0),
        ),
        `before eyes; at 100 58; ${visit(3, 97)}`,
      ],
      emblem: [SPARKLE, `before head; at 100 116; ${visit(8, 97)}`],
      arrival: burst("before outer; at 100 100", 66, rod("M0-78V-92", 3, YELLOW), 12),
    },
    sound: [
      series(6, 6, [392, 523], (at, hertz) => honk(at, 6, hertz)),
      whistle(26, 38, 400, 900, 1500, 900, 450),
      honk(68, 6, 523),
      honk(75, 21, 784, 784, 790),
    ].flat(),
  },
  // Its wings shrink away. It falls, holds its breath, and they spring out under a rainbow.
  butterfly: {
    parts: {
      all: "20 y-12; 32 y-12; 42-54 y24 fall; 64 y6 s.84 fast; 86 y0 s.84",
      wings:
        "at 100 100; 5-20*4 w.35 / w1; 27 s.42; 30-54*9 s.42 w.75 / s.46; 62 s1.35 fast; 70-92*5 s1.2 w.55 / s1.2",
      legsL: "at 94 128; 26; 30-54*8 r24 / r-10; 62",
      legsR: "at 106 128; 26; 30-54*8 r10 / r-24; 62",
      feelers: "at 100 58; 26; 34-54 h.75 w1.3; 62 h1.4; 74",
      eyes: "hidden 26-88",
      mouth: "at 100 89; 24; 28-56 h-1; 62-88 s1.5",
    },
    props: {
      shock: [startledEyes(11, 10), "after eyes; at 100 73; shown 26-44"],
      strain: [
        squeezedEyes(11) + mirrored(disc(21, 13, 9, "#f7a1a8", 2.5)),
        "after eyes; at 100 73; shown 44-58",
      ],
      glee: [smilingEyes(11), "after eyes; at 100 74; shown 58-88"],
      rainbow: [
        [RED, YELLOW, GREEN, BLUE]
          .map((colour, i) => line(`M${i * 9 - 104} 0a9 9 0 0 1 ${208 - i * 18} 0`, 10, colour))
          .join(""),
        `before outer; at 100 100; ${visit(58, 98)}`,
      ],
      glitter: burst("at 100 100", 60, moved("translate(0 -82)scale(.5)", SPARKLE), 7),
    },
    sound: [
      series(4, 5, [1319, 1568, 1319, 1568]),
      whistle(25, 18, 1200, 260),
      toot(45, 11, 200, 320),
      series(58, 4.5, [523, 659, 784, 1047, 1319, 1568, 2093]),
    ].flat(),
  },
  // Sneezes its spots off. They jump back one by one.
  ladybird: {
    parts: {
      all: "12 r-20 s.9 h1.05 y-6; 16 r-20 s.88 y-6; 28 r-20 s.92 h1.12 y-12; 34 r-20 s.92 h.82 y-2 fall; 44-88 r-20 s.88 y-12",
      head: "at 100 80; 12 y-5 s1.08; 16; 28 y-8 s1.25; 34 y14 w1.15 h.9 fall; 46-62 y6 r-12; 76 r8",
      legs: "at 100 118; 28 s.9; 35 s1.16 fast; 46",
      eyes: "hidden 8-44",
      mouth: "hidden 8-66",
      ...Object.fromEntries(
        SPOTS.map(([x, y, across, down], i) => [
          `spot${i + 1}`,
          `at ${x} ${y}; 33; 41 x${across * 1.2} y${-10 - i * 2} fast; 51 x${across} y${down} fall; 55 x${across} y${down - 12} fast; 59-${60 + i * 4} x${across} y${down} fall; ${69 + i * 4} s1.3 fast`,
        ]),
      ),
    },
    props: {
      strain: [squeezedEyes(14, WHITE), "after eyes; at 100 54; shown 8-44"],
      gasp: [
        oval(0, 0, 6, 7, "#f7908f", 0),
        "after mouth; at 100 73; 8 s.5; 28 s1.3; 34 w1.6 h.4; 44-66 s.7",
      ],
    },
    sound: [
      flute(4, 9, 500, 700),
      flute(18, 11, 600, 1000),
      whoosh(31, 7, 3000, 1200),
      flute(36, 8, 900, 300),
      series(66, 4, [400, 450, 500, 560, 630, 710, 800], pop),
    ].flat(),
  },
  // Dodges a swatter, and sticks out its tongue.
  fly: {
    parts: {
      all: "28; 32 s.95; 39 x-58 y-46 s.55 r-20 fast; 50 x-52 y-40 s.58 r18; 62-84*5 x-28 y-18 s.85 r24 / x-28 y-22 s.85 r12",
      wingL: "at 90 96; 24; 28-94*23 r38 / r0",
      wingR: "at 110 96; 24; 28-94*23 r-38 / r0",
      armL: "at 82 78; 4-22*6 r16 / r-6; 54; 60-86*7 r22 / r0",
      armR: "at 118 78; 4-22*6 r6 / r-16; 54; 60-86*7 r-22 / r0",
      head: "at 100 72; 16; 24-32 r20 s1.1; 50; 60-86 s1.4",
      pupils: "at 100 46; 14; 20-34 x4 y-2; 46-56 x3 y3; 62-86 w.8",
    },
    props: {
      tongue: [
        shape("M-7 0V12Q0 24 7 12V0Z", PINK, 2.2) + line("M0 2V11", 1.5),
        "in head; at 100 68; 56 h0; 62-86*9 r-16 h1.2 / r16 h1.2; 92 h0",
      ],
      swatter: [
        rod("M0 0V-80", 5, YELLOW) +
          shape("M-24-80L-32-144Q0-154 32-144L24-80Z", RED) +
          line("M-14-88l-4-52M0-88v-54M14-88l4-52M-22-100h44M-24-115h48M-26-130h52", 2, "#ffab94"),
        "before outer; at 196 196; 10 s0; 20 r-4; 33 r8 s1.1; 40 r-46 fall; 43-58*5 r-42 / r-48; 74 r-80 s.9; 84 r-80 s0",
      ],
      whack: burst("at 114 116", 40),
    },
    sound: [
      honk(2, 30, ...wobble(210, 260, 10, 1.08)),
      whoosh(33, 7, 800, 3000),
      thud(40),
      series(58, 7, [784, 659, 880, 784, 659], (at, hertz) => toot(at, 6, hertz)),
    ].flat(),
  },
};
