// The panel for taking a seat, either as a person saved on this device or as a new person.

import { fill, h, patch } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { MAX_SEATS_A_DEVICE } from "../../generated/table.js";
import { forgetButton, peopleGrid, personOption } from "../../people/pick.js";
import { knownPeople } from "../../people/store.js";
import { openDialog } from "../../ui/dialog.js";
import { recall } from "../session/recent.js";
import { faceChoice, facesOf } from "./looks.js";
import { openSize } from "./sizes.js";

/** @import {Session} from "../session/session.js" */

/**
 * Create the panel for taking a seat. The panel hides when nobody else on this device can join.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function createJoin(session, signal) {
  const { seating } = session;
  const known = h("div", { class: "stack" });
  // The pictures for someone new are offered until this many players have a seat.
  const expected = recall(session.code).sharing ? 2 : 1;
  /** @type {string | undefined} */
  let lastFace;
  const faces = faceChoice((face) => {
    // While a seat is being taken, a further tap is another child's only on a shared screen.
    if (seating.asking.length && (expected === 1 || face === lastFace)) return;
    lastFace = face;
    seating.sitNew(face);
  });
  const node = h("section", { class: "lobby-join stack" }, known, faces.node);
  /**
   * The saved people's buttons. A person stays listed after taking a seat, so no button moves.
   * @type {{id: string, option: HTMLElement}[]}
   */
  let offered = [];

  function list() {
    offered = knownPeople().map((person) => ({
      id: person.id,
      option: personOption(person, () => sit(person.id)),
    }));
    const heading = h("h2", {}, t("people.who"));
    const top = h("div", { class: "lobby-known-top" }, heading, forgetButton("round small", list));
    fill(known, top, peopleGrid(offered.map(({ option }) => option)));
    draw();
  }

  /**
   * Seat a saved person. The person is read from storage again, because they may have changed their
   * picture or name since the list was drawn.
   * @param {string} id
   */
  function sit(id) {
    for (const person of knownPeople()) if (person.id === id) seating.sit(person);
  }

  function draw() {
    const { you, seated, table } = session;
    const room = seated.length < table.seats[1] && you.players.length < MAX_SEATS_A_DEVICE;
    const waiting = knownPeople().filter((person) => !seating.has(person));
    if (waiting.some(({ id }) => !offered.some((one) => one.id === id))) return list();
    for (const one of offered) patch(one.option, { "aria-pressed": seating.has(one) });
    // These pictures are for someone new, so a saved person's picture cannot be chosen.
    faces.set(undefined, [...facesOf(seated), ...knownPeople().map(({ face }) => face)]);
    faces.node.hidden = you.players.length >= expected;
    // The saved people stay while the pictures under them are offered, so that no picture moves.
    known.hidden = faces.node.hidden ? !waiting.length : !offered.length;
    node.hidden = faces.node.hidden && (known.hidden || !room);
  }

  list();
  session.watch(draw, signal);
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
