// The lobby's faces: large for this device's players, and small for everyone else. They are in
// separate rows, so that a guest who joins moves nothing that a child here is about to tap.

import { h, keyedList, patch, setText } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { pop } from "../../core/motion.js";
import { sound } from "../../core/sound.js";
import { sizeChoice, sizePicture } from "../../people/sizes.js";
import { avatar, nameOf, patchAvatar } from "../../ui/badge.js";
import { button } from "../../ui/button.js";
import { createStatus } from "../../ui/status.js";
import { openSomeoneElse } from "./join.js";
import { openSeat } from "./seat.js";

/**
 * @import {Session} from "../session/session.js"
 * @import {PlayerView} from "../../generated/protocol.js"
 */

/** Create a player's face and name, which open their seat. @param {Session} session @param {PlayerView} first */
function createFace(session, first) {
  const [face, size, name, status] = [avatar(first), sizePicture("big"), h("bdi"), createStatus()];
  const onclick = () => {
    sound("tap");
    openSeat(session, first.id, { headStarts: false });
  };
  const node = h(
    "button",
    { type: "button", class: "lobby-face", onclick },
    h("span", { class: "lobby-figure" }, face, size),
    name,
    status.sign,
  );
  pop(node);

  /** @param {PlayerView} player */
  function update(player) {
    patchAvatar(face, player);
    setText(name, nameOf(player));
    status.update(player);
    if (player.size) {
      patch(size, { src: sizePicture(player.size).src, alt: t(`size.${player.size}`) });
    }
    size.hidden = !player.size;
    node.disabled = !session.hosting && !session.holds(player);
  }
  return { node, update };
}

/**
 * Create the place of a player on this device. It offers the sizes to a player who has none, and
 * keeps them so that a wrong answer can be corrected. A saved size is changed only in the seat's
 * dialog, because a stray tap would discard what Even it out has learned.
 * @param {Session} session @param {PlayerView} first
 */
function createPlace(session, first) {
  const face = createFace(session, first);
  const swap = button({
    label: t("lobby.someone-else"),
    icon: "shuffle",
    kind: "round small lobby-swap",
    onPress: () => openSomeoneElse(session, first),
  });
  const sizes = sizeChoice((size) => session.send({ type: "dress", player: first.id, size }));
  sizes.node.hidden = true;
  const node = h("div", { class: "lobby-place", role: "group" }, face.node, swap, sizes.node);

  /** @param {PlayerView} player */
  function update(player) {
    face.update(player);
    patch(node, { "aria-label": nameOf(player), "data-colour": player.colour });
    sizes.set(player.size ?? undefined);
    if (!player.size) sizes.node.hidden = false;
  }
  return { node, update };
}

/** @param {Session} session @param {AbortSignal} signal */
export function createPlaces(session, signal) {
  const own = h("div", { class: "lobby-places" });
  const others = h("div", { class: "lobby-others", role: "group" });
  patch(others, { "aria-label": t("lobby.players") });
  const idOf = (/** @type {PlayerView} */ player) => player.id;
  const showOwn = keyedList(own, idOf, (player) => createPlace(session, player));
  const showOthers = keyedList(others, idOf, (player) => createFace(session, player));
  session.watch(() => {
    showOwn(session.seated.filter((player) => session.holds(player)));
    showOthers(session.seated.filter((player) => !session.holds(player)));
    patch(own, { "data-count": own.children.length, hidden: !own.children.length });
  }, signal);
  return [own, others];
}
