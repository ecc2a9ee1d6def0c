// Creates a table from the home page's choices, and navigates to it.

import { ApiError, api } from "../core/api.js";
import { go } from "../core/router.js";
import { GAMES } from "../games/index.js";
import { newTableAt } from "../games/levels.js";
import { deckUpdate, keepPicks, lastLevel, loadPicks, progressOf } from "../games/picks.js";
import { likelyCompany } from "../people/company.js";
import { askWhoPlays } from "../people/pick.js";
import { remember } from "../table/session/recent.js";
import { toast } from "../ui/toast.js";

/**
 * Loads and returns the deck or number style last chosen on this device. If that deck is not found,
 * shows the error in a toast and returns the default appearance.
 * @param {string} game @param {AbortSignal} signal
 */
async function chosenAppearance(game, signal) {
  await deckUpdate.pending;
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
 * @param {{level: number, seats: number, people?: string[], bot?: string}} how
 *   `level` is an index, where 0 is the easiest. It is lowered if the deck has fewer levels.
 *   `seats` is the number of players on this device, and `people` has the ids of the saved people
 *   who take the first of those seats.
 * @param {AbortSignal} signal
 */
async function openTable(game, { level: wanted, seats, people = [], bot }, signal) {
  const appearance = await chosenAppearance(game, signal);
  const levels = GAMES[game].levels(appearance);
  const level = Math.min(wanted, levels.length - 1);
  const arrange = { ...newTableAt(game, level), ...appearance };
  const options = GAMES[game].startingOptions ?? {};
  const { code, host_token } = await api("api/tables", { game, options, bots: bot ? [bot] : [] });
  // Against a bot nobody else is kept waiting, so let the player take as long as they like.
  if (bot) arrange.absent = "wait";
  const plan = { seats, people, start: bot !== undefined, arrange };
  remember(code, { host: host_token, plan });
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
 * Opens a lobby at the last level, and seats the people who are most likely to be playing.
 * @param {string} game @param {AbortSignal} signal
 */
export function playTogether(game, signal) {
  // This is only a prefetch. A failure is reported where the table is mounted.
  import("../table/lobby/lobby.js").catch(() => {});
  return openTable(game, { level: lastLevel(game), ...likelyCompany() }, signal);
}
