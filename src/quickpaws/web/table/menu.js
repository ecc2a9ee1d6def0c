// The buttons beside the caption, and the menu that they open.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button } from "../ui/button.js";
import { deviceControls, muteButton, prefToggle } from "../ui/device.js";
import { closeSheet, confirmSheet, openSheet } from "../ui/sheet.js";

/** @import {Session} from "./session.js" */

// Not needed for the first race, so not waited for.
const lobbyParts = async () => {
  const parts = await import("../lobby/lobby.js");
  await parts.ready;
  return parts;
};

/** Offers a spectator a seat in the next game. @param {Session} session @param {string} kind @param {AbortSignal} signal */
export function joinButton(session, kind, signal) {
  const onPress = async () => (await lobbyParts()).openFacePicker(session);
  const node = button({ label: t("table.join-next"), icon: "plus", kind, onPress });
  session.watch(() => {
    node.hidden = session.you.players.length > 0 || session.table.in_class;
  }, signal);
  return node;
}

/**
 * @param {Session} session @param {import("../games/game.js").Game} game
 * @param {{tv: boolean, signal: AbortSignal, mayHaveBoards: () => boolean}} options
 */
export function createTools(session, game, { tv, signal, mayHaveBoards }) {
  const absent = () => session.playing.find((one) => one.link === "away" && !one.gone);

  function pause() {
    closeSheet();
    session.send({ type: "pause" });
  }

  async function abandon() {
    if (await confirmSheet(t("menu.abandon.sure"), t("menu.abandon"))) {
      session.send({ type: "to-lobby" });
    }
  }

  async function openMenu() {
    const [parts, device] = await Promise.all([lobbyParts(), deviceControls()]);
    const open = new AbortController();
    const family = !session.table.in_class;
    const kind = "tall small";
    const invite = () => parts.openInvite(session);
    const settings = () => parts.openSettings(session);
    const shortcuts = [
      session.hasSay && button({ label: t("table.pause"), icon: "pause", kind, onPress: pause }),
      button({ label: t("invite.title"), icon: "phones", kind, onPress: invite }),
      session.hosting &&
        button({ label: t("lobby.settings"), icon: "settings", kind, onPress: settings }),
      session.hosting && button({ label: t("menu.abandon"), icon: "flag", kind, onPress: abandon }),
      button({ label: t("common.home"), icon: "home", kind, href: "" }),
    ];
    const content = [
      family && h("div", { class: "shortcuts" }, shortcuts),
      mayHaveBoards() && prefToggle("boardEach", "family", t("device.boardEach.hint")),
      device,
      ...(game.aids?.() ?? []),
      family && !tv && parts.createPlayers(session, { adds: false, signal: open.signal }),
      h("small", {}, t(`${session.table.game}.keys`)),
    ];
    openSheet(t("menu.title"), content, { onClose: () => open.abort() });
  }

  const pauser = button({
    label: t("table.pause"),
    icon: "pause",
    kind: "round spare",
    onPress: pause,
  });
  const away = button({
    label: t("table.someone-away"),
    icon: "sleep",
    kind: "round sun",
    async onPress() {
      const player = absent();
      if (player) (await lobbyParts()).openSeat(session, player.id);
    },
  });
  const mute = muteButton(signal);
  mute.classList.add("spare");
  const menu = button({
    label: t("menu.title"),
    icon: "settings",
    kind: "round",
    onPress: openMenu,
  });
  const join = !tv && joinButton(session, "round sun", signal);
  const node = h("div", { class: "tools" }, join, away, pauser, mute, menu);
  if (tv) lobbyParts().then((parts) => node.prepend(parts.createTicket(session)));
  session.watch(() => {
    pauser.hidden = !session.hasSay;
    away.hidden = !session.hosting || !absent();
  }, signal);
  return node;
}
