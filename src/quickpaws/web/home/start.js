// The home page's main panel: choose a game and level, then play a bot, share this device, or
// invite other devices.

import { messageOf } from "../core/api.js";
import { fill, h, patch } from "../core/dom.js";
import { edition } from "../core/edition.js";
import { t } from "../core/i18n.js";
import { address, here } from "../core/router.js";
import { setAddress } from "../core/storage.js";
import { GAMES } from "../games/index.js";
import { gamePicker } from "../games/pickers.js";
import { keepPicks, loadPicks } from "../games/picks.js";
import { button } from "../ui/button.js";
import { choice } from "../ui/controls.js";
import { toast } from "../ui/toast.js";
import { openLobby, playBot, playRival } from "./open.js";
import { createRivalButton } from "./rivals.js";

/** @param {AbortSignal} signal */
export function createStart(signal) {
  const picks = loadPicks();
  let opening = false;

  /** @param {Parameters<typeof keepPicks>[0]} changes */
  const keep = (changes) => Object.assign(picks, keepPicks(changes));

  /**
   * Returns the selected difficulty level. The default is the first level, which is the easiest.
   */
  function level() {
    const levels = GAMES[picks.game].levels();
    const index = Math.max(
      0,
      levels.findIndex(({ value }) => value === picks.levels[picks.game]),
    );
    return { ...levels[index], index, levels };
  }

  /** Opens a table, unless one is being opened already. @param {() => Promise<void>} openTable */
  async function open(openTable) {
    if (opening) return;
    opening = true;
    await openTable().catch((error) => toast(messageOf(error)));
    opening = false;
  }

  const againstBot = () => open(() => playBot(picks.game, signal));
  const withPeople = (/** @type {number} */ seats) =>
    open(() => openLobby(picks.game, { level: level().index, seats }, signal));

  const games = gamePicker((game) => {
    keep({ game });
    draw();
    loadAppearance();
  });
  games.set(picks.game);
  games.node.classList.add("home-games");
  const levelBox = h("div", { class: "home-levels" });
  const panel = h("section", { class: "panel home-start-panel" }, levelBox);
  /** @type {ReturnType<import("../board/game.js").Listing["picker"]> | null} */
  let picker = null;
  const learn = button({ label: t("home.learn"), icon: "learn", kind: "tall", href: "" });
  const rival = createRivalButton((...chosen) => open(() => playRival(...chosen, signal)));

  /** @param {import("../board/game.js").Appearance} appearance */
  function chooseAppearance(appearance) {
    keep({ appearance: { [picks.game]: appearance } });
    loadAppearance();
  }

  /**
   * Loads the chosen deck or number style and redraws, since the level buttons show the deck's
   * dice.
   */
  async function loadAppearance() {
    const { game, appearance } = picks;
    if (!appearance[game]) return;
    const loading = GAMES[game]
      .load()
      .then((loaded) => loaded.loadAppearance(appearance[game], signal));
    // Ignore a failure here. Starting a game loads the deck again and reports the error then.
    await loading.catch(() => {});
    draw();
  }

  function draw() {
    const { game } = picks;
    const { value, levels } = level();
    const onChange = (/** @type {string} */ value) => keep({ levels: { [game]: value } });
    const appearance = picks.appearance[game] ?? {};
    // Show the deck or number picker only after a non-default choice was made on another page.
    picker?.node.remove();
    picker = GAMES[game].isUsual(appearance) ? null : GAMES[game].picker(chooseAppearance);
    picker?.show(appearance);
    if (picker) panel.append(picker.node);
    fill(levelBox, choice({ label: t(`${game}.level`), choices: levels, value, onChange }).node);
    patch(learn, { href: edition.link(`learn/${game}`) });
    rival.show(game);
    // Preload the game's code while the player is choosing.
    GAMES[game].load().catch(() => {});
  }

  // The deck editor returns to this page with the new deck's id in `?deck=`.
  const editedDeck = here().query.get("deck");
  const deckGame =
    editedDeck && Object.keys(GAMES).find((game) => !GAMES[game].isUsual({ deck: editedDeck }));
  if (deckGame) {
    keep({ game: deckGame, appearance: { [deckGame]: { deck: editedDeck } } });
    games.set(picks.game);
    setAddress(address(""), { replace: true });
  }
  draw();
  loadAppearance();
  const play = button({
    label: t("home.bot"),
    icon: "play",
    kind: "go big home-play",
    onPress: againstBot,
  });
  const ways = [
    learn,
    button({ label: t("home.here"), icon: "family", kind: "tall", onPress: () => withPeople(2) }),
    edition.shared &&
      button({
        label: t("home.invite"),
        icon: "phones",
        kind: "tall",
        onPress: () => withPeople(1),
      }),
  ];
  const begin = h(
    "div",
    { class: "home-begin" },
    h("div", { class: "home-play-row" }, play, rival.node),
    h("div", { class: "home-ways abreast" }, ways),
  );
  levelBox.after(begin);
  return [games.node, panel];
}
