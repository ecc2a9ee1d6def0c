// What this device keeps of the projector game: the teacher's last choices, and the latest game.

import { load, save } from "../core/storage.js";
import { UNMARKED } from "./marking.js";

/**
 * @import {Appearance} from "../board/game.js"
 * @import {EeekSetup, Progress, SpecificSetup} from "../generated/projector.js"
 *
 * @typedef {object} Choices
 * @property {Progress["setup"]["game"]} game
 * @property {number} teams With one team, the whole class plays `rival`.
 * @property {SpecificSetup["rival"]} rival
 * @property {Pick<SpecificSetup, "variant"> & Pick<EeekSetup, "highest">} options
 * @property {Appearance & Pick<EeekSetup, "camouflage"> & {deck: string}} settings
 *
 * @typedef {object} SavedGame
 * @property {Choices} choices
 * @property {number} seed
 * @property {Progress["steps"]} steps
 * @property {import("./marking.js").Marking} marking Marks that are not yet a step.
 * @property {boolean} [over]
 */

/** @type {Choices} */
const FIRST_VISIT = {
  game: "specific",
  teams: 4,
  rival: "easy",
  options: { variant: "standard", highest: 100 },
  settings: { deck: "animals", camouflage: "medium", numbers: "numerals" },
};

/** @param {Partial<Choices> | undefined} stored @returns {Choices} */
const whole = (stored) => ({
  ...FIRST_VISIT,
  ...stored,
  game: stored?.game === "eeek" ? "eeek" : "specific",
  options: { ...FIRST_VISIT.options, ...stored?.options },
  settings: { ...FIRST_VISIT.settings, ...stored?.settings },
});

export const loadChoices = () => whole(load("projector/choices", {}));

/** @param {Choices} choices */
export const saveChoices = (choices) => save("projector/choices", choices);

/** Returns the latest game, if any. Python checks its steps. @returns {SavedGame | null} */
export function loadGame() {
  const game = load("projector/game", /** @type {SavedGame | null} */ (null));
  if (!game || !Array.isArray(game.steps)) return null;
  const marking = Array.isArray(game.marking?.picked) ? game.marking : UNMARKED;
  return { ...game, choices: whole(game.choices), marking };
}

/** @param {SavedGame} game */
export const saveGame = (game) => save("projector/game", game);

/** Returns whether another tab has saved something else since `game`. @param {SavedGame} game */
export const isOutdated = (game) => JSON.stringify(loadGame() ?? game) !== JSON.stringify(game);

/** Returns the latest game if it has begun and has not ended. */
export function unfinishedGame() {
  const game = loadGame();
  return game?.steps.length && !game.over ? game : null;
}

/** Replaces the latest game with a new one. @param {Choices} choices */
export function startGame(choices) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  saveGame({ choices, seed, steps: [], marking: UNMARKED });
}
