// The rule for mastery. Each item has a score, which right answers raise and slips lower. An item
// is mastered while its score is at the goal, and tricky while its score is negative.

/**
 * @typedef {"right" | "helped" | "wrong"} Result What happened first in a question.
 * @typedef {Record<string, number>} Scores The item that was asked longest ago comes first. An item
 *   that was never asked is absent.
 */

const ODDS_AGAINST_GUESSING = 1000;
const MISTAKE_COST = 4;

/**
 * Return the score that masters an item: the shortest streak of right answers that a guesser gets
 * at most once in `ODDS_AGAINST_GUESSING` tries.
 * @param {number} choices The number of answers that each question offers.
 */
export const goalFor = (choices) => Math.ceil(Math.log(ODDS_AGAINST_GUESSING) / Math.log(choices));

/**
 * Return an item's score after a question. Asking for help costs less than a wrong guess. The score
 * has a floor, so that a bad start is soon made up.
 * @param {number} score @param {Result} result @param {number} goal
 */
export function scoreAfter(score, result, goal) {
  if (result === "right") return Math.min(score + 1, goal);
  const floor = Math.min(score, -Math.ceil(goal / 2));
  return Math.max(score - (result === "helped" ? 1 : MISTAKE_COST), floor);
}

/**
 * Sort a level's items by how well they are known. Each list starts with the item that was asked
 * longest ago.
 * @param {{items: readonly string[], choices: number}} level @param {Scores} scores
 */
export function standing({ items, choices }, scores) {
  const goal = goalFor(choices);
  const asked = Object.keys(scores).filter((item) => items.includes(item));
  return {
    unasked: items.filter((item) => !asked.includes(item)),
    tricky: asked.filter((item) => scores[item] < 0),
    started: asked.filter((item) => scores[item] >= 0 && scores[item] < goal),
    mastered: asked.filter((item) => scores[item] >= goal),
  };
}
