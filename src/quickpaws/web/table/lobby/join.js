// The ways to take a seat, either as a person saved on this device or as a new person.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { say } from "../../core/speech.js";
import { peopleGrid, personOption, pictureOption } from "../../people/pick.js";
import { knownPeople } from "../../people/store.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { faceChoice, facesOf, openSize } from "./looks.js";

/** @import {Session} from "../session/session.js" */

/**
 * Create the panel with which a device takes its first seat. It hides while the device has one.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function createJoin(session, signal) {
  const { seating } = session;
  const saved = knownPeople().map((person) =>
    // The person is read again, because they may have changed their picture or name since.
    personOption(person, () => {
      for (const one of knownPeople()) if (one.id === person.id) seating.sit(one);
    }),
  );
  const faces = faceChoice((face) => seating.asking.includes(null) || seating.sitNew(face));
  const known = saved.length ? [h("h2", {}, t("people.who")), peopleGrid(saved)] : [];
  const node = h("section", { class: "lobby-join stack" }, known, faces.node);

  function showOrHide() {
    // The panel waits for a second child's finger, because a tap on a hidden control is lost.
    node.hidden = session.you.players.length > 0 && !node.querySelector("[data-pressed]");
  }
  for (const type of ["pointerup", "pointercancel", "touchend", "touchcancel"]) {
    addEventListener(type, () => setTimeout(showOrHide), { signal });
  }
  session.watch(() => {
    // These pictures are for someone new, so a saved person's picture cannot be chosen.
    faces.set(undefined, [...facesOf(session.seated), ...knownPeople().map(({ face }) => face)]);
    showOrHide();
  }, signal);
  return node;
}

/** Open the dialog in which a spectator takes a seat for the next game. @param {Session} session */
export function openJoin(session) {
  const open = new AbortController();
  const { close } = openDialog(t("table.join-next"), [createJoin(session, open.signal)], {
    onClose: () => open.abort(),
  });
  session.watch(() => {
    const player = session.seated.find((one) => session.holds(one));
    if (!player) return;
    close();
    if (!player.size) openSize(session, player.id);
  }, open.signal);
}

/** @param {Session} session */
const unseated = ({ seating }) => knownPeople().filter((person) => !seating.has(person));

/**
 * Ask who takes a seat: a saved person who has none, or someone new.
 * @param {Session} session
 * @param {() => void} [leave] Gives up the seat that they take over. "Nobody" is then a choice too.
 */
function askWho(session, leave) {
  const { seating, table } = session;
  const answer = (/** @type {() => void} */ sit) => () => {
    closeDialog();
    leave?.();
    sit();
  };
  const newcomers = [
    ...unseated(session).map((person) =>
      personOption(
        person,
        answer(() => seating.sit(person)),
      ),
    ),
    pictureOption(
      "plus",
      t("people.new"),
      answer(() => seating.sitNew()),
    ),
  ];
  const nobody = pictureOption(
    "cross",
    t("people.nobody"),
    answer(() => {}),
  );
  // A locked table would let the old player leave, and then refuse the new one.
  const options = leave ? [...(table.locked ? [] : newcomers), nobody] : newcomers;
  openDialog(t("people.who"), [peopleGrid(options)]);
  say(t("people.who"));
}

/** Seat one more player on this device. @param {Session} session */
export function addPlayer(session) {
  if (session.seating.asking.length) return;
  if (unseated(session).length) askWho(session);
  else session.seating.sitNew();
}

/** @param {Session} session @param {{id: number}} player A player on this device. */
export const openSomeoneElse = (session, { id }) =>
  askWho(session, () => session.send({ type: "leave", player: id }));
