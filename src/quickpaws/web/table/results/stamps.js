// Adds the stamps earned in a game to the albums on this device, and shows them with the results.

import { h } from "../../core/dom.js";
import { list, t } from "../../core/i18n.js";
import { pop } from "../../core/motion.js";
import { COLLECTIONS } from "../../games/albums.js";
import { SIZES } from "../../generated/table.js";
import { stamp } from "../../people/album.js";
import { avatar, named } from "../../ui/badge.js";
import { button } from "../../ui/button.js";

/**
 * @import {Frame} from "../../board/game.js"
 * @import {PlayerView} from "../../generated/protocol.js"
 * @import {Session} from "../session/session.js"
 */

const MOST_SHOWN = 5;
const MOST_SHOWN_IN_A_CROWD = 2;
const FIRST_POP = 600;
const BETWEEN_POPS = 180;

/** @param {Session} session @param {Frame} frame */
export function stampAlbums(session, frame) {
  const { deck, earned } = COLLECTIONS[session.table.game];
  for (const seat of frame.mine) {
    const stamps = earned(frame, seat);
    const person = stamps.length > 0 && session.seating.personOf(frame.players[seat]);
    if (person) stamp(person.id, { game: session.gameId, deck: deck(session.table), stamps });
  }
}

/**
 * Return the entry whose album the results screen opens: a winner's before another player's, and
 * then the youngest player's.
 * @template {{player: PlayerView}} Entry
 * @param {Entry[]} entries @param {(number | null)[]} winners The winners' seats.
 */
function featured(entries, winners) {
  const rank = (/** @type {Entry} */ { player: { seat, size } }) =>
    (winners.includes(seat) ? 0 : SIZES.length) + SIZES.indexOf(size ?? "big");
  return [...entries].sort((one, other) => rank(one) - rank(other))[0];
}

/**
 * Create the panel of album stamps that this device's players earned in this game, whether they won
 * or lost. Return null if there are no new stamps.
 * @param {Session} session
 * @param {Frame} frame
 */
export function newStamps(session, { mine, players, view }) {
  const { picture, name, deck } = COLLECTIONS[session.table.game];
  const news = mine.flatMap((seat) => {
    const person = session.seating.personOf(players[seat]);
    const stamps = person?.latest.game === session.gameId ? person.latest.stamps : [];
    return person && stamps.length ? [{ person, player: players[seat], stamps }] : [];
  });
  if (!news.length) return null;
  const crowd = news.length > 2;
  const most = crowd ? MOST_SHOWN_IN_A_CROWD : MOST_SHOWN;
  const rows = news.map(({ player, stamps }) => {
    const pictures = stamps.slice(-most).map(picture);
    for (const [index, one] of pictures.entries()) pop(one, FIRST_POP + index * BETWEEN_POPS);
    const label = t("album.new.of", { name: named(player), things: list(stamps.map(name)) });
    const more = stamps.length > most && h("b", {}, `+${stamps.length - most}`);
    return h("span", { role: "img", "aria-label": label }, avatar(player), pictures, more);
  });
  const { person } = featured(news, view.winners);
  const query = { person: person.id, deck: deck(session.table), table: session.code };
  const href = `book?${new URLSearchParams(query)}`;
  const open = button({ label: t("album.open"), icon: "book", kind: "round", href });
  const stamps = h("div", { class: "results-stamp-rows" }, rows);
  const longest = Math.max(...rows.map((row) => row.children.length));
  stamps.style.setProperty("--across", `${crowd ? 2 * longest : longest}`);
  stamps.style.setProperty("--down", `${crowd ? Math.ceil(rows.length / 2) : rows.length}`);
  const heading = h("h2", {}, t("album.new"));
  return h(
    "section",
    { class: "results-new-stamps panel", "data-many": crowd },
    heading,
    stamps,
    open,
  );
}
