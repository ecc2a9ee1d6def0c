// A person's skill at finding mice, which sets how well the next mouse is hidden.

import { CAMOUFLAGES } from "../generated/table.js";

const STEPS_A_CAMOUFLAGE = 3;
const HIGHEST = CAMOUFLAGES.length * STEPS_A_CAMOUFLAGE - 1;
// This many wrong touches on one card count as guessing.
const GUESSING = 4;

/** @param {number} skill */
export const camouflageAt = (skill) =>
  CAMOUFLAGES[Math.floor(Math.min(skill, HIGHEST) / STEPS_A_CAMOUFLAGE)];

/**
 * Return the skill after a find. Only a first touch with no hint raises it, and guessing lowers it,
 * so the lucky touches of someone who taps everywhere do not add up.
 * @param {number} skill @param {import("../games/eeek/finder/finder.js").Effort} effort
 */
export function skillAfter(skill, { hints, misses }) {
  const change = hints > 1 ? -2 : misses >= GUESSING ? -1 : hints || misses ? 0 : 1;
  return Math.min(Math.max(skill + change, 0), HIGHEST);
}
