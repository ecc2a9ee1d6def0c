// The form on which a teacher chooses the game, its level and the teams.

import { messageOf } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { address, go } from "../core/router.js";
import { setAddress } from "../core/storage.js";
import { animals, loadDeck } from "../decks/decks.js";
import { GAMES } from "../games/index.js";
import { gamePicker, levelPicker } from "../games/pickers.js";
import { chooseDeck, chosenDeck, deckUpdate } from "../games/picks.js";
import { LEVELS } from "../generated/table.js";
import { avatar } from "../ui/badge.js";
import { rivalLooks } from "../ui/bots.js";
import { button } from "../ui/button.js";
import { choice } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialog.js";
import { topBar } from "../ui/page.js";
import { toast } from "../ui/toast.js";
import { onCommand, toggleFullScreen } from "./keys.js";
import { loadChoices, loadGame, saveChoices, startGame, unfinishedGame } from "./store.js";
import { TEAMS } from "./teams.js";

/** @import {Choices} from "./store.js" */

const play = () => go("projector?play");

/**
 * Returns `choices` with a level that their deck allows. The deck must have been loaded. The form
 * keeps the level that was chosen, so that a deck with one die does not lower it for the next deck.
 * @param {Choices} choices @returns {Choices}
 */
function withinDeck(choices) {
  const levels = GAMES.specific.levels(choices.settings);
  const level = levels.find(({ value }) => value === choices.options.variant) ?? levels.at(-1);
  return { ...choices, options: { ...choices.options, ...level?.arrange.options } };
}

/** @param {number} count */
const sidesLabel = (count) =>
  count > 1 ? t("projector.teams", { count }) : t("projector.whole-class");

/** Says which game is unfinished. @param {import("./store.js").SavedGame} saved */
const reminder = ({ choices: { game, teams } }) =>
  h("p", {}, t("projector.unfinished", { game: t(`game.${game}`), sides: sidesLabel(teams) }));

/** @param {Choices} choices @param {(change: Partial<Choices>) => void} change */
function sidesPicker(choices, change) {
  const rivals = choice({
    label: t("projector.rival"),
    value: choices.rival,
    choices: LEVELS.map((value) => ({
      value,
      label: t(`bot.${value}`),
      note: t(`rival.${value}.skill`),
      picture: avatar(rivalLooks(value)),
    })),
    onChange: (rival) => change({ rival }),
  });
  const sides = choice({
    label: t("projector.sides"),
    value: choices.teams,
    choices: TEAMS.map((looks, index) => ({
      value: index + 1,
      label: sidesLabel(index + 1),
      picture: index ? avatar(looks) : "robot",
    })),
    onChange(teams) {
      rivals.node.hidden = teams > 1;
      change({ teams });
    },
  });
  rivals.node.hidden = choices.teams > 1;
  return [sides.node, rivals.node];
}

/** @param {HTMLElement} root @param {string | null} asked A deck's id. @param {AbortSignal} signal */
export async function showForm(root, asked, signal) {
  await deckUpdate.pending;
  // The device's deck is used, because that choice follows a deck that is edited.
  const deck = await loadDeck(asked ?? chosenDeck()).catch((error) => {
    toast(messageOf(error));
    return animals;
  });
  if (signal.aborted) return;
  let choices = loadChoices();
  const details = h("div", { class: "stack" });
  let showDetails = () => {};

  /** @param {Partial<Choices>} changes */
  function change(changes) {
    choices = { ...choices, ...changes };
    saveChoices(choices);
    showDetails();
  }

  /** @param {import("../board/game.js").Arrangement} arrangement */
  const arrange = ({ options, ...settings }) =>
    change({
      options: { ...choices.options, ...options },
      settings: Object.assign({}, choices.settings, settings),
    });

  /** @param {import("../board/game.js").Arrangement} arrangement */
  function pick(arrangement) {
    arrange(arrangement);
    if (!arrangement.deck) return;
    chooseDeck(arrangement.deck);
    setAddress(address("projector"), { replace: true }); // A reload would return to `?deck=`.
  }

  /** @param {string} game */
  function chooseGame(game) {
    const listing = GAMES[game];
    const level = levelPicker(game, (value) => {
      const [chosen] = listing.levels().filter((one) => one.value === value);
      arrange(chosen.arrange);
    });
    const looks = [listing.picker(pick), ...[listing.difficulty?.(arrange) ?? []].flat()];
    fill(details, level.node, ...looks.map(({ node }) => node));
    showDetails = () => {
      level.show(withinDeck(choices));
      for (const { show } of looks) show(choices.settings);
    };
    games.set(game);
    change({ game: /** @type {Choices["game"]} */ (game) });
  }

  async function start() {
    // Storage is read again, because another tab may have begun a game since the form was drawn.
    const old = unfinishedGame();
    if (old && !(await confirmDialog(t("projector.replace"), t("projector.new"), reminder(old))))
      return;
    if (choices.game === "specific") chooseDeck(choices.settings.deck);
    startGame(withinDeck(choices));
    play();
  }

  const games = gamePicker(chooseGame);
  arrange({ deck: deck.id });
  chooseGame(asked ? "specific" : choices.game);
  const unfinished = unfinishedGame();
  const resumes = unfinished && !asked;
  const [main, other] = ["go big", "big"];
  const ways = [
    unfinished &&
      button({
        label: t("home.carry-on"),
        icon: "next",
        kind: resumes ? main : other,
        onPress: play,
      }),
    button({
      label: t(unfinished ? "projector.new" : "projector.start"),
      icon: "play",
      kind: resumes ? other : main,
      onPress: start,
    }),
  ];
  onCommand(
    (command) => {
      if (command === "full-screen") toggleFullScreen();
      else if (command === "next") (resumes ? play : start)();
      else if (loadGame()) play();
    },
    signal,
    (key) => /^(Page(Up|Down)|Arrow(Left|Right)|F5)$/.test(key),
  );
  const sides = [
    ...sidesPicker(choices, change),
    unfinished && reminder(unfinished),
    h("div", { class: "abreast" }, ways),
    h("p", {}, t("projector.about")),
    h("small", {}, t("projector.keys")),
  ];
  const columns = [[games.node, details], sides].map((parts) =>
    h("div", { class: "panel stack" }, parts),
  );
  const form = h("div", { class: "projector-form" }, columns);
  root.append(h("div", { class: "page" }, topBar(t("projector.title")), form));
}
