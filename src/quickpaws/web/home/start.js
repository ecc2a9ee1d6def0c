// Picking a game, and the three ways to begin it.

import { artUrl } from "../core/art.js";
import { fill, h, patch } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { load, save } from "../core/storage.js";
import { GAMES } from "../games/index.js";
import { pickBot } from "../ui/bots.js";
import { button } from "../ui/button.js";
import { choice } from "../ui/controls.js";
import { gamePicker } from "../ui/pickers.js";
import { toast } from "../ui/toast.js";
import { openTable } from "./open.js";

/** @type {{game: string, bot: import("../ui/bots.js").Level, levels: Record<string, string>}} */
const FIRST_VISIT = { game: Object.keys(GAMES)[0], bot: "easy", levels: {} };

/** @param {AbortSignal} signal */
export function createStart(signal) {
  const picks = { ...FIRST_VISIT, ...load("picks", {}) };
  let opening = false;

  /** @param {Partial<typeof FIRST_VISIT>} changes */
  const keep = (changes) => save("picks", Object.assign(picks, changes));

  /** The easiest comes first, and is where a new device starts. */
  function level() {
    const levels = GAMES[picks.game].levels();
    const index = Math.max(
      0,
      levels.findIndex(({ value }) => value === picks.levels[picks.game]),
    );
    return { ...levels[index], index, levels };
  }

  /** @param {number} seats On this device. */
  async function open(seats, againstBot = false) {
    if (opening) return;
    opening = true;
    const how = { level: level().index, seats, bot: againstBot ? picks.bot : undefined };
    await openTable(picks.game, how, signal).catch((error) => toast(error.message));
    opening = false;
  }

  const games = gamePicker((game) => {
    keep({ game });
    draw();
  });
  games.set(picks.game);
  games.node.classList.add("games");
  const levelBox = h("div", { class: "levels" });
  const learn = button({ label: t("home.learn"), icon: "learn", kind: "tall", href: "" });
  const rival = button({
    label: t("bot.which"),
    icon: "robot",
    kind: "round rival",
    onPress: () =>
      pickBot((bot) => {
        keep({ bot });
        draw();
      }, picks.bot),
  });

  function draw() {
    const { game, bot } = picks;
    const { value, levels } = level();
    const onChange = (/** @type {string} */ value) =>
      keep({ levels: { ...picks.levels, [game]: value } });
    fill(levelBox, choice({ label: t(`${game}.level`), choices: levels, value, onChange }).node);
    patch(learn, { href: `learn/${game}` });
    patch(rival.children[0], { src: artUrl(`faces/bot-${bot}`) });
    // Fetched while the player makes up their mind.
    GAMES[game].load().catch(() => {});
  }

  draw();
  const play = button({
    label: t("home.bot"),
    icon: "play",
    kind: "go big play",
    onPress: () => open(1, true),
  });
  const ways = [
    learn,
    button({ label: t("home.here"), icon: "family", kind: "tall", onPress: () => open(2) }),
    button({ label: t("home.invite"), icon: "phones", kind: "tall", onPress: () => open(1) }),
  ];
  const begin = h(
    "div",
    { class: "begin" },
    h("div", { class: "play-row" }, play, rival),
    h("div", { class: "ways abreast" }, ways),
  );
  return [games.node, h("section", { class: "panel start-panel" }, levelBox, begin)];
}
