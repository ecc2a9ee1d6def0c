// Adds the stamps earned in a game to the albums on this device, and finds those that are new.

import { art } from "../../core/art.js";
import { t } from "../../core/i18n.js";
import { COLLECTIONS } from "../../games/albums.js";
import { SIZES } from "../../generated/table.js";
import { grow, stamp } from "../../people/album.js";
import { button } from "../../ui/button.js";

/**
 * @import {Frame} from "../../board/game.js"
 * @import {PlayerView} from "../../generated/protocol.js"
 * @import {Session} from "../session/session.js"
 */

/** @param {Session} session @param {Frame} frame */
export function stampAlbums(session, frame) {
  const { deck, earned, wins } = COLLECTIONS[session.table.game];
  for (const seat of frame.mine) {
    const stamps = earned(frame, seat);
    const person = stamps.length > 0 && session.seating.personOf(frame.players[seat]);
    if (!person) continue;
    const where = { game: session.gameId, deck: deck(session.table) };
    stamp(person.id, { ...where, stamps });
    if (wins && frame.events.length) grow(person.id, { ...where, wins: wins(frame, seat) });
  }
}

/**
 * Return a function that awards a stamp after the game to every saved person who played on this
 * device, since they share the screen on which it is earned. Return null if there is nobody.
 * @param {Session} session @param {Frame} frame
 */
export function awardAfterGame(session, { players }) {
  const people = players.flatMap((player) => session.seating.personOf(player) ?? []);
  if (!people.length) return null;
  const where = { game: session.gameId, deck: COLLECTIONS[session.table.game].deck(session.table) };
  return (/** @type {string} */ earned) => {
    for (const { id } of people) {
      stamp(id, { ...where, stamps: [earned] });
      grow(id, { ...where, wins: [{ stamp: earned }] });
    }
  };
}

/**
 * Return the stamps that this game added to a player's park, or made grow there. Only this device's
 * players have any.
 * @param {Session} session @param {PlayerView} player
 */
export function newStamps(session, player) {
  const latest = session.seating.personOf(player)?.latest;
  return latest?.game === session.gameId ? [...latest.stamps, ...latest.grown] : [];
}

/**
 * Create the button that opens a park: that of a player with something new in it, a winner before
 * another player, and then the youngest. Return null if no saved person played on this device.
 * @param {Session} session @param {Frame} frame
 */
export function parkButton(session, { players, view }) {
  const rank = (/** @type {PlayerView} */ player) =>
    (newStamps(session, player).length ? 0 : 2 * SIZES.length) +
    (view.winners.includes(player.seat) ? 0 : SIZES.length) +
    SIZES.indexOf(player.size ?? "big");
  const [player] = players
    .filter((one) => session.seating.personOf(one))
    .sort((one, other) => rank(one) - rank(other));
  const person = player && session.seating.personOf(player);
  if (!person) return null;
  const deck = COLLECTIONS[session.table.game].deck(session.table);
  const href = `park?${new URLSearchParams({ person: person.id, deck, table: session.code })}`;
  const node = button({
    label: t("park.title"),
    icon: "pieces/park",
    kind: "round results-park",
    href,
  });
  if (newStamps(session, player).length) node.append(art("icons/star", "results-news"));
  return node;
}
