import { ApiError, api } from "../core/api.js";
import { go } from "../core/router.js";
import { GAMES } from "../games/index.js";
import { keepPicks, loadPicks } from "../games/picks.js";
import { usualPerson } from "../people/store.js";
import { remember } from "../table/session/recent.js";
import { toast } from "../ui/toast.js";

const usually = () => [usualPerson()].flatMap((person) => person?.id ?? []);

/**
 * Return this device's last choice of tiles or numbers, once it has loaded. A deck that cannot be
 * had gives way to the game as it comes, with the reason.
 * @param {string} game @param {AbortSignal} signal
 */
async function chosenAppearance(game, signal) {
  const appearance = loadPicks().appearance[game] ?? {};
  if (GAMES[game].isUsual(appearance)) return {};
  try {
    await (await GAMES[game].load()).dress(appearance, signal);
    return appearance;
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
    toast(error.message);
    keepPicks({ appearance: { [game]: { deck: "animals" } } });
    return {};
  }
}

/**
 * Make a table and go to it. Against a bot, the game begins at once.
 * @param {string} game
 * @param {{level: number, seats?: number, people?: string[], bot?: string}} how Level 0 is the
 *   easiest. `people` take the first of this device's `seats`.
 * @param {AbortSignal} signal
 */
export async function openTable(game, { level, seats = 1, people = usually(), bot }, signal) {
  const { arrange } = GAMES[game].levels()[level];
  const options = GAMES[game].startingOptions ?? {};
  Object.assign(arrange, await chosenAppearance(game, signal));
  const { code, host_token } = await api("api/tables", { game, options, bots: bot ? [bot] : [] });
  if (level === 0) arrange.pace = "gentle";
  if (bot) arrange.absent = "wait"; // A bot does not mind how long a child thinks.
  remember(code, { host: host_token, plan: { seats, people, start: bot !== undefined, arrange } });
  if (!signal.aborted) await go(`t/${code}`);
}
