// Mounts a table in any element, and switches between its lobby, its game and connection errors.

import { art } from "../core/art.js";
import { fill, h, setText } from "../core/dom.js";
import { explain, t } from "../core/i18n.js";
import { setSpeed } from "../core/motion.js";
import { failedToLoad } from "../core/router.js";
import { GAMES } from "../games/index.js";
import { closeDialog } from "../ui/dialog.js";
import { homeButton, notice, outdatedNotice } from "../ui/page.js";
import { toast, withdrawToast } from "../ui/toast.js";
import { createLive } from "./live.js";
import { Session } from "./session/session.js";

/**
 * @typedef {object} TableOptions
 * @property {string} code
 * @property {string[]} [tokens] The secret tokens of the seats that this device reclaims.
 * @property {string} [host] The host's token.
 * @property {string} [invitation] The secret from a link that hands one seat to this device.
 * @property {boolean} [tv] True for the TV view, which shows how to join and offers no seat.
 * @property {AbortSignal} [signal] Aborting this signal unmounts the table.
 * @property {(frame: import("../board/game.js").Frame) => void} [onPlay] Called after each `play`
 *   message is drawn.
 * @property {(table: import("../generated/protocol.js").TableView, session: Session) => void} [onTable]
 * @property {(keys: import("./session/session.js").Keys) => void} [onKeys] Called when this
 *   device's tokens change.
 * @property {(seats: number) => boolean} [settingUp] Given this device's number of seats, returns
 *   true while the page is still taking seats or starting a game, which holds the lobby back.
 * @property {() => Node} [menuExtra] Returns extra content for the top of the game's menu.
 * @property {() => void} [onGone] Called when the server reports that the table does not exist.
 * @property {() => void} [onShutOut] Called when a class's table refuses this device's tokens. The
 *   socket keeps reconnecting, since a table hears of a new pupil a moment after the class does.
 */

/**
 * @param {HTMLElement} root The container, which must have a set height.
 * @param {TableOptions} options
 */
export function mountTable(root, options) {
  const { code, tokens = [], host, invitation, tv = false } = options;
  const mounted = new AbortController();
  const session = new Session(code, { tokens, host, invitation }, mounted.signal, options.onKeys);
  const connecting = h("h1", { "aria-live": "polite" }, t("socket.connecting"));
  const homeLink = homeButton();
  const screen = h("div", { class: "table-screen" }, waiting(connecting, homeLink));
  homeLink.hidden = true;
  const connectionError = h("p", { class: "table-trouble", role: "status" });
  const node = h("div", { class: "table" }, screen, connectionError);
  let showing = { key: "", open: new AbortController() };
  let startRefused = false;
  // False until the current socket has brought a `table` message.
  let joined = false;

  /** @param {string} key @param {(signal: AbortSignal) => Promise<Node | string> | Node} make */
  async function change(key, make) {
    if (key === showing.key) return;
    if (showing.key) closeDialog();
    showing.open.abort();
    showing = { key, open: new AbortController() };
    const { signal } = showing.open;
    const made = await Promise.resolve(make(signal)).catch(failedToLoad);
    if (!signal.aborted) fill(screen, made);
  }

  function showTable() {
    const { game, number, status, in_class, speed, settings, players } = session.table;
    joined = true;
    setSpeed(speed);
    const loading = GAMES[game].load();
    // This is only a prefetch. A failure is reported where `loading` is awaited.
    loading.catch(() => {});
    if (status !== "lobby") {
      // Captions and results keep the names that they were drawn with. So the game is drawn afresh
      // when the teacher erases a pupil, who is then removed and has no name.
      const erased = players.filter(({ gone, name }) => in_class && gone === "removed" && !name);
      change(`game ${number} ${erased.length}`, async (signal) => {
        const loaded = await loading;
        await loaded.loadAppearance(settings, signal);
        return signal.aborted ? "" : createLive(session, loaded, { ...options, tv, signal });
      });
    } else if (in_class) change("class", () => waiting(h("h1", {}, t("table.wait-for-teacher"))));
    else if (startRefused || !options.settingUp?.(session.you.players.length)) {
      const contest = session.table.contest_ends_at !== null;
      change(`lobby ${game} ${contest}`, async (signal) => {
        const { createContest, createLobby } = await import("./lobby/lobby.js");
        if (signal.aborted) return "";
        return contest ? createContest(session, signal) : createLobby(session, { tv, signal });
      });
    }
    options.onTable?.(session.table, session);
  }

  function showSocket() {
    const { state } = session.socket;
    node.dataset.socket = state;
    const disconnected = state === "lost" || state === "blocked";
    setText(connectionError, disconnected ? t(`socket.${state}`) : "");
    if (disconnected) [homeLink.hidden, joined] = [false, false];
    if (state === "outdated") change(state, outdatedNotice);
    if (state !== "gone") return;
    change(state, () => notice(t("common.oops"), t("error.no-such-table")));
    options.onGone?.();
  }

  function unmount() {
    mounted.abort();
    showing.open.abort();
    setSpeed(1);
    node.remove();
  }

  /** @param {import("../generated/protocol.js").Refused} refusal */
  function showRefusal(refusal) {
    // Two refusals need no toast. For a stale request, the screen already shows the newer state.
    // For an expired seat link, `session/notices.js` shows the message.
    if (refusal.cause === "stale" || refusal.cause === "dead-link") return;
    if (refusal.cause === "not-in-class") return options.onShutOut?.();
    const text = explain(refusal);
    // Before a `table` message, a refusal can only be of the socket's hello message. It comes again
    // at each reconnect, so it takes the screen, with a way home, and is not one toast after another.
    if (!joined) {
      withdrawToast(text);
      setText(connecting, text);
      if (showing.key) change("", () => waiting(connecting, homeLink));
      return;
    }
    toast(text);
    if (showing.key) return;
    // No screen is showing, so the refused request was part of the automatic set-up. Show the lobby instead.
    startRefused = true;
    showTable();
  }

  session.listen((news) => {
    if (news.type === "table") showTable();
    if (news.type === "socket") showSocket();
    if (news.type === "refused") showRefusal(news);
  }, mounted.signal);
  options.signal?.addEventListener("abort", unmount, { signal: mounted.signal });
  root.append(node);
  return { session, unmount };
}

/** @param {Node[]} parts */
const waiting = (...parts) => h("div", { class: "table-waiting" }, art("pieces/logo"), parts);
