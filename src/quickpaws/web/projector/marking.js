// Marking teams, by touching them or with a clicker's two buttons. With a clicker, Next calls the
// teams one by one, and for each of them Next means yes and Back means no.

/**
 * @typedef {object} Marking
 * @property {number[]} picked The teams that were right or, in a vote, that risk.
 * @property {number | null} turn The index of the team that is being called, among those asked.
 */

/** @type {Marking} */
export const UNMARKED = { picked: [], turn: null };

/** @param {Marking} marking */
export const hasBegun = ({ picked, turn }) => picked.length > 0 || turn !== null;

/**
 * Returns the marking after a press of Next or Back, and whether it is complete.
 * @param {Marking} marking @param {readonly number[]} asked @param {boolean} next
 * @returns {{marking: Marking, complete: boolean}}
 */
export function afterPress(marking, asked, next) {
  const { picked, turn } = marking;
  if (turn !== null) {
    const marked = { picked: next ? [...picked, asked[turn]] : picked, turn: turn + 1 };
    return { marking: marked, complete: marked.turn === asked.length };
  }
  if (!next) return { marking: UNMARKED, complete: false };
  return picked.length
    ? { marking, complete: true }
    : { marking: { picked, turn: 0 }, complete: false };
}

/**
 * Returns the marking after a team is touched, which also stops the calling of teams.
 * @param {Marking} marking @param {number} team @returns {Marking}
 */
export const afterTouch = ({ picked }, team) => ({
  picked: picked.includes(team) ? picked.filter((one) => one !== team) : [...picked, team],
  turn: null,
});

/**
 * Returns the marking to show when `step` is undone, so that one team can be corrected by itself.
 * @param {import("../generated/projector.js").Progress["steps"][number]} step @returns {Marking}
 */
export const markingBefore = (step) =>
  step.type === "mark" ? { picked: [...step.teams], turn: null } : UNMARKED;

/**
 * Returns a team's mark, or null if it has none yet.
 * @param {Marking} marking @param {readonly number[]} asked @param {number} team
 */
export function markOf({ picked, turn }, asked, team) {
  if (!asked.includes(team)) return null;
  if (picked.includes(team)) return "yes";
  return (turn === null ? picked.length > 0 : asked.indexOf(team) < turn) ? "no" : null;
}
