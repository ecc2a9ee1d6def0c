// The lobby's list of players, with buttons to add a person or a bot.

import { icon } from "../../core/art.js";
import { h, keyedList, patch, setText } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { pop } from "../../core/motion.js";
import { MAX_SEATS_A_DEVICE } from "../../generated/table.js";
import { sizePicture } from "../../people/sizes.js";
import { avatar, named, nameOf, patchAvatar } from "../../ui/badge.js";
import { pickBot } from "../../ui/bots.js";
import { button } from "../../ui/button.js";
import { createStatus } from "../../ui/status.js";
import { openSeat } from "./seat.js";

/** @import {PlayerView} from "../../generated/protocol.js" */

/** @param {import("../session/session.js").Session} session @param {{adds: boolean, signal: AbortSignal}} options */
export function createPlayers(session, { adds, signal }) {
  const [people, removed] = [h("div", { class: "lobby-contents" }), h("div", { class: "row" })];
  const addPerson = button({
    label: t("lobby.add-here"),
    icon: "family",
    kind: "tall small lobby-add",
    onPress: () => session.seating.asking.length || session.seating.sitNew(),
  });
  const addBot = button({
    label: t("lobby.add-bot"),
    icon: "robot",
    kind: "tall small lobby-add",
    onPress: () => pickBot((level) => session.send({ type: "add-bot", level })),
  });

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
    pop(node);

    /** @param {PlayerView} player */
    function update(player) {
      patchAvatar(face, player);
      setText(name, nameOf(player));
      status.update(player);
      if (player.size)
        patch(size, { src: sizePicture(player.size).src, alt: t(`size.${player.size}`) });
      size.hidden = !player.size;
      crown.hidden = !player.host;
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
    const { table, seated, hosting, you } = session;
    const room = adds && seated.length < table.seats[1];
    showPeople(seated);
    showRemoved(hosting ? table.players.filter(({ gone }) => gone === "removed") : []);
    removed.hidden = !removed.children.length;
    addPerson.hidden = !room || !you.players.length || you.players.length >= MAX_SEATS_A_DEVICE;
    addBot.hidden = !room || !hosting;
  }, signal);
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "lobby-people" }, people, addPerson, addBot),
    removed,
  );
}
