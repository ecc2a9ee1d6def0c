// The results screen's offer of a harder game after easy wins, or an easier one after losses.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { GAMES } from "../../games/index.js";
import { keepPicks } from "../../games/picks.js";
import { botStep, formAfter, noteResult, resultOf, stepFor } from "../../people/form.js";
import { botPicture } from "../../ui/bots.js";
import { button } from "../../ui/button.js";
import { recall, remember } from "../session/recent.js";

/**
 * @import {Frame} from "../../board/game.js"
 * @import {Session} from "../session/session.js"
 */

/** @param {Session} session @param {Frame} frame @param {number[]} scores */
export function noteResults(session, { view, players, mine }, scores) {
  const { table, gameId } = session;
  const bots = players.flatMap(({ level }) => level ?? []).sort();
  const against = [GAMES[table.game].levelOf(table), ...bots].join(" ");
  for (const seat of mine) {
    const person = session.seating.personOf(players[seat]);
    const result = resultOf(view, scores, seat);
    if (person) noteResult(person.id, { game: gameId, name: table.game, against, result });
  }
  // Only the host can change the level, so the host's device also records the wins and losses of
  // the people who play on other devices.
  const { guests } = recall(session.code);
  if (!session.hosting || table.in_class || guests?.game === gameId) return;
  const forms = players.flatMap(({ id, level }, seat) => {
    if (level || mine.includes(seat)) return [];
    return [[id, formAfter(guests?.forms[id], against, resultOf(view, scores, seat))]];
  });
  remember(session.code, { guests: { game: gameId, forms: Object.fromEntries(forms) } });
}

/**
 * Return the change of difficulty suggested for a player after this game: positive for harder,
 * negative for easier. There is no suggestion unless this device recorded the game's result.
 * @param {Session} session
 * @param {{id: number}} player
 */
function stepOf(session, player) {
  const latest = session.seating.personOf(player)?.latest;
  if (latest) return latest.game === session.gameId ? latest.step : null;
  const { guests } = recall(session.code);
  return guests?.game === session.gameId ? guests.forms[player.id]?.step : null;
}

/**
 * Create the buttons that start a harder or easier game. Return null if there is none to offer.
 * @param {Session} session
 * @param {Frame} frame
 * @param {AbortSignal} signal
 */
export function createOffers(session, { players }, signal) {
  const { game, number } = session.table;
  const people = players.filter(({ level }) => !level);
  const step = stepFor(people.map((player) => ({ ...player, step: stepOf(session, player) })));
  if (!step) return null;
  const levels = GAMES[game].levels();
  const now = levels.findIndex(({ value }) => value === GAMES[game].levelOf(session.table));
  const level = levels[now + step];
  // Offer other bots only to a lone person. With several people, the bots do not set the
  // difficulty.
  const bots = people.length === 1 && botStep(session.seated, step);
  let taken = false;

  /** @param {string} label @param {string | Node} picture @param {() => void} change */
  function offer(label, picture, change) {
    const onPress = () => {
      if (taken) return;
      taken = true;
      change();
      session.send({ type: "again", number });
    };
    const icon = typeof picture === "string" ? picture : undefined;
    const node = button({ label, icon, kind: "sun tall results-offer", onPress });
    if (!icon) node.prepend(picture);
    return node;
  }

  function changeLevel() {
    session.arrange(level.arrange);
    keepPicks({ levels: { [game]: level.value } });
  }

  /** @param {NonNullable<ReturnType<typeof botStep>>} swap */
  function changeBots({ from, to }) {
    for (const { id } of session.seated.filter((one) => one.level === from)) {
      session.send({ type: "remove", player: id });
      session.send({ type: "add-bot", level: to });
    }
    keepPicks({ bot: to });
  }

  const offers = [
    level && offer(level.label, level.picture, changeLevel),
    bots && offer(t(`bot.${bots.to}`), botPicture(bots.to), () => changeBots(bots)),
  ];
  if (!offers.some(Boolean)) return null;
  const question = t(step > 0 ? "offer.harder" : "offer.easier");
  const node = h("section", { class: "results-offers" }, h("h2", {}, question), offers);
  session.listen(({ type }) => {
    if (type === "refused" || type === "socket") taken = false;
  }, signal);
  session.watch(() => {
    node.hidden = !session.hosting;
  }, signal);
  return node;
}
