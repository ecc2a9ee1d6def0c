// The results screen: the winners, the scores, and the buttons for what to do next.

import { art } from "../../core/art.js";
import { fill, h } from "../../core/dom.js";
import { list, t } from "../../core/i18n.js";
import { scaled } from "../../core/motion.js";
import { sound } from "../../core/sound.js";
import { say } from "../../core/speech.js";
import { avatar, badge, named, nameOf } from "../../ui/badge.js";
import { button } from "../../ui/button.js";
import { holdBack } from "../../ui/hold-back.js";
import { homeButton } from "../../ui/page.js";
import { joinButton } from "../scene/menu.js";
import { throwConfetti } from "./confetti.js";
import { createOffers, noteResults } from "./offers.js";
import { newStamps, stampAlbums } from "./stamps.js";

/**
 * @import {Frame, Game} from "../../board/game.js"
 * @import {PlayerView} from "../../generated/protocol.js"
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
  let begun = false;

  /** @param {HTMLElement | null} offers */
  function buttons(offers) {
    const { code, number } = session.table;
    const again = button({
      label: t("results.again"),
      icon: "again",
      kind: "go big results-again",
      onPress: () => session.send({ type: "again", number }),
    });
    const onPress = () => session.send({ type: "to-lobby" });
    const lobby = button({ label: t("results.lobby"), icon: "settings", kind: "round", onPress });
    const href = `api/tables/${code}/record`;
    const record = button({ label: t("results.record"), icon: "download", kind: "round", href });
    record.setAttribute("download", "");
    const watch = { label: t("results.replay"), icon: "replay", href: `replay?table=${code}` };
    session.watch(() => {
      again.hidden = !session.hasSay;
      lobby.hidden = !session.hosting;
    }, signal);
    const more = [homeButton(), lobby, button({ ...watch, kind: "round" }), record];
    return [again, offers, joinButton(session, "sun", signal), h("div", { class: "row" }, more)];
  }

  /** @param {Frame} frame */
  function open(frame) {
    const { view, players, mine, events } = frame;
    /** @type {number[]} */
    const winners = view.winners;
    const names = list(winners.map((seat) => named(players[seat])));
    const mineWon = mine.length === 1 && `${winners}` === `${mine}`;
    const headline = mineWon
      ? t("results.you")
      : t("results.won", { names, count: winners.length });
    const ranks = game.standings(view).map(({ score }, seat) => ({ score, seat }));
    const rows = ranks
      .sort((one, other) => other.score - one.score)
      .map(({ score, seat }) => {
        const bar = h("i");
        bar.style.width = `${Math.min(100, (100 * score) / view.target)}%`;
        const parts = [
          badge(players[seat], players),
          h("span", { class: "meter" }, bar),
          h("b", {}, `${score}`),
        ];
        return h("li", { "data-colour": players[seat].colour }, parts);
      });
    const faces = winners.map((seat) => avatar(players[seat]));
    const shown = mineWon ? headline : headlineOf(winners.map((seat) => players[seat]));
    const title = h("h1", { tabindex: -1 }, shown);
    const podium = h("div", { class: "results-podium" }, faces, art("pieces/trophy"));
    podium.style.setProperty("--across", `${winners.length + 1}`);
    const ranking = h("ol", { class: "results-ranking panel", "data-many": rows.length > 4 }, rows);
    const resultsExtra = game.resultsExtra?.(frame, { pictures: session.pictures, tv, signal });
    const [stamps, offers] = [newStamps(session, frame), createOffers(session, frame, signal)];
    const actions = !tv && !session.table.in_class && buttons(offers);
    const rest = h("div", { class: "stack" }, ranking, resultsExtra, actions);
    fill(node, h("div", { class: "results-winner" }, podium, title, stamps), rest);
    node.toggleAttribute("data-full", Boolean(stamps || offers));
    node.hidden = false;
    // Focus the heading and not a button, so that a late key press cannot start another game.
    title.focus({ preventScroll: true });
    if (!events.length) return;
    holdBack(node);
    sound("win");
    const question = offers?.hidden === false && offers.firstChild?.textContent;
    say([headline, stamps && t("album.new"), question].filter(Boolean).join(" "));
    throwConfetti(node);
  }

  /** @param {Frame} frame @param {() => void} onOpen */
  function show(frame, onOpen) {
    stampAlbums(session, frame);
    if (begun || !frame.view.winners.length) return;
    begun = true;
    const scores = game.standings(frame.view).map(({ score }) => score);
    // A frame without events is a finished game being reopened, so its result is not recorded
    // again.
    if (frame.events.length) noteResults(session, frame, scores);
    const wait = frame.events.length ? scaled(LAST_MOVE) : 0;
    setTimeout(() => {
      if (signal.aborted) return;
      onOpen();
      open(frame);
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
