// Sound effects. They are synthesised with Web Audio, so there are no audio files to download.

import { liveAudio } from "./audio.js";
import { lengthOf, playNotes } from "./notes.js";

/** @import {Note} from "./notes.js" */

/** @param {number[]} pitches @param {number} gap @returns {Note[]} */
const tune = (pitches, gap, start = 0) =>
  pitches.map((hertz, index) => [start + index * gap, gap * 2.2, [hertz], "triangle", 0.22]);

/** @satisfies {Record<string, Note[]>} */
export const SOUNDS = {
  tap: [[0, 0.07, [520, 700], "sine"]],
  // A tablet's speaker cannot play the low note, so the thump has a slap on top.
  paw: [
    [0, 0.12, [260, 80], "triangle", 0.27],
    [0, 0.04, [1400, 500], "noise", 0.3],
  ],
  refused: [[0, 0.14, [330, 300], "triangle", 0.27]],
  step: [[0, 0.06, [700, 950], "sine", 0.22]],
  flip: [[0, 0.13, [300, 900], "triangle", 0.23]],
  tick: [[0, 0.1, [880], "sine"]],
  turn: tune([587, 784], 0.1),
  dice: [0, 0.07, 0.16, 0.23, 0.33, 0.45, 0.54].map(
    (at, index) =>
      /** @type {Note} */ ([at, 0.045, [900 - (index % 3) * 190, 240], "square", 0.21]),
  ),
  right: tune([659, 784, 1047], 0.08),
  wrong: [
    [0, 0.18, [311, 294], "triangle"],
    [0.18, 0.36, [247, 208], "triangle"],
  ],
  steal: [[0, 0.3, [1300, 260], "sine"], ...tune([784, 1047], 0.08, 0.32)],
  bank: tune([784, 988, 1175, 1568], 0.06),
  bust: [
    [0, 0.55, [700, 120], "triangle", 0.24],
    [0.55, 0.16, [110, 50], "sine", 0.24],
  ],
  eeek: [
    [0, 0.1, [1500, 2300], "sine"],
    [0.13, 0.42, [1600, 2700, 2400, 2800, 1900], "sine"],
  ],
  moo: [[0, 1, [105, 140, 146, 132, 92], "sawtooth", 0.25]],
  trumpet: [
    [0, 0.16, [330, 470], "sawtooth", 0.2],
    [0.18, 0.7, [400, 680, 640, 720, 660, 520], "sawtooth", 0.2],
  ],
  win: [...tune([523, 659, 784, 1047], 0.13), ...tune([784, 1047, 1319, 1568], 0.11, 0.7)],
};

/** @typedef {keyof typeof SOUNDS} Sound */

// When each sound ends. Several boards on one screen play the same sound, and it should be heard
// only once, so a sound does not start again while it is playing.
/** @type {Map<Note[], number>} */
const endsAt = new Map();

/**
 * Plays notes immediately. If the browser is blocking audio, they are dropped, not queued.
 * @param {Note[]} notes
 */
export function playOnce(notes) {
  const audio = liveAudio();
  const now = performance.now();
  if (!audio || now < (endsAt.get(notes) ?? 0)) return;
  endsAt.set(notes, now + 1000 * lengthOf(notes));
  playNotes(audio, notes);
}

/** @param {Sound} name */
export const sound = (name) => playOnce(SOUNDS[name]);
