// A table inside any element: its lobby, its games and its troubles.

import { art } from "../core/art.js";
import { fill, h, loadStyles, setText } from "../core/dom.js";
import { explain, t } from "../core/i18n.js";
import { setSpeed } from "../core/motion.js";
import { failedToLoad } from "../core/router.js";
import { GAMES } from "../games/index.js";
import { closeDialog } from "../ui/dialog.js";
import { homeButton, notice, outdatedNotice } from "../ui/page.js";
import { toast } from "../ui/toast.js";
import { createLive } from "./live.js";
import { sceneReady } from "./scene/scene.js";
import { Session } from "./session/session.js";

/**
 * @typedef {object} TableOptions
 * @property {string} code
 * @property {string[]} [tokens] The seats to claim.
 * @property {string} [host] The host's token.
 * @property {string} [invitation] From a personal link.
 * @property {boolean} [tv] For a big screen: it shows how to join, and offers no seat.
 * @property {AbortSignal} [signal] Unmounts it.
 * @property {(frame: import("../board/game.js").Frame) => void} [onPlay] After each play is drawn.
 * @property {(table: import("../generated/protocol.js").TableView, session: Session) => void} [onTable]
 * @property {(keys: import("./session/session.js").Keys) => void} [onKeys] When a seat is taken here.
 * @property {() => boolean} [starting] True while a game is about to start, to keep the lobby away.
 * @property {() => Node} [menuExtra] More for the top of the game's menu.
 * @property {() => void} [onGone] When there turns out to be no such table.
 */

const styles = loadStyles("table/table.css", "table/results/results.css");

/** @param {HTMLElement} root It needs a height of its own. @param {TableOptions} options */
export function mountTable(root, options) {
  const { code, tokens = [], host, invitation, tv = false } = options;
  const mounted = new AbortController();
  const session = new Session(code, { tokens, host, invitation }, mounted.signal, options.onKeys);
  const connecting = h("h1", { "aria-live": "polite" }, t("socket.connecting"));
  const giveUp = homeButton();
  const screen = h("div", { class: "table-screen" }, waiting(connecting, giveUp));
  giveUp.hidden = true;
  const trouble = h("p", { class: "table-trouble", role: "status" });
  const node = h("div", { class: "table" }, screen, trouble);
  let showing = { key: "", open: new AbortController() };
  let startRefused = false;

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
    const { game, number, status, in_class, speed, settings } = session.table;
    setSpeed(speed);
    const loading = GAMES[game].load();
    loading.catch(() => {}); // This only fetches ahead. A failure is reported on use.
    if (status !== "lobby") {
      change(`game ${number}`, async (signal) => {
        const loaded = await loading;
        await Promise.all([loaded.ready, loaded.dress(settings, signal), sceneReady, styles]);
        return signal.aborted ? "" : createLive(session, loaded, { ...options, tv, signal });
      });
    } else if (in_class) change("class", () => waiting(h("h1", {}, t("table.wait-for-teacher"))));
    else if (startRefused || !options.starting?.()) {
      change(`lobby ${game}`, async (signal) => {
        const { createLobby, ready } = await import("./lobby/lobby.js");
        await ready;
        return signal.aborted ? "" : createLobby(session, { tv, signal });
      });
    }
    options.onTable?.(session.table, session);
  }

  function showSocket() {
    const { state } = session.socket;
    node.dataset.socket = state;
    const troubled = state === "lost" || state === "blocked";
    setText(trouble, troubled ? t(`socket.${state}`) : "");
    if (troubled) giveUp.hidden = false;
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
    // The screen already shows that the table moved on, and `lost-seats.js` explains a dead link.
    if (refusal.cause === "stale" || refusal.cause === "dead-link") return;
    // With no table yet, it is the greeting that was refused. The socket keeps trying.
    if (!session.table) return setText(connecting, explain(refusal));
    toast(explain(refusal));
    if (showing.key) return;
    // A game that was to start by itself has not, so the lobby must be shown after all.
    startRefused = true;
    showTable();
  }

  session.listen((news) => {
    if (news.type === "table") showTable();
    if (news.type === "socket") showSocket();
    if (news.type === "refused") showRefusal(news);
  }, mounted.signal);
  options.signal?.addEventListener("abort", unmount, { signal: mounted.signal });
  styles.then(() => mounted.signal.aborted || root.append(node));
  return { unmount, session };
}

/** @param {Node[]} parts */
const waiting = (...parts) => h("div", { class: "table-waiting" }, art("pieces/logo"), parts);
