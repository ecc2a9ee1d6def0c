// Each person's progress along the path of rivals: whom they have beaten, and who is next.

import { LEVELS as RIVALS } from "../generated/table.js";

/**
 * @typedef {(typeof RIVALS)[number]} Rival A built-in bot's level, such as "easy".
 * @typedef {{level: string, rival: Rival}} Step A rival at one of a game's levels.
 *
 * @typedef {object} Past
 * @property {Record<string, Rival[]>} beaten The rivals beaten at each of the game's levels.
 * @property {number} losses How many games in a row were lost to the next rival.
 * @property {string} game The id of the last game counted, so that a second tab counts it once.
 *
 * @typedef {Step & Past} Progress One person's progress in one game. Its step is the next to play.
 */

const LOSSES_BEFORE_EASIER = 2;

/**
 * Up to release 0.2.0, the levels of Hide and Eeek! were its camouflages, all with numbers to 100.
 * The easiest leads to today's easiest level, and the others stay the full game.
 */
export const OLD_LEVELS = new Map(Object.entries({ easy: "to-10", medium: "full", hard: "full" }));

/** @param {Step} step @returns {Progress} */
export const startingAt = (step) => ({ ...step, beaten: {}, losses: 0, game: "" });

/**
 * Returns the progress after a game against one rival. A win, even a shared one, leads to the next
 * rival who is still unbeaten. Repeated losses lead one step back, so that nobody is stuck.
 * @param {Progress} before
 * @param {Step & {game: string, won: boolean}} played
 * @param {string[]} levels The game's levels, easiest first.
 * @returns {Progress}
 */
export function afterGame(before, { game, level, rival, won }, levels) {
  if (game === before.game) return before;
  const path = levels.flatMap((level) => RIVALS.map((rival) => ({ level, rival })));
  const at = path.findIndex((step) => step.level === level && step.rival === rival);
  if (won) {
    const beaten = { ...before.beaten, [level]: [...new Set([...beatenAt(before, level), rival])] };
    const next = path.slice(at + 1).find((step) => !beaten[step.level]?.includes(step.rival));
    return { ...(next ?? path[at + 1] ?? { level, rival }), beaten, losses: 0, game };
  }
  const losses = 1 + (before.level === level && before.rival === rival ? before.losses : 0);
  const easier = losses >= LOSSES_BEFORE_EASIER && path[at - 1];
  return { ...before, ...(easier || { level, rival }), losses: easier ? 0 : losses, game };
}

/**
 * Returns the progress with the hardest of `levels`, if its own level needs a die that the deck lacks.
 * @param {Progress} progress @param {string[]} levels The levels that the deck allows.
 * @returns {Progress}
 */
export const withinLevels = (progress, levels) =>
  levels.includes(progress.level) ? progress : { ...progress, level: levels[levels.length - 1] };

/**
 * Returns the progress to store after a game with a deck that allows only `levels`. A person whose
 * level was lowered for that deck keeps their own for other decks.
 * @param {Progress} before @param {Parameters<typeof afterGame>[1]} played @param {string[]} levels
 * @returns {Progress}
 */
export function afterGameWithin(before, played, levels) {
  const lowered = withinLevels(before, levels);
  const after = afterGame(lowered, played, levels);
  return after.level === lowered.level ? { ...after, level: before.level } : after;
}

/** @param {Progress} progress @param {string} level */
const beatenAt = ({ beaten }, level) => beaten[level] ?? [];

/**
 * Returns the rival to offer at a level: the next one, or at another level its first unbeaten one.
 * @param {Progress} progress @param {string} level
 */
export function rivalAt(progress, level) {
  if (level === progress.level) return progress.rival;
  const beaten = beatenAt(progress, level);
  return RIVALS.find((rival) => !beaten.includes(rival)) ?? RIVALS[RIVALS.length - 1];
}

/** @param {unknown} value @returns {value is Rival} */
const isRival = (value) => RIVALS.some((one) => one === value);

/**
 * Returns the valid part of one game's stored progress, or null if it has no next rival. Release
 * 0.2.0 stored only `against`: the level and the bots last played, as "first-steps easy".
 * @param {any} stored @returns {Progress | null}
 */
export function readProgress(stored) {
  const [oldLevel, oldRival] = `${stored?.against}`.split(" ");
  const { level = oldLevel, rival = oldRival, beaten, losses, game } = stored ?? {};
  if (typeof level !== "string" || !isRival(rival)) return null;
  const lists = Object.entries(beaten ?? {}).filter(([, list]) => Array.isArray(list));
  return {
    level: OLD_LEVELS.get(level) ?? level,
    rival,
    beaten: Object.fromEntries(lists.map(([name, list]) => [name, list.filter(isRival)])),
    losses: Number.isInteger(losses) ? losses : 0,
    game: typeof game === "string" ? game : "",
  };
}
