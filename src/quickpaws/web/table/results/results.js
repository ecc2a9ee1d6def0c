// The results screen: who won, the parade, and the buttons that lead on.

import { fill, h } from "../../core/dom.js";
import { list, t } from "../../core/i18n.js";
import { scaled } from "../../core/motion.js";
import { sound } from "../../core/sound.js";
import { say } from "../../core/speech.js";
import { COLLECTIONS } from "../../games/albums.js";
import { named, nameOf } from "../../ui/badge.js";
import { button } from "../../ui/button.js";
import { holdBack } from "../../ui/hold-back.js";
import { homeButton } from "../../ui/page.js";
import { joinButton } from "../scene/menu.js";
import { throwConfetti } from "./confetti.js";
import { createParade, mostFollowers } from "./parade.js";
import { countDuel, createOnward, rivalSpeech } from "./rivals.js";
import { awardAfterGame, newStamps, parkButton, stampAlbums } from "./stamps.js";

/**
 * @import {Frame, Game} from "../../board/game.js"
 * @import {PlayerView} from "../../generated/protocol.js"
 * @import {Duel} from "./rivals.js"
 */

// The ms before the results open, so the winning move's animation can finish.
const LAST_MOVE = 2600;
// With more winners than this, the headline gives their number instead of their names.
const MOST_NAMED = 2;

/**
 * @param {import("../session/session.js").Session} session @param {Game} game
 * @param {{tv: boolean, signal: AbortSignal}} options
 */
export function createResults(session, game, { tv, signal }) {
  const node = h("div", { class: "results", hidden: true });
  /** @type {Set<string>[]} All that each seat has won in this game, even if it was lost again. */
  const prizes = [];
  /** @type {unknown} */
  let lastView;
  let begun = false;

  /** @param {Frame} frame @param {Duel | null} duel */
  function buttons(frame, duel) {
    const { code, number } = session.table;
    const onward = duel && session.hosting ? createOnward(session, duel, signal) : null;
    const again = button({
      label: t("results.again"),
      icon: "again",
      kind: onward?.next ? "round results-again" : "go big results-again",
      onPress: () => session.send({ type: "again", number }),
    });
    const onPress = () => session.send({ type: "to-lobby" });
    const lobby = button({ label: t("results.lobby"), icon: "settings", kind: "round", onPress });
    const watch = { label: t("results.replay"), icon: "replay", href: `replay?table=${code}` };
    session.watch(() => {
      again.hidden = !session.hasSay;
      lobby.hidden = !session.hosting;
    }, signal);
    const replay = button({ ...watch, kind: "round" });
    const more = [homeButton(), parkButton(session, frame), onward?.next && again, lobby, replay];
    const join = joinButton(session, "sun", signal);
    const main = h("div", { class: "stack" }, onward?.next ?? again, join);
    main.append(h("div", { class: "results-more" }, more));
    return [onward?.path, main];
  }

  /** @param {Frame} frame @returns {import("./parade.js").Marcher[]} */
  function marchers(frame) {
    const { view, players } = frame;
    const standings = game.standings(view);
    const { stampOf = (prize) => prize } = COLLECTIONS[session.table.game];
    const best = Math.max(...standings.map(({ score }) => score));
    const all = standings.map(({ score }, seat) => {
      const news = newStamps(session, players[seat]);
      // What the player still holds comes first, so that any beyond the score were lost again.
      const held = game.prizes(frame, seat);
      const lost = [...news, ...[...prizes[seat]].map(stampOf)];
      const stamps = held.map(stampOf);
      const followers = [...held, ...new Set(lost.filter((one) => !stamps.includes(one)))]
        .slice(0, mostFollowers(players.length, score, best))
        .map((prize, index) => ({
          ...game.parader(prize, session.pictures, frame.view),
          isNew: news.includes(stampOf(prize)) && !stamps.slice(0, index).includes(stampOf(prize)),
          isLost: index >= score,
        }));
      return { player: players[seat], score, won: view.winners.includes(seat), followers };
    });
    return all.sort((one, other) => other.score - one.score);
  }

  /** @param {Frame} frame @param {Duel | null} duel */
  function open(frame, duel) {
    const { view, players, mine, events } = frame;
    /** @type {PlayerView[]} */
    const winners = view.winners.map((/** @type {number} */ seat) => players[seat]);
    const mineWon = mine.length === 1 && `${view.winners}` === `${mine}`;
    const headline = mineWon
      ? t("results.you")
      : t("results.won", { names: list(winners.map(named)), count: winners.length });
    const title = h("h1", { tabindex: -1 }, mineWon ? headline : headlineOf(winners));
    const parade = createParade(marchers(frame), signal);
    const award = awardAfterGame(session, frame);
    const extra = game.resultsExtra?.(frame, { pictures: session.pictures, tv, award, signal });
    const actions = !tv && !session.table.in_class && buttons(frame, duel);
    const stage = h("div", { class: "results-stage" }, title, duel && rivalSpeech(duel));
    stage.append(parade.node);
    fill(node, stage, (extra || actions) && h("div", { class: "results-actions" }, extra, actions));
    node.toggleAttribute("data-tv", tv);
    node.hidden = false;
    // Focus the heading and not a button, so that a late key press cannot start another game.
    title.focus({ preventScroll: true });
    if (!events.length) return;
    holdBack(node);
    sound("win");
    const grew = players.some((player) => newStamps(session, player).length);
    say([headline, duel?.words, grew && t("album.new")].filter(Boolean).join(" "));
    throwConfetti(node);
    parade.march();
  }

  /** @param {Frame} frame @param {() => void} onOpen */
  function show(frame, onOpen) {
    stampAlbums(session, frame);
    for (const seat of frame.players.keys()) {
      prizes[seat] ??= new Set();
      for (const prize of game.prizes(frame, seat, lastView)) prizes[seat].add(prize);
    }
    lastView = frame.view;
    if (begun || !frame.view.winners.length) return;
    begun = true;
    const duel = countDuel(session, frame);
    // A frame without events is a finished game being reopened, so there is no move to wait for.
    const wait = frame.events.length ? scaled(LAST_MOVE) : 0;
    setTimeout(() => {
      if (signal.aborted) return;
      onOpen();
      open(frame, duel);
    }, wait);
  }

  return { node, show, isOpen: () => !node.hidden };
}

/**
 * Return the headline that names the winners, with each name in its own <bdi> element.
 * @param {PlayerView[]} winners
 */
function headlineOf(winners) {
  const count = winners.length;
  if (count > MOST_NAMED) return [t("results.shared", { count })];
  const slot = "\ufffc";
  const words = t("results.won", { names: list(winners.map(() => slot)), count }).split(slot);
  return words.flatMap((text, at) => [text, at < count && h("bdi", {}, nameOf(winners[at]))]);
}
