// The shapes from which the actions' props are drawn, as SVG markup in the animals' style.

/**
 * @typedef {[markup: string, track: string]} Prop
 * @typedef {object} Action
 * @property {Record<string, string>} parts The track of each part that moves. See ../track.js.
 * @property {Record<string, Prop>} props
 * @property {import("../../core/notes.js").Note[]} sound
 * @property {boolean} [burrows] True to hide whatever goes below the picture.
 */

export const [INK, WHITE, RED, PINK] = ["#3b2b2b", "#fff", "#ee4438", "#f78ab8"];
export const [YELLOW, GREEN, BLUE, THROAT] = ["#ffd23c", "#62b946", "#4fb4f2", "#8c3340"];

/** @param {string} d @param {string} fill */
export const shape = (d, fill, outline = 3) =>
  `<path d="${d}" fill="${fill}" stroke-width="${outline}"/>`;

/** @param {string} d */
export const line = (d, width = 3, colour = INK) =>
  `<path d="${d}" stroke="${colour}" stroke-width="${width}"/>`;

/** Draw a thick line with an outline. @param {string} d @param {number} width @param {string} colour */
export const rod = (d, width, colour) => line(d, width + 6) + line(d, width, colour);

/** @param {number} x @param {number} y @param {number} rx @param {number} ry @param {string} fill */
export const oval = (x, y, rx, ry, fill, outline = 3) =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}" stroke-width="${outline}"/>`;

/** @param {number} x @param {number} y @param {number} radius @param {string} fill */
export const disc = (x, y, radius, fill, outline = 3) => oval(x, y, radius, radius, fill, outline);

/** @param {string} transform @param {string} markup */
export const moved = (transform, markup) => `<g transform="${transform}">${markup}</g>`;

/** Draw `markup` and its reflection in the line x = 0. @param {string} markup */
export const mirrored = (markup) => markup + moved("scale(-1 1)", markup);

/** Draw copies of `markup`, turned evenly about the origin. @param {number} count @param {string} markup */
export const ring = (count, markup) =>
  Array.from({ length: count }, (_, i) => moved(`rotate(${(360 * i) / count})`, markup)).join("");

/** Draw overlapping discs, each [x, y, radius], with one outline. @param {string} fill @param {number[][]} discs */
export const cloud = (fill, ...discs) =>
  [6, 0].flatMap((edge) => discs.map(([x, y, r]) => disc(x, y, r, fill, edge))).join("");

/** @param {number} x @param {number} y @param {number} radius */
export const bubble = (x, y, radius, fill = "#d9f0fb") =>
  disc(x, y, radius, fill, 2.5) +
  line(
    `M${x - radius * 0.6} ${y}q0 ${-radius * 0.5} ${radius * 0.5} ${-radius * 0.6}`,
    radius / 6,
    WHITE,
  );

/** Draw two closed, smiling eyes, at `x` either side of the origin. @param {number} x */
export const smilingEyes = (x, colour = INK) =>
  mirrored(line(`M${x - 7} 2q7-10 14 0`, 3.5, colour));

/** Draw two eyes that are screwed shut. @param {number} x */
export const squeezedEyes = (x, colour = INK) =>
  mirrored(line(`M${x + 6}-6l-12 6l12 5`, 3.5, colour));

/** Draw two wide eyes with small pupils. @param {number} x */
export const startledEyes = (x, radius = 11) =>
  mirrored(disc(x, 0, radius, WHITE, 2.5) + disc(x, 0, 2, INK));

export const SPARKLE = shape("M0-20Q3-3 20 0Q3 3 0 20Q-3 3-20 0Q-3-3 0-20Z", YELLOW, 2.5);
export const QUAVER = line("M5 0V-22q3 8 10 9") + oval(0, 0, 5, 4, INK);
export const TOP_HAT =
  shape("M-17 0L-20-34H20L17 0Z", "#54464c") +
  shape("M-17-3L-18-12H18L17-3Z", RED, 2) +
  rod("M-27 0H27", 2, "#54464c");

/** A ring of marks that flies outward from a point. @param {string} place @param {number} at @returns {Prop} */
export const burst = (place, at, mark = rod("M0-34V-46", 3, YELLOW), count = 8) => [
  ring(count, mark),
  `${place}; ${at} s.4; ${at + 12} s1.2 fast`,
];

/** Return a track's clauses for a prop that springs up, stays and shrinks. @param {number} from @param {number} to */
export const visit = (from, to) =>
  `${from} s0; ${from + 5} s1.2 fast; ${from + 9}-${to - 6}; ${to} s0 fall`;
