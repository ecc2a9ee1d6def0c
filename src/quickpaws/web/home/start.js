// The home page's controls that depend on the game: its choice, and the ways to play it.

import { messageOf } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { address, here } from "../core/router.js";
import { setAddress } from "../core/storage.js";
import { GAMES } from "../games/index.js";
import { appearanceLabel, gamePicker } from "../games/pickers.js";
import { keepPicks, loadPicks, onPicks } from "../games/picks.js";
import { button } from "../ui/button.js";
import { toast } from "../ui/toast.js";
import { playBot, playRival, playTogether } from "./open.js";
import { createRivalButton } from "./rivals.js";

/** Keeps the deck in `?deck=`, with which the deck editor returns to this page. */
function takeDeckFromAddress() {
  const deck = here().query.get("deck");
  const game = deck && Object.keys(GAMES).find((game) => !GAMES[game].isUsual({ deck }));
  if (!game) return;
  keepPicks({ game, appearance: { [game]: { deck } } });
  setAddress(address(""), { replace: true });
}

/** @param {AbortSignal} signal */
export function createStart(signal) {
  takeDeckFromAddress();
  const picks = loadPicks();
  let opening = false;

  /** @param {Parameters<typeof keepPicks>[0]} changes */
  const keep = (changes) => Object.assign(picks, keepPicks(changes));

  /** Opens a table, unless one is being opened already. @param {() => Promise<void>} openTable */
  async function open(openTable) {
    if (opening) return;
    opening = true;
    await openTable().catch((error) => signal.aborted || toast(messageOf(error)));
    opening = false;
  }

  const againstBot = () => open(() => playBot(picks.game, signal));

  const games = gamePicker((game) => {
    keep({ game });
    draw();
  });
  games.set(picks.game);
  games.node.classList.add("home-games");
  const covers = games.node.querySelectorAll(".option");
  const labels = Object.keys(GAMES).map((game) => ({ game, ...appearanceLabel(game) }));
  for (const [index, { node }] of labels.entries()) covers[index].append(node);

  function drawLabels() {
    for (const { game, show } of labels) show(loadPicks().appearance[game] ?? {});
  }

  drawLabels();
  onPicks(drawLabels, signal);
  const rival = createRivalButton((...chosen) => open(() => playRival(...chosen, signal)));

  function draw() {
    const { game } = picks;
    rival.show(game);
    // Preload the game's code while the player is choosing.
    GAMES[game].load().catch(() => {});
  }

  draw();
  const play = button({
    label: t("home.bot"),
    icon: "play",
    kind: "go big home-play",
    onPress: againstBot,
  });
  const together = button({
    label: t("home.together"),
    icon: "family",
    kind: "sun big home-together",
    onPress: () => open(() => playTogether(picks.game, signal)),
  });
  const plays = h(
    "div",
    { class: "home-plays" },
    h("div", { class: "home-play-row" }, play, rival.node),
    together,
  );
  return { games: games.node, plays };
}
