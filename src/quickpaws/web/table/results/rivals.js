// The rival's part of the results screen, after one person has played one bot: what the rival says,
// and the path that leads to the next game.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { GAMES } from "../../games/index.js";
import { levelChanger } from "../../games/levels.js";
import { progressOf } from "../../games/picks.js";
import { afterGameWithin, withinLevels } from "../../people/rivals.js";
import { changePerson } from "../../people/store.js";
import { avatar, express } from "../../ui/badge.js";
import { rivalLooks, rivalPath } from "../../ui/bots.js";
import { button } from "../../ui/button.js";

/**
 * @import {Frame} from "../../board/game.js"
 * @import {Step} from "../../people/rivals.js"
 * @import {Session} from "../session/session.js"
 * @typedef {NonNullable<ReturnType<typeof countDuel>>} Duel
 */

/**
 * Add a finished game to its player's progress, and return the outcome. Return null unless one
 * person on this device played one bot. A game that is only being reopened is not stored again.
 * @param {Session} session @param {Frame} frame
 */
export function countDuel(session, { players, mine, view, events }) {
  const { table, gameId } = session;
  const bot = players.find(({ level }) => level);
  if (!bot?.level || players.length !== 2 || mine.length !== 1 || table.in_class) return null;
  const person = session.seating.personOf(players[mine[0]]);
  const played = { level: GAMES[table.game].levelOf(table), rival: bot.level };
  const won = view.winners.includes(mine[0]);
  const levels = GAMES[table.game].levels(table.settings).map(({ value }) => value);
  const before = progressOf(person, table.game);
  const stored = afterGameWithin(before, { ...played, game: gameId, won }, levels);
  if (events.length) changePerson(person?.id, ({ rivals }) => (rivals[table.game] = stored));
  const progress = withinLevels(stored, levels);
  const outcome = view.winners.length > 1 ? "shared" : won ? "lost" : "won";
  const words = t(outcome === "shared" ? "rival.shared" : `rival.${bot.level}.${outcome}`);
  return { bot, played, progress, words };
}

/** @param {Duel} duel */
export const rivalSpeech = ({ bot, words }) =>
  h("p", { class: "rival-speech" }, express(avatar(bot), bot, "pleased"), h("q", {}, words));

/**
 * Create the path, on which a tap starts a game against that rival, and the button for the next
 * game. The button is null if the next game is the same again.
 * @param {Session} session @param {Duel} duel @param {AbortSignal} signal
 */
export function createOnward(session, { played, progress }, signal) {
  const { game, number } = session.table;
  const levelNamed = (/** @type {string} */ name) =>
    GAMES[game].levels(session.table.settings).filter(({ value }) => value === name)[0];
  let asked = false;

  /** @param {Step} step */
  function play({ level, rival }) {
    if (asked) return;
    asked = true;
    const { table } = session;
    if (level !== GAMES[game].levelOf(table)) session.arrange(levelChanger(game)(table, level));
    const seated = session.seated.find((player) => player.level);
    if (seated?.level !== rival) {
      if (seated) session.send({ type: "remove", player: seated.id });
      session.send({ type: "add-bot", level: rival });
    }
    session.send({ type: "again", number });
  }
  session.listen(({ type }) => {
    if (type === "refused" || type === "socket") asked = false;
  }, signal);

  const sameLevel = progress.level === played.level;
  const path = rivalPath((rival) => play({ level: played.level, rival }));
  path.show({ beaten: progress.beaten, chosen: sameLevel ? progress.rival : undefined });
  if (sameLevel && progress.rival === played.rival) return { path: path.node, next: null };
  const { label, picture } = levelNamed(progress.level);
  const name = sameLevel ? t(`bot.${progress.rival}`) : label;
  const next = button({
    label: t("rival.next", { name }),
    icon: "play",
    kind: "go big results-next",
    onPress: () => play(progress),
  });
  next.append(sameLevel ? avatar(rivalLooks(progress.rival)) : picture);
  return { path: path.node, next };
}
