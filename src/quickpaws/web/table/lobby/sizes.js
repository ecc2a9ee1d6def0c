// The panel and the dialog that ask for each player's size, which means their age group.

import { h, keyedList, patch } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { say } from "../../core/speech.js";
import { sizeChoice } from "../../people/sizes.js";
import { avatar, nameOf, patchAvatar } from "../../ui/badge.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";

/**
 * @import {Session} from "../session/session.js"
 * @import {PlayerView} from "../../generated/protocol.js"
 */

/**
 * Create a panel with a row of age groups for each player on this device who has not chosen one. A
 * row stays after it is answered, so that the other rows do not move under a child's finger and a
 * wrong answer can be corrected.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
export function createSizes(session, signal) {
  /** @type {Set<number>} */
  const asked = new Set();

  /** @param {PlayerView} first */
  function createRow(first) {
    const face = avatar(first);
    const sizes = sizeChoice((size) => session.send({ type: "dress", player: first.id, size }));
    const node = h("div", { class: "lobby-size-row", role: "group" }, face, sizes.node);

    /** @param {PlayerView} player */
    function update(player) {
      patchAvatar(face, player);
      patch(node, { "aria-label": nameOf(player), "data-asking": !player.size });
      sizes.set(player.size ?? undefined);
    }
    return { node, update };
  }

  const rows = h("div", { class: "stack" });
  const show = keyedList(rows, (/** @type {PlayerView} */ { id }) => id, createRow);
  const node = h(
    "section",
    { class: "panel stack lobby-size-panel" },
    h("h2", {}, t("size.ask")),
    rows,
  );
  session.watch(() => {
    const own = session.seated.filter((player) => session.holds(player));
    for (const { id, size } of own) if (!size) asked.add(id);
    show(own.filter(({ id }) => asked.has(id)));
    node.hidden = !rows.children.length;
  }, signal);
  return node;
}

/** @param {Session} session @param {number} player */
export function openSize(session, player) {
  const sizes = sizeChoice((size) => {
    session.send({ type: "dress", player, size });
    closeDialog();
  });
  openDialog(t("seat.yours"), [sizes.node]);
  say(t("size.ask"));
}
