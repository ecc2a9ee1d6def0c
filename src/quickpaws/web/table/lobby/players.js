// The list of players and their head starts, in the table's settings and a game's menu.

import { icon } from "../../core/art.js";
import { h, keyedList, patch, setText } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { sizePicture } from "../../people/sizes.js";
import { avatar, named, nameOf, patchAvatar } from "../../ui/badge.js";
import { button } from "../../ui/button.js";
import { createStatus } from "../../ui/status.js";
import { openSeat } from "./seat.js";

/** @import {PlayerView} from "../../generated/protocol.js" */

/** @param {import("../session/session.js").Session} session @param {AbortSignal} signal */
export function createPlayers(session, signal) {
  const [people, removed] = [h("div", { class: "lobby-people" }), h("div", { class: "row" })];

  /** @param {PlayerView} first */
  function createPerson(first) {
    const [face, name, crown, status] = [avatar(first), h("bdi"), icon("crown"), createStatus()];
    const you = h("span", { class: "status-you" }, t("seat.you"));
    const size = sizePicture("big");
    const who = h("span", { class: "status-who" }, name, status.bars);
    const onclick = () => openSeat(session, first.id);
    const node = h(
      "button",
      { type: "button", class: "lobby-person", onclick },
      face,
      crown,
      who,
      size,
      you,
      status.signs,
    );
    crown.alt = t("seat.host");

    /** @param {PlayerView} player */
    function update(player) {
      patchAvatar(face, player);
      setText(name, nameOf(player));
      status.update(player);
      if (player.size)
        patch(size, { src: sizePicture(player.size).src, alt: t(`size.${player.size}`) });
      size.hidden = !player.size;
      // Every seat on the host's device is a host's, but one crown is enough.
      crown.hidden = player.id !== session.seated.find(({ host }) => host)?.id;
      you.hidden = !session.holds(player);
      patch(node, {
        "data-colour": player.colour,
        disabled: !session.hosting && !session.holds(player),
      });
    }
    return { node, update };
  }

  /** @param {PlayerView} player */
  const createReadmit = (player) => ({
    node: button({
      label: t("lobby.readmit", { name: named(player) }),
      icon: "unlock",
      kind: "small",
      onPress: () => session.send({ type: "readmit", player: player.id }),
    }),
  });

  const idOf = (/** @type {PlayerView} */ player) => player.id;
  const showPeople = keyedList(people, idOf, createPerson);
  const showRemoved = keyedList(removed, idOf, createReadmit);
  session.watch(() => {
    const { table, seated, hosting } = session;
    showPeople(seated);
    showRemoved(hosting ? table.players.filter(({ gone }) => gone === "removed") : []);
    removed.hidden = !removed.children.length;
  }, signal);
  return h("div", { class: "stack" }, people, removed);
}
