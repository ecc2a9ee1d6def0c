// The park's own sounds.

import { playOnce } from "../core/sound.js";

/** @import {Note} from "../core/notes.js" */

/** @satisfies {Record<string, Note[]>} */
export const CUES = {
  munch: [0, 0.24, 0.48].map(
    (at) => /** @type {Note} */ ([at, 0.13, [340, 150, 210], "square", 0.21]),
  ),
  no: [
    [0, 0.16, [392, 415], "triangle"],
    [0.22, 0.26, [330, 294], "triangle"],
  ],
  burp: [[0, 0.65, [95, 130, 85, 115, 80, 100, 60], "sawtooth", 0.3]],
  balloon: [
    [0, 0.55, [260, 700], "sine", 0.24],
    [0.6, 1.1, [620, 380, 560, 300, 480, 220, 360, 120], "sawtooth", 0.24],
  ],
  hiccups: [0.08, 0.56, 1.04].map(
    (at) => /** @type {Note} */ ([at, 0.12, [380, 1050], "triangle", 0.3]),
  ),
  snore: [0.2, 1.3].flatMap(
    (at) =>
      /** @type {Note[]} */ ([
        [at, 0.5, [70, 95, 80], "sawtooth", 0.25],
        [at + 0.55, 0.4, [1100, 650], "sine", 0.12],
      ]),
  ),
  unwrap: [
    [0, 0.08, [220, 760], "sine", 0.3],
    [0.08, 0.14, [1047], "triangle", 0.2],
    [0.16, 0.18, [1568], "triangle", 0.2],
  ],
};

/** @param {keyof typeof CUES} name */
export const cue = (name) => playOnce(CUES[name]);
