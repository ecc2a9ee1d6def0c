// A game in progress: draws the socket's messages in the scene, and sends the players' actions.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { toast } from "../ui/toast.js";
import { createCover } from "./cover.js";
import { createResults } from "./results/results.js";
import { createTools, menuButton } from "./scene/menu.js";
import { createScene } from "./scene/scene.js";
import { createPlayerActions } from "./session/actions.js";
import { Cues } from "./session/cues.js";
import { watchPresses } from "./session/notices.js";

/**
 * @import {Frame, Game} from "../board/game.js"
 * @import {Finish, Play} from "../generated/protocol.js"
 */

/**
 * @param {import("./session/session.js").Session} session @param {Game} game
 * @param {{tv: boolean, signal: AbortSignal, menuExtra?: () => Node,
 *   onPlay?: (frame: Frame) => void}} options
 */
export function createLive(session, game, { tv, signal, onPlay, menuExtra }) {
  /** @type {Play | null} */
  let shown = null;
  let warned = false;
  const local = (/** @type {number} */ at) => session.socket.local(at);

  const cues = new Cues({ local, lead: (cue, ms) => scene.lead(cue, ms), show }, signal);
  const send = watchPresses(session, toast, signal);
  const { playerActions, pending, take, onPressOutcome, clearPending } = createPlayerActions({
    send,
    cues,
    redraw,
  });
  /** @returns {boolean} */
  const mayHaveBoards = () => scene.mayHaveBoards();
  const scene = createScene(game, {
    name: session.table.game,
    id: `${session.code} ${session.table.number}`,
    pictures: session.pictures,
    tools: createTools(session, game, { tv, signal, mayHaveBoards, menuExtra }),
    playerActions,
    paced: true,
    local,
    signal,
  });
  const results = createResults(session, game, { tv, signal });
  const menu = menuButton(session, game, { tv, signal, mayHaveBoards, menuExtra });
  const cover = createCover(session, { tv, signal, menu });

  /** @param {Play} play */
  function draw(play) {
    const players = session.playing;
    const mine = players.flatMap((player, seat) => (session.holds(player) ? [seat] : []));
    const here = { mine, ...pending, inClass: session.table.in_class };
    return scene.show({ ...play, ...here, players, live: true });
  }

  /** @param {Play} play */
  function show(play) {
    // Store the play without its events, so that a redraw does not animate them again.
    shown = { ...play, events: [] };
    take(shown);
    const frame = draw(play);
    results.show(frame, () => scene.cover(true));
    onPlay?.(frame);
  }

  function redraw() {
    if (shown && !cues.held && !signal.aborted) draw(shown);
  }

  function showTable() {
    scene.cover(session.table.paused || results.isOpen());
    const slow = session.playing.some((one) => session.holds(one) && one.link === "too-slow");
    if (slow && !warned) toast(t("link.too-slow.you"), "tortoise");
    warned ||= slow;
    redraw();
  }

  /** @param {Finish} finish */
  function showFinish(finish) {
    if (!cues.held && finish.race === cues.painted?.race) scene.finish(finish.paws);
  }

  /** @param {import("../generated/protocol.js").Heard} heard */
  function showHeard(heard) {
    const pick = pending.pressed.get(heard.seat) ?? {};
    onPressOutcome(heard);
    if (heard.outcome === "unclear") scene.unclear(heard.seat, pick);
  }

  session.listen((news) => {
    if (news.type === "play") cues.take(news);
    else if (news.type === "table") showTable();
    else if (news.type === "finish") showFinish(news);
    else if (news.type === "heard") showHeard(news);
    else if (news.type === "refused" || news.type === "socket") clearPending();
  }, signal);
  showTable();
  // Draw the first play in a later task, when the scene is in the document and can be measured.
  setTimeout(
    () => !signal.aborted && !shown && !cues.held && session.play && cues.take(session.play),
  );
  return h("div", { class: "table-live" }, scene.node, cover, results.node);
}
