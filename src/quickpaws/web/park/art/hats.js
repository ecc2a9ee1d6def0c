// The hat that each animal wears once it has fully grown, and where its head is.

import { disc, line, picture, shape, tint } from "./svg.js";

// Each hat rests on the point (50, 85).
const HATS = {
  party:
    shape("M26 86 50 18 74 86Q50 96 26 86Z", "#ff8cc3") +
    line("M41 52 57 46M35 72 63 62M50 85 67 78", 5, "#fff2b8") +
    disc(50, 15, 9, "#ffd34e"),
  crown:
    shape("M22 88 14 42 35 60 50 30 65 60 86 42 78 88Q50 95 22 88Z", "#ffd34e") +
    disc(50, 74, 6, "#f2564d") +
    line("M32 77h.1M68 77h.1", 8, "#3f9bf0"),
  top:
    shape("M30 82 25 26Q50 16 75 26L70 82Z", "#5d5470") +
    shape("M29 66Q50 73 71 66L70 82H30Z", "#f2564d") +
    shape("M10 80Q50 88 90 80Q88 95 50 95T10 80Z", "#5d5470"),
  straw:
    shape("M3 82Q50 58 97 82Q50 106 3 82Z", "#ffe08a") +
    shape("M27 78C24 38 76 38 73 78Q50 88 27 78Z", "#ffe08a") +
    line("M31 73Q50 81 69 73", 6, "#f2564d") +
    disc(70, 66, 10, "#fff") +
    line("M70 66h.1", 8, "#ff9433"),
  pirate:
    shape("M4 82Q8 62 24 60C28 26 72 26 76 60Q92 62 96 82Q50 96 4 82Z", "#4a4258") +
    line("M38 76 62 68M38 68 62 76", 4, "#fff") +
    line("M50 56h.1", 18, "#fff") +
    line("M46 56h.1M54 56h.1", 4),
  propeller:
    line("M50 52V34", 4) +
    shape("M50 34C12 14 10 46 50 34C88 22 90 52 50 34Z", "#4fbd58") +
    shape("M20 86C18 40 82 40 80 86Q50 94 20 86Z", "#3f9bf0") +
    shape("M38 89Q36 60 50 52Q64 60 62 89Z", "#ffd34e"),
  chef:
    shape("M30 70C2 62 14 28 34 36C36 12 66 12 68 36C88 28 98 62 70 70Z", "#fff") +
    shape("M30 70H70V88Q50 94 30 88Z", "#fff") +
    line("M42 58V68M58 58V68", 3),
  wizard:
    shape("M6 84Q50 66 94 84Q50 102 6 84Z", "#8459d1") +
    shape("M27 80Q38 24 58 10Q76 8 84 26L64 26Q66 54 73 80Q50 90 27 80Z", "#a274e8") +
    tint("M50 48l4 9 10 1-8 7 3 10-9-6-9 6 3-10-8-7 10-1z", "#ffd34e"),
  cowboy:
    shape("M28 78Q26 36 40 38Q50 46 60 38Q74 36 72 78Z", "#d9a05f") +
    line("M32 70H68", 6, "#8a5530") +
    shape("M3 62Q20 80 50 77Q80 80 97 62Q96 94 50 93T3 62Z", "#d9a05f"),
  bobble:
    disc(50, 30, 11, "#fff") +
    shape("M23 78C20 28 80 28 77 78Z", "#25bfb5") +
    line("M32 62l9-7 9 7 9-7 9 7", 4, "#fff") +
    shape("M19 74H81V89Q50 95 19 89Z", "#fff"),
};

/**
 * Each animal's hat, the top of its head in its 200 by 200 picture, and the head's tilt in degrees.
 * @type {Record<string, [hat: keyof typeof HATS, x: number, y: number, tilt: number]>}
 */
const WEARERS = {
  manatee: ["straw", 55, 42, -22],
  shark: ["party", 58, 82, -18],
  goldfish: ["crown", 48, 62, -28],
  beaver: ["bobble", 50, 44, 0],
  crocodile: ["chef", 84, 40, 8],
  "sea-turtle": ["propeller", 38, 38, -8],
  krill: ["top", 62, 58, -6],
  cuttlefish: ["wizard", 150, 28, 38],
  crab: ["pirate", 100, 52, 0],
  parrot: ["pirate", 70, 24, 0],
  eagle: ["crown", 104, 22, 0],
  seagull: ["bobble", 62, 42, -5],
  "flying-squirrel": ["propeller", 68, 36, -20],
  bat: ["wizard", 100, 50, 0],
  "flying-phalanger": ["party", 102, 32, 6],
  butterfly: ["crown", 100, 58, 0],
  ladybird: ["straw", 126, 38, 18],
  fly: ["chef", 76, 20, -20],
  earthworm: ["top", 50, 18, 0],
  snake: ["cowboy", 92, 18, 6],
  human: ["propeller", 96, 22, 0],
  cow: ["cowboy", 62, 38, 0],
  tiger: ["crown", 56, 34, -3],
  "wild-boar": ["party", 60, 58, -15],
  caterpillar: ["bobble", 42, 44, 0],
  tarantula: ["top", 100, 80, 0],
  ant: ["chef", 66, 48, -12],
};

/** @param {string} animal */
export const hatPicture = (animal) => picture(HATS[WEARERS[animal][0]], "art", 4.2);

/** Return the top of a head, as shares of the animal's picture. @param {string} animal */
export function headOf(animal) {
  const [, x, y, tilt] = WEARERS[animal];
  return { x: x / 200, y: y / 200, tilt };
}
