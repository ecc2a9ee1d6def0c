// A strip of the players' head starts, shown by the Start button. On a phone the QR code pushes the
// list of players, which also shows head starts, off the screen.

import { icon } from "../../core/art.js";
import { h, keyedList, patch } from "../../core/dom.js";
import { avatar, nameOf, patchAvatar } from "../../ui/badge.js";
import { createStatus } from "../../ui/status.js";

/** @import {PlayerView} from "../../generated/protocol.js" */

/** @param {PlayerView} first */
function createEntry(first) {
  const [face, status] = [avatar(first), createStatus()];

  /** @param {PlayerView} player */
  function update(player) {
    patchAvatar(face, player);
    patch(face, { role: "img", "aria-label": nameOf(player) });
    status.update(player);
  }
  return { node: h("span", { class: "lobby-head-start" }, face, status.start), update };
}

/** @param {HTMLElement} players The players' panel. Tapping the strip scrolls to it. */
export function createHeadStarts(players) {
  const [scales, entries] = [icon("scales"), h("span", { class: "lobby-contents" })];
  const onclick = () => players.scrollIntoView();
  const node = h(
    "button",
    { type: "button", class: "row lobby-head-starts", onclick },
    scales,
    entries,
  );
  const showEntries = keyedList(entries, (/** @type {PlayerView} */ { id }) => id, createEntry);

  /** @param {PlayerView[]} seated @param {boolean} evenOut */
  function show(seated, evenOut) {
    showEntries(seated.filter(({ head_start }) => head_start));
    scales.hidden = !evenOut;
    node.hidden = !entries.children.length;
  }
  return { node, show };
}
