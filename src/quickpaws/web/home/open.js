// Creates a table from the home page's choices, and navigates to it.

import { ApiError, api } from "../core/api.js";
import { go } from "../core/router.js";
import { GAMES } from "../games/index.js";
import { keepPicks, loadPicks, progressOf } from "../games/picks.js";
import { askWhoPlays } from "../people/pick.js";
import { knownPeople } from "../people/store.js";
import { remember } from "../table/session/recent.js";
import { toast } from "../ui/toast.js";

/**
 * Loads and returns the deck or number style last chosen on this device. If that deck is not found,
 * shows the error in a toast and returns the default appearance.
 * @param {string} game @param {AbortSignal} signal
 */
async function chosenAppearance(game, signal) {
  const appearance = loadPicks().appearance[game] ?? {};
  if (GAMES[game].isUsual(appearance)) return {};
  try {
    await (await GAMES[game].load()).loadAppearance(appearance, signal);
    return appearance;
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
    toast(error.message);
    keepPicks({ appearance: { [game]: { deck: "animals" } } });
    return {};
  }
}

/**
 * Creates a table and navigates to it. A game against a bot starts immediately.
 * @param {string} game
 * @param {{level: number, seats: number, people?: string[], bot?: string, sharing?: boolean}} how
 *   `level` is an index, where 0 is the easiest. `seats` is the number of players on this device,
 *   and `people` has the ids of the saved people who take the first of those seats.
 * @param {AbortSignal} signal
 */
async function openTable(game, { level, seats, people = [], bot, sharing }, signal) {
  const { arrange } = GAMES[game].levels()[level];
  const options = GAMES[game].startingOptions ?? {};
  Object.assign(arrange, await chosenAppearance(game, signal));
  const { code, host_token } = await api("api/tables", { game, options, bots: bot ? [bot] : [] });
  if (level === 0) arrange.pace = "gentle";
  // Against a bot nobody else is kept waiting, so let the player take as long as they like.
  if (bot) arrange.absent = "wait";
  const plan = { seats, people, start: bot !== undefined, arrange };
  remember(code, { host: host_token, plan, sharing });
  if (!signal.aborted) await go(`t/${code}`);
}

/**
 * Starts a person's game against a rival.
 * @param {string} game @param {import("../people/store.js").Person | "new"} person
 * @param {import("../people/rivals.js").Step} step @param {AbortSignal} signal
 */
export function playRival(game, person, step, signal) {
  const level = GAMES[game].levels().findIndex(({ value }) => value === step.level);
  const people = person === "new" ? [] : [person.id];
  return openTable(game, { level, bot: step.rival, seats: 1, people }, signal);
}

/**
 * Asks who is playing, and starts their game against their next rival.
 * @param {string} game @param {AbortSignal} signal
 */
export async function playBot(game, signal) {
  const person = await askWhoPlays();
  if (!person) return;
  await playRival(game, person, progressOf(person === "new" ? undefined : person, game), signal);
}

/**
 * Opens a lobby with `seats` new players on this device. If any people are saved here, seats
 * nobody, so that the lobby asks who is playing.
 * @param {string} game @param {{level: number, seats: number}} how @param {AbortSignal} signal
 */
export const openLobby = (game, { level, seats }, signal) =>
  openTable(game, { level, seats: knownPeople().length ? 0 : seats, sharing: seats > 1 }, signal);
