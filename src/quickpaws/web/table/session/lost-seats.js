// Shows a message when this device loses a seat, or opens a seat link that has expired.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { say } from "../../core/speech.js";
import { named } from "../../ui/badge.js";
import { doneButton, openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/toast.js";
import { recall, remember } from "./recent.js";

/** @param {import("./session.js").Session} session @param {AbortSignal} signal */
export function explainLostSeats(session, signal) {
  // The ids of this device's players are kept in storage, because a seat is usually transferred
  // while the old device is disconnected.
  let held = recall(session.code).held ?? [];

  /** @param {string} title @param {string} text */
  function announce(title, text) {
    // Use a toast if this device still has a player, because a dialog would cover their board.
    if (session.you.players.length) return toast(text);
    openDialog(title, [h("p", {}, text), doneButton()]);
    say(text);
  }

  function compare() {
    const { you, table } = session;
    const lost = table.players.filter((one) => held.includes(one.id) && !session.holds(one));
    for (const player of lost) {
      const name = named(player);
      if (player.gone !== "left") {
        announce(t("seat.lost"), t(`seat.lost.${player.gone ?? "passed"}`, { name }));
      } else if (table.status === "playing" && !table.paused) {
        toast(t("seat.lost.left", { name }), "settings");
      }
    }
    if (`${held}` === `${you.players}`) return;
    held = you.players;
    remember(session.code, { held });
  }

  session.listen((news) => {
    if (news.type === "table") compare();
    if (news.type === "refused" && news.cause === "dead-link") {
      announce(t("common.oops"), t("error.dead-link"));
    }
  }, signal);
}
