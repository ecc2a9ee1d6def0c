// The buttons beside the caption, and the menu that they open.

import { h, keyedList } from "../../core/dom.js";
import { edition } from "../../core/edition.js";
import { t } from "../../core/i18n.js";
import { avatar, named } from "../../ui/badge.js";
import { button } from "../../ui/button.js";
import { deviceControls, muteButton, prefToggle } from "../../ui/device.js";
import { closeDialog, confirmDialog, openDialog } from "../../ui/dialog.js";

/**
 * @import {Game} from "../../board/game.js"
 * @import {PlayerView} from "../../generated/protocol.js"
 * @import {Session} from "../session/session.js"
 * @typedef {{tv: boolean, signal: AbortSignal, mayHaveBoards: () => boolean,
 *   menuExtra?: () => Node}} MenuOptions
 */

// The lobby's modules are imported on demand, so that they do not delay the game's first race.
const lobbyParts = () => import("../lobby/lobby.js");

/**
 * Create the button with which a spectator takes a seat in the next game.
 * @param {Session} session
 * @param {string} kind
 * @param {AbortSignal} signal
 */
export function joinButton(session, kind, signal) {
  const onPress = async () => (await lobbyParts()).openJoin(session);
  const node = button({ label: t("table.join-next"), icon: "plus", kind, onPress });
  session.watch(() => {
    const mayComeBack = session.table.status === "playing" && Boolean(session.you.left);
    node.hidden = mayComeBack || session.you.players.length > 0 || session.table.in_class;
  }, signal);
  return node;
}

/**
 * Create a "come back" button for each player on this device who has left the running game.
 * @param {Session} session
 * @param {string} kind
 * @param {AbortSignal} signal
 */
export function comeBackButtons(session, kind, signal) {
  const node = h("div", { class: "row" });

  /** @param {PlayerView} player */
  function create(player) {
    const onPress = () => {
      closeDialog();
      session.send({ type: "readmit", player: player.id });
    };
    const label = t("seat.come-back", { name: named(player) });
    const comeBack = button({ label, kind: `${kind} scene-come-back`, onPress });
    comeBack.prepend(avatar(player));
    return { node: comeBack };
  }

  const show = keyedList(node, (/** @type {PlayerView} */ player) => player.id, create);
  session.watch(() => {
    show(session.playing.filter(({ id }) => session.you.left?.includes(id)));
    node.hidden = !node.children.length;
  }, signal);
  return node;
}

/** @param {Session} session @param {string} kind */
export function endGameButton(session, kind) {
  async function onPress() {
    if (await confirmDialog(t("menu.abandon.sure"), t("menu.abandon"))) {
      session.send({ type: "to-lobby" });
    }
  }
  return button({ label: t("menu.abandon"), icon: "flag", kind, onPress });
}

/** @param {Session} session @param {string} kind */
function pauseButton(session, kind) {
  function onPress() {
    closeDialog();
    session.send({ type: "pause" });
  }
  return button({ label: t("table.pause"), icon: "pause", kind, onPress });
}

/** @param {Session} session @param {Game} game @param {MenuOptions} options */
export function menuButton(session, game, { tv, mayHaveBoards, menuExtra }) {
  async function openMenu() {
    const [parts, device] = await Promise.all([lobbyParts(), deviceControls()]);
    const open = new AbortController();
    const family = !session.table.in_class;
    const kind = "tall small";
    const invite = () => parts.openInvite(session);
    const settings = () => parts.openSettings(session);
    const shortcuts = [
      session.hasSay && !session.table.paused && pauseButton(session, kind),
      edition.shared && button({ label: t("invite.title"), icon: "phones", kind, onPress: invite }),
      session.hosting &&
        button({ label: t("lobby.settings"), icon: "settings", kind, onPress: settings }),
      session.hosting && endGameButton(session, kind),
      button({ label: t("common.home"), icon: "home", kind, href: "" }),
    ];
    const content = [
      comeBackButtons(session, "sun", open.signal),
      menuExtra?.(),
      family && h("div", { class: "scene-shortcuts" }, shortcuts),
      mayHaveBoards() && prefToggle("boardEach", "family", t("device.boardEach.hint")),
      device,
      ...(game.aids?.() ?? []),
      family && !tv && parts.createPlayers(session, open.signal),
      h("small", {}, t(`${session.table.game}.keys`)),
    ];
    openDialog(t("menu.title"), content, { onClose: () => open.abort() });
  }
  return button({ label: t("menu.title"), icon: "settings", kind: "round", onPress: openMenu });
}

/** @param {Session} session @param {Game} game @param {MenuOptions} options */
export function createTools(session, game, options) {
  const { tv, signal } = options;
  const absent = () => session.playing.find((one) => one.link === "away" && !one.gone);
  const pauser = pauseButton(session, "round scene-spare");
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
  mute.classList.add("scene-spare");
  const menu = menuButton(session, game, options);
  const join = !tv && joinButton(session, "round sun", signal);
  const node = h("div", { class: "scene-tools" }, join, away, pauser, mute, menu);
  if (tv) lobbyParts().then((parts) => node.prepend(parts.createTicket(session)));
  session.watch(() => {
    pauser.hidden = !session.hasSay;
    away.hidden = !session.hosting || !absent();
  }, signal);
  return node;
}
