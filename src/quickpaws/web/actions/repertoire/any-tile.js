// The action of every tile that is not an animal: it grows eyes and legs, and dances.

import { burst, disc, INK, mirrored, RED, rod, shape, visit, WHITE, YELLOW } from "./props.js";
import { boing, pop, series, toot } from "./sounds.js";

const LEG = rod("M0 0V52", 4, YELLOW) + shape("M-8 50H7Q28 52 27 66H-8Z", RED);
const ARM = rod("M0 0Q26 0 34-22", 4, YELLOW) + disc(36, -28, 10, WHITE);
const GROW = "8 s0; 18";

/** @type {import("./props.js").Action} */
export const ANY_TILE = {
  parts: {
    all: "at 100 110; 8 y14 w1.05 h.8; 18 y-30 s.68 fast; 28-64*4 y-18 s.7 r-9 / y-18 s.7 r9; 76 y-30 s.72; 86 y-16 s.72; 94 w1.04 h.92",
  },
  props: {
    card: [
      shape("M24-4H176Q204-4 204 24V176Q204 204 176 204H24Q-4 204-4 176V24Q-4-4 24-4Z", WHITE, 5),
      "under all; shown 10-91",
    ],
    legR: [
      LEG,
      `under all; at 128 196; ${GROW} s1.35; 28-64*4 r-75 s1.35 / s1.35; 76-84 r-70 s1.35; 92 s0`,
    ],
    legL: [
      LEG,
      `under all; at 72 196; ${GROW} s1.35 w-1; 28-64*4 s1.35 w-1 / r75 s1.35 w-1; 76-84 r70 s1.35 w-1; 92 s0`,
    ],
    armR: [
      ARM,
      `under all; at 200 110; ${GROW} s1.2; 28-64*4 r50 s1.2 / r-20 s1.2; 76-84 r-25 s1.3; 92 s0`,
    ],
    armL: [
      ARM,
      `under all; at 0 110; ${GROW} s1.2 w-1; 28-64*4 r20 s1.2 w-1 / r-50 s1.2 w-1; 76-84 r25 s1.3 w-1; 92 s0`,
    ],
    eyes: [mirrored(disc(24, 0, 22, WHITE, 5)), `in all; at 100 -6; ${visit(10, 92)}`],
    pupils: [mirrored(disc(24, 0, 9, INK)), "in eyes; 0-18; 28-64*4 x-8 y4 / x8 y4; 76-100"],
    cheer: burst("before outer; at 100 90", 74, rod("M0-98V-110", 3, YELLOW), 12),
  },
  sound: [
    pop(10),
    series(26, 6, [523, 523, 587, 698, 659, 587, 784], (at, hertz) => toot(at, 5, hertz)),
    boing(72, 520),
  ].flat(),
};
