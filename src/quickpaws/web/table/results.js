import { art } from "../core/art.js";
import { fill, h } from "../core/dom.js";
import { list, t } from "../core/i18n.js";
import { animate, scaled } from "../core/motion.js";
import { sound } from "../core/sound.js";
import { say } from "../core/speech.js";
import { COLOURS } from "../generated/table.js";
import { avatar, badge, named } from "../ui/badge.js";
import { button } from "../ui/button.js";
import { homeButton } from "../ui/page.js";
import { joinButton } from "./menu.js";

/** @import {Frame, Game} from "../games/game.js" */

const LAST_MOVE = 2600; // Time to watch the winning move land.

/**
 * @param {import("./session.js").Session} session @param {Game} game
 * @param {{tv: boolean, signal: AbortSignal}} options
 */
export function createResults(session, game, { tv, signal }) {
  const node = h("div", { class: "results", hidden: true });
  let begun = false;

  function buttons() {
    const { code, number } = session.table;
    const again = button({
      label: t("results.again"),
      icon: "again",
      kind: "go big again",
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
    return [again, joinButton(session, "sun", signal), h("div", { class: "row" }, more)];
  }

  /** @param {Frame} frame */
  function open({ view, players, mine, events }) {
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
          badge(players[seat]),
          h("span", { class: "meter" }, bar),
          h("b", {}, `${score}`),
        ];
        return h("li", { "data-colour": players[seat].colour }, parts);
      });
    const faces = winners.map((seat) => avatar(players[seat]));
    const title = h("h1", { tabindex: -1 }, headline);
    const podium = h("div", { class: "podium" }, faces, art("pieces/trophy"));
    podium.style.setProperty("--across", `${winners.length + 1}`);
    const ranking = h("ol", { class: "ranking panel", "data-many": rows.length > 4 }, rows);
    const rest = h("div", { class: "stack" }, ranking, !tv && !session.table.in_class && buttons());
    fill(node, h("div", { class: "winner" }, podium, title), rest);
    node.hidden = false;
    // The heading, so that a key meant for the last race does not start another game.
    title.focus({ preventScroll: true });
    if (!events.length) return;
    sound("win");
    say(headline);
    throwConfetti(node);
  }

  /** @param {Frame} frame @param {() => void} onOpen */
  function show(frame, onOpen) {
    if (begun || !frame.view.winners.length) return;
    begun = true;
    const wait = frame.events.length ? scaled(LAST_MOVE) : 0;
    setTimeout(() => {
      if (signal.aborted) return;
      onOpen();
      open(frame);
    }, wait);
  }

  return { node, show, isOpen: () => !node.hidden };
}

/** @param {HTMLElement} parent */
export function throwConfetti(parent) {
  const sky = h("div", { class: "confetti" });
  parent.append(sky);
  for (let index = 0; index < 60; index++) {
    const scrap = h("i", { "data-colour": COLOURS[index % 8] });
    const [drift, spin] = [Math.random() * 30 - 15, Math.random() * 1400 - 700];
    const transform = ["none", `translate(${drift}vw, 110vh) rotate(${spin}deg)`];
    const options = { delay: Math.random() * 1500, easing: "ease-in" };
    const falling = animate(scrap, { transform }, 2200 + Math.random() * 1500, options);
    if (!falling) return;
    scrap.style.left = `${Math.random() * 100}%`;
    falling.onfinish = () => scrap.remove();
    sky.append(scrap);
  }
}
