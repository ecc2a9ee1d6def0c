// The cartoon noises from which the actions' sounds are made. As in a track, times and lengths are
// percentages of the action. Each function returns a list of notes.

/** @import {Note} from "../../core/notes.js" */

export const ACTION_MS = 1400;

/**
 * @param {Note[3]} wave @param {number} loud
 * @returns {(at: number, length: number, ...hertz: number[]) => Note[]}
 */
const voice =
  (wave, loud) =>
  (at, length, ...hertz) => [
    [(at * ACTION_MS) / 1e5, (length * ACTION_MS) / 1e5, hertz, wave, loud],
  ];

export const whistle = voice("sine", 0.19);
export const flute = voice("triangle", 0.23);
export const honk = voice("sawtooth", 0.21);
export const toot = voice("square", 0.12);
export const whoosh = voice("noise", 0.26);

/** Return pitches that shake while they glide. @param {number} from @param {number} to */
export const wobble = (from, to, count = 12, depth = 1.18) =>
  Array.from({ length: count }, (_, i) => from * (to / from) ** (i / count) * depth ** (i % 2));

/** @param {number} at */
export const pop = (at, hertz = 500) => whistle(at, 5, hertz, hertz * 2.4);
/** @param {number} at */
export const knock = (at, hertz = 700) => flute(at, 3.5, hertz, hertz * 0.6);
/** @param {number} at */
export const thud = (at) => flute(at, 10, 240, 70);
/** @param {number} at */
export const splat = (at) => [...whoosh(at, 12, 2200, 400), ...whistle(at, 9, 300, 80)];
/** @param {number} at */
export const boing = (at, hertz = 220) => flute(at, 20, ...wobble(hertz, hertz * 2, 10, 1.3));
/** @param {number} at */
export const ding = (at, hertz = 1568) => whistle(at, 18, hertz);

/**
 * Play one noise for each pitch, `gap` apart.
 * @param {number} at @param {number} gap @param {number[]} pitches
 * @param {(at: number, hertz: number) => Note[]} noise
 */
export const series = (at, gap, pitches, noise = (when, hertz) => flute(when, gap * 1.3, hertz)) =>
  pitches.flatMap((hertz, index) => noise(at + index * gap, hertz));
