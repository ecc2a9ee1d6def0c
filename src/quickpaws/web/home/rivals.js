// The button that shows the next rival, and its dialog: one person's path of rivals at each level.

import { artUrl } from "../core/art.js";
import { fill, h, patch } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { say } from "../core/speech.js";
import { GAMES } from "../games/index.js";
import { loadPicks, progressOf } from "../games/picks.js";
import { askWhoPlays } from "../people/pick.js";
import { rivalAt, withinLevels } from "../people/rivals.js";
import { usualPerson } from "../people/store.js";
import { avatar } from "../ui/badge.js";
import { rivalLooks, rivalPath } from "../ui/bots.js";
import { button } from "../ui/button.js";
import { choice } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";

/**
 * @import {Step} from "../people/rivals.js"
 * @import {Person} from "../people/store.js"
 * @typedef {(game: string, person: Person | "new", step: Step) => void} Play
 */

/** @param {Play} play Starts the game that is chosen in the dialog. */
export function createRivalButton(play) {
  let game = "";
  async function onPress() {
    const person = await askWhoPlays();
    // A deck that fails to load is reported when the game starts.
    await GAMES[game].loadLevels?.(loadPicks().appearance[game] ?? {})?.catch(() => {});
    if (person) openPath(game, person, play);
  }
  const node = button({ label: t("bot.which"), icon: "robot", kind: "round home-rival", onPress });

  /** @param {string} chosen A game's name. */
  function show(chosen) {
    game = chosen;
    const { rival } = progressOf(usualPerson(), game);
    patch(node.children[0], { src: artUrl(`faces/bot-${rival}`) });
  }
  return { node, show };
}

/** @param {string} game @param {Person | "new"} person @param {Play} play */
function openPath(game, person, play) {
  const choices = GAMES[game].levels(loadPicks().appearance[game]);
  const progress = withinLevels(
    progressOf(person === "new" ? undefined : person, game),
    choices.map(({ value }) => value),
  );
  const step = { level: progress.level, rival: progress.rival };
  const speech = h("p", { class: "rival-speech", role: "status" });
  const path = rivalPath((rival) => {
    step.rival = rival;
    greet();
  });

  function greet() {
    const words = t(`rival.${step.rival}.hello`);
    fill(speech, avatar(rivalLooks(step.rival)), h("q", {}, words));
    say(words);
    path.show({ beaten: progress.beaten, chosen: step.rival });
  }

  const levels = choice({
    label: t(`${game}.level`),
    choices,
    value: step.level,
    onChange(level) {
      Object.assign(step, { level, rival: rivalAt(progress, level) });
      greet();
    },
  });
  function onPress() {
    closeDialog();
    play(game, person, step);
  }
  const go = button({ label: t("rival.play"), icon: "play", kind: "go big", onPress });
  openDialog(t("bot.which"), [speech, path.node, go, choices.length > 1 && levels.node]);
  greet();
}
