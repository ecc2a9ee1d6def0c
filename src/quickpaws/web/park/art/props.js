// The park's landmarks, and the small pictures that fly about in it.

import { partyBalloonsFor } from "../../people/album.js";
import { disc, line, shape, tint } from "./svg.js";

const [RED, CREAM, GOLD, WOOD] = ["#f2564d", "#fff8ea", "#ffd34e", "#b5825a"];

export const TENT =
  line("M50 20V3", 1.8) +
  shape("M50 3 66 8 50 13Z", GOLD) +
  shape("M11 46 6 95Q50 100 94 95L89 46Z", CREAM) +
  shape("M20 46 17 96 28 97 30 46ZM80 46 83 96 72 97 70 46Z", RED) +
  shape("M26 97Q30 56 50 50Q70 56 74 97Q50 99 26 97Z", "#ffe9a8") +
  shape(
    "M50 17Q34 36 5 44Q12 55 23 47Q32 57 41 48Q50 57 59 48Q68 57 77 47Q88 55 95 44Q66 36 50 17Z",
    RED,
  ) +
  shape("M50 17Q40 36 23 47Q32 57 41 48ZM50 17Q60 36 77 47Q68 57 59 48Z", CREAM);

export const BALLOON =
  line("M33 46 26 82M67 46 74 82", 1.4) +
  shape("M38 54C6 38 16 2 50 2S94 38 62 54Z", "#a274e8") +
  shape("M43 54C24 34 32 2 50 2S76 34 57 54Z", GOLD) +
  shape("M48 54C40 34 42 2 50 2S60 34 52 54Z", "#ff8cc3");

// The party balloons on the left, from the first earned. Each has a twin on the right.
const TIED = [
  [13, 67],
  [21, 56],
  [8, 53],
  [12, 40],
  [8, 26],
  [14, 12],
];
const PARTY = [RED, "#3f9bf0", "#4fbd58", "#ff9433", "#ff8cc3", "#25bfb5", GOLD];

/** Draw the party balloons that are tied to the basket for this many mice. @param {number} mice */
export function partyBalloons(mice) {
  const earned = Array.from({ length: partyBalloonsFor(mice) }, (_, index) => {
    const [left, y] = TIED[index >> 1];
    const [x, knot] = index % 2 ? [100 - left, 78] : [left, 22];
    const balloon = `M${x} ${y + 8}c-9-4-8-16 0-16s9 12 0 16l1.5 2h-3Z`;
    return {
      string: line(`M${x} ${y + 8}Q${x} 76 ${knot} 82`, 0.6),
      balloon: shape(balloon, PARTY[index % PARTY.length], 'stroke-width="1.1"'),
    };
  });
  return [...earned.map(({ string }) => string), ...earned.map(({ balloon }) => balloon)].join("");
}

export const BUSH =
  line("M84 86C99 88 90 70 97 66", 4.6) +
  line("M84 86C99 88 90 70 97 66", 2, "#f4a3a8") +
  shape(
    "M14 94C-2 92 0 66 11 64C4 42 24 30 34 38C42 18 70 22 72 42C88 40 92 60 84 68C94 76 90 94 78 94Z",
    "#3fa855",
  ) +
  line("M14 80h.1M27 87h.1M46 87h.1M80 56h.1", 5, RED);

// The basket is a wedge of cheese, drawn in front of the mice.
export const BASKET =
  shape("M20 81H80L76 98H24Z", GOLD) +
  line("M33 90h.1M66 91h.1", 7, "#e8a92e") +
  line("M46 86h.1M54 93h.1", 4.5, "#e8a92e");

export const CHEST =
  shape("M16 58C12 26 88 26 84 58Z", WOOD) +
  shape("M16 58H84L80 90H20Z", "#9c6a44") +
  shape(
    "M26 90 24 58Q23 44 29 38L37 35Q32 44 33 58L34 90ZM74 90 76 58Q77 44 71 38L63 35Q68 44 67 58L66 90Z",
    GOLD,
  ) +
  line("M16 58H84", 1.8) +
  shape("M43 52H57V68Q50 73 43 68Z", GOLD) +
  line("M50 59v5", 3);

export const PRESENT =
  shape("M18 48H82V92H18Z", "#ff8cc3") +
  line("M28 62h.1M33 81h.1M72 64h.1M68 82h.1", 7, "#fff") +
  shape("M12 33H88V50H12Z", "#ffb0d6") +
  shape("M43 33H57V92H43Z", GOLD) +
  shape("M50 32C14 36 24-6 50 32C76-6 86 36 50 32Z", GOLD);

export const DUMMY =
  disc(50, 68, 20, "none", 'stroke-width="9"') +
  shape("M10 42C10 14 90 14 90 42S10 70 10 42Z", "#7fd4ff", 'stroke-width="8"') +
  disc(50, 42, 12, "#fff", 'stroke-width="7"');

export const HEART = shape(
  "M50 90C-14 46 18-8 50 30C82-8 114 46 50 90Z",
  "#ff6b8b",
  'stroke-width="7"',
);

export const BUBBLE =
  disc(50, 50, 44, "#ffffff40", 'stroke="#fff" stroke-width="7"') +
  line("M28 46q2-16 18-19", 8, "#fff");

export const PUFF = shape(
  "M24 74C0 72 2 42 20 42C16 16 48 10 56 28C74 12 94 32 84 48C102 58 90 82 72 76C62 92 32 92 24 74Z",
  "#dff5b8",
);

export const SNORE = line("M24 22H76L24 78H76", 24) + line("M24 22H76L24 78H76", 11, "#fff");

/** @param {string} colour */
export const crumb = (colour) => tint("M14 34 60 8 92 54 44 92Z", colour);
