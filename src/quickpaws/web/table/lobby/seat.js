// The dialog for one player: their picture and name, their head start, and what happens while they
// are disconnected.

import { fill, h } from "../../core/dom.js";
import { edition } from "../../core/edition.js";
import { t } from "../../core/i18n.js";
import { ABSENCES, MAX_HEAD_START } from "../../generated/table.js";
import { badge, named } from "../../ui/badge.js";
import { button } from "../../ui/button.js";
import { choice, stepper } from "../../ui/controls.js";
import { closeDialog, confirmDialog, doneButton, openDialog } from "../../ui/dialog.js";
import { headStart } from "../../ui/status.js";
import { openPass } from "./invite.js";
import { createLooks, openSize } from "./looks.js";

/** @import {Session} from "../session/session.js" */

const ABSENT_ICONS = { wait: "pause", skip: "next", bot: "robot" };

/** @param {Session} session */
export const absentChoice = (session) =>
  choice({
    label: t("absent.title"),
    hint: t("absent.hint"),
    choices: ABSENCES.map((value) => ({
      value,
      label: t(`absent.${value}`),
      picture: ABSENT_ICONS[value],
    })),
    onChange: (absent) => session.arrange({ absent }),
  });

/**
 * @param {Session} session @param {number} id
 * @param {{headStarts?: boolean}} [options] `headStarts` is false where children open the dialog.
 */
export function openSeat(session, id, { headStarts = true } = {}) {
  const find = () => session.seated.find((player) => player.id === id);
  const first = find();
  if (!first) return;
  const own = session.holds(first);
  const who = h("p", { class: "lobby-seat-title" });
  const link = h("small");
  const looks = own ? createLooks(session, first) : null;
  const start = stepper({
    label: t("seat.head-start"),
    hint: t("seat.head-start.hint"),
    icon: "head-start",
    step: 500,
    format: headStart,
    onChange: (ms) => session.send({ type: "head-start", player: id, ms }),
  });
  const absent = absentChoice(session);
  const pass = button({
    label: t("seat.pass"),
    icon: "link",
    kind: "small",
    onPress: () => openPass(session, first),
  });
  const remove = button({
    label: t(own ? "seat.leave" : "seat.remove"),
    icon: "bin",
    kind: "small danger",
    onPress: () => unseat(session, find() ?? first, own ? "leave" : "remove"),
  });
  const content = [
    h("div", { class: "row" }, who, newPersonButton(session, first)),
    link,
    absent.node,
    start.node,
    looks?.node,
    h("div", { class: "row" }, pass, remove),
    doneButton(),
  ];
  const { signal } = openDialog(own ? t("seat.yours") : named(first), content);

  session.watch(() => {
    const player = find();
    if (!player) return closeDialog();
    const away = player.link === "away";
    fill(who, badge(player));
    fill(link, t(`link.${player.link}`));
    link.hidden = player.level !== null || player.link === "good";
    looks?.update(player);
    start.set(player.head_start, 0, MAX_HEAD_START);
    start.node.hidden = !session.hosting || !headStarts;
    absent.set(session.table.settings.absent);
    absent.node.hidden = !session.hosting || !away;
    pass.hidden = !edition.shared || (!own && !away);
  }, signal);
}

/**
 * Create the button with which another child takes over a seat, and not its saved person's album.
 * Return null if that person has no album or name to lose.
 * @param {Session} session
 * @param {import("../../generated/protocol.js").PlayerView} player
 */
function newPersonButton(session, player) {
  const person = session.seating.personOf(player);
  if (!person || !(person.name || Object.keys(person.album).length)) return null;
  function onPress() {
    session.seating.giveToNew(player);
    openSize(session, player.id);
  }
  return button({ label: t("people.new"), icon: "plus", kind: "small", onPress });
}

/**
 * Send a request to leave or to remove a player. Confirm first if the player is in a running game.
 * @param {Session} session
 * @param {import("../../generated/protocol.js").PlayerView} player
 * @param {"leave" | "remove"} type
 */
async function unseat(session, player, type) {
  const playing = session.table.status === "playing" && player.seat !== null;
  const question = t(`seat.${type}.sure`, { name: named(player) });
  if (playing && !(await confirmDialog(question, t(`seat.${type}`)))) return;
  session.send({ type, player: player.id });
}
