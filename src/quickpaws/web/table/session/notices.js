// Decides what to tell a device about events that its screen would not explain: a lost seat, a dead
// seat link, a game that was ended, or a press that the network delayed.

import { list, t } from "../../core/i18n.js";
import { named } from "../../ui/badge.js";
import { recall, remember } from "./recent.js";

/**
 * @import {Session} from "./session.js"
 * @typedef {(text: string, picture?: string) => void} Tell Shows a brief message.
 */

// The ms from sending a press to its reply, beyond which the connection is why the press was late.
const STALLED = 1000;

/**
 * Report each seat that this device loses, and a seat link that does not work.
 * @param {Session} session @param {Tell} tell
 * @param {(title: string, text: string) => void} announce Shows a message that must be dismissed.
 */
export function watchSeats(session, tell, announce) {
  // The ids of this device's players are kept in storage, because a seat is usually transferred
  // while the old device is disconnected.
  let held = recall(session.code).held ?? [];

  function compare() {
    const { you, table } = session;
    const lost = table.players.filter((one) => held.includes(one.id) && !session.holds(one));
    for (const player of lost) {
      const text = t(`seat.lost.${player.gone ?? "passed"}`, { name: named(player) });
      if (player.gone === "left") {
        if (table.status === "playing" && !table.paused) tell(text, "settings");
      } else if (you.players.length) {
        tell(text); // A dialog would cover the board of this device's other players.
      } else announce(t("seat.lost"), text);
    }
    if (`${held}` === `${you.players}`) return;
    held = you.players;
    remember(session.code, { held });
  }

  function explainDeadLink() {
    const names = session.seated.filter((player) => session.holds(player)).map(named);
    if (names.length) tell(t("seat.link.seated", { names: list(names) }), "link");
    else announce(t("common.oops"), t("error.dead-link"));
  }

  session.listen((news) => {
    if (news.type === "table") compare();
    if (news.type === "refused" && news.cause === "dead-link") explainDeadLink();
  }, session.signal);
}

/**
 * Report a game that is replaced by the lobby or by another game before this device sees it won.
 * @param {Session} session @param {Tell} tell
 * @param {{tv: boolean}} options A TV stores nothing, since it may share a browser with a player.
 */
export function watchEnding(session, tell, { tv }) {
  let playing = tv ? undefined : recall(session.code).playing;
  let connected = false;

  session.listen(({ type }) => {
    if (type === "socket" && session.socket.state !== "open") connected = false;
    if (type !== "table") return;
    const { status, number, in_class } = session.table;
    if (playing && !in_class && (status === "lobby" || number !== playing)) {
      // While this device was disconnected, the game may have been won and not ended by the host.
      if (!connected) tell(t("table.ended.meanwhile"), "flag");
      else if (!session.hosting) tell(t("table.ended"), "flag");
    }
    connected = true;
    const before = playing;
    playing = status === "playing" ? number : undefined;
    if (!tv && playing !== before) remember(session.code, { playing });
  }, session.signal);
}

/**
 * Return a function that sends a request. Report a press that a stalled connection made late, or
 * that had no reply when the connection closed.
 * @param {Session} session @param {Tell} tell @param {AbortSignal} signal
 * @returns {Session["send"]}
 */
export function watchPresses(session, tell, signal) {
  /**
   * By seat, the time at which each unanswered press was sent.
   * @type {Map<number, number>}
   */
  const unanswered = new Map();

  session.listen((news) => {
    if (news.type === "heard") {
      const delay = performance.now() - (unanswered.get(news.seat) ?? Number.POSITIVE_INFINITY);
      unanswered.delete(news.seat);
      if (news.outcome === "late" && delay > STALLED) tell(t("table.press.late"), "tortoise");
    } else if (news.type === "socket" || news.type === "refused") {
      if (news.type === "socket" && unanswered.size) tell(t("table.press.lost"), "tortoise");
      unanswered.clear();
    }
  }, signal);

  return (request) => {
    const sent = session.send(request);
    if (sent && request.type === "press") unanswered.set(request.seat, performance.now());
    return sent;
  };
}
