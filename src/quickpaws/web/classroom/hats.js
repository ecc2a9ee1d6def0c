// The hats on pupils' avatars. A class has more pupils than there are animals, so some animals
// appear in several colours. Each colour has its own hat, which tells them apart without colour.
// The hats are not in art/, because every page downloads all of those drawings.

import { svgUrl } from "../core/art.js";
import { setHats } from "../ui/badge.js";

const [DARK, WHITE, GOLD, RED] = ["#4a3f55", "#fff", "#ffd34e", "#d93a35"];

/** @param {string} outline @param {string} fill */
const shape = (outline, fill) => `<path d="${outline}" fill="${fill}"/>`;

/** @param {number} x @param {number} y @param {number} radius @param {string} fill */
const disc = (x, y, radius, fill) => `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;

const PETALS = [0, 1, 2, 3, 4, 5].map((step) => (step * Math.PI) / 3);

/** @type {Record<import("../generated/classroom.js").PupilView["colour"], string[]>} */
const HATS = {
  // A Viking's helmet. No hat is a crown, which marks a winner.
  red: [
    shape("M18 38Q0 32 5 4Q12 22 24 25ZM52 38Q70 32 65 4Q58 22 46 25Z", WHITE),
    shape("M14 40Q14 17 35 17T56 40Z", "#c9d1d9"),
    shape("M12 39H58V47H12Z", GOLD),
  ],
  // A cap.
  blue: [
    shape("M42 35Q62 32 68 45Q52 48 36 44Z", WHITE),
    shape("M6 45Q4 15 28 15Q48 15 49 38Q30 47 6 45Z", "#2159b8"),
    disc(28, 13, 3, WHITE),
  ],
  // A top hat.
  yellow: [
    shape("M20 42 17 4H53L50 42Z", DARK),
    shape("M19 30H51L50 40H20Z", WHITE),
    shape("M8 40H62Q64 47 56 47H14Q6 47 8 40Z", DARK),
  ],
  // A daisy.
  green: [
    ...PETALS.map((turn) => disc(38 + 15 * Math.cos(turn), 26 + 15 * Math.sin(turn), 9, WHITE)),
    disc(38, 26, 9, "#f29a1f"),
  ],
  // A wizard's hat.
  purple: [
    shape("M4 46Q14 41 18 38L37 2 52 38Q56 41 66 46Q35 52 4 46Z", "#54349c"),
    `<path d="M36 21l3 7h7l-6 5 3 8-7-5-7 5 3-8-6-5h7Z" fill="${GOLD}" stroke="none"/>`,
  ],
  // A chef's hat.
  orange: [
    shape("M19 36V28C2 26 8 5 23 11C26 0 44 0 47 11C62 5 68 26 51 28V36Z", WHITE),
    shape("M19 36H51V47H19Z", WHITE),
  ],
  // A bow.
  pink: [
    shape("M35 31Q14 6 6 14Q1 31 6 46Q16 52 35 31Q56 6 64 14Q69 31 64 46Q54 52 35 31Z", RED),
    disc(35, 31, 7, WHITE),
  ],
  // A pirate's hat.
  teal: [
    shape("M2 34Q14 34 18 22Q35 2 52 22Q56 34 68 34L63 47Q35 40 7 47Z", DARK),
    `<path d="M30 37V33A9 9 0 1 1 40 33V37Z" fill="${WHITE}" stroke="none"/>`,
    '<path d="M31.5 26h.1M38.5 26h.1" stroke-width="4.5"/>',
  ],
  // A cowboy's hat.
  brown: [
    shape("M19 38Q19 8 28 10L35 14 42 10Q51 8 51 38Z", "#f0cf94"),
    shape("M2 27Q12 37 35 37T68 27Q68 48 35 48T2 27Z", "#f0cf94"),
  ],
  // A striped bobble hat.
  grey: [
    shape("M12 46Q10 16 35 16T58 46Z", WHITE),
    shape("M19 22H51L56 30H14ZM12 39H58V47H12Z", RED),
    disc(35, 9, 7, RED),
  ],
};

/** @param {string[]} parts */
const draw = (parts) =>
  svgUrl(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 -1 70 53" stroke="#3b2b2b" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">${parts.join("")}</svg>`,
  );

/** Draw every person's avatar with a hat until `signal` aborts. @param {AbortSignal} signal */
export function wearHats(signal) {
  setHats(Object.fromEntries(Object.entries(HATS).map(([colour, parts]) => [colour, draw(parts)])));
  signal.addEventListener("abort", () => setHats({}));
}
