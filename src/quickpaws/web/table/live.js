// A game in progress: the scene, fed from the socket and answering to it.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { sound } from "../core/sound.js";
import { toast } from "../ui/toast.js";
import { createCover } from "./cover.js";
import { Cues } from "./cues.js";
import { clickDespiteRestingHands } from "./input.js";
import { createTools } from "./menu.js";
import { createResults } from "./results.js";
import { createScene } from "./scene.js";

/**
 * @import {Frame, Game, Hands} from "../games/game.js"
 * @import {Finish, Pick, Play} from "../generated/protocol.js"
 */

/**
 * @param {import("./session.js").Session} session @param {Game} game
 * @param {{tv: boolean, signal: AbortSignal, onPlay?: (frame: Frame) => void}} options
 */
export function createLive(session, game, { tv, signal, onPlay }) {
  /** @type {Play | null} */
  let shown = null;
  /** @type {Map<number, Pick>} */
  const pressed = new Map();
  /** @type {Set<number>} */
  const passed = new Set();
  let sent = false;
  let warned = false;
  const local = (/** @type {number} */ at) => session.socket.local(at);

  /** @param {import("../generated/protocol.js").TableRequest} request */
  function sendOnce(request) {
    if (sent || cues.held) return;
    sent = session.send(request);
    redraw();
  }

  /** @type {Hands} */
  const hands = {
    roll() {
      if (shown?.roller != null) sendOnce({ type: "throw", step: shown.step, seat: shown.roller });
    },
    move(action) {
      const index = shown?.moves.indexOf(action) ?? -1;
      if (!shown || index < 0) return;
      sendOnce({ type: "move", step: shown.step, seat: shown.moves[index].seat, index });
    },
    press(seat, pick, at) {
      if (!shown?.claimers.includes(seat) || cues.held || pressed.has(seat)) return;
      if (passed.has(seat)) return;
      const race = shown.race?.id ?? null;
      const ms = race === null ? 0 : cues.reaction(race, at);
      if (ms === null) return;
      if (!session.send({ type: "press", step: shown.step, seat, race, ms, pick })) return;
      pressed.set(seat, pick);
      sound("paw");
      redraw();
    },
    pick(pick) {
      if (!shown?.picking || sent) return;
      pressed.set(shown.picking.seat, pick);
      sendOnce({ type: "pick", seat: shown.picking.seat, pick });
    },
    pass(seat, matches) {
      if (!shown?.race || cues.held || pressed.has(seat) || passed.has(seat)) return;
      const request = { type: "pass", step: shown.step, seat, race: shown.race.id, matches };
      if (!session.send(/** @type {any} */ (request))) return;
      passed.add(seat);
      sound("tap");
      redraw();
    },
  };

  const scene = createScene(game, {
    name: session.table.game,
    pictures: session.pictures,
    tools: createTools(session, game, { tv, signal }),
    hands,
    local,
    signal,
  });
  const cues = new Cues({ local, lead: scene.lead, show }, signal);
  const results = createResults(session, game, { tv, signal });
  const cover = createCover(session, { tv, signal });

  /** @param {Play} play */
  function draw(play) {
    const players = session.playing;
    const mine = players.flatMap((player, seat) => (session.holds(player) ? [seat] : []));
    // In a class the others are still answering, and someone naming a player would be a hint.
    const hidden = session.table.in_class && play.race && !mine.includes(play.picking?.seat ?? -1);
    const picking = hidden ? null : play.picking;
    const here = { mine, pressed, passed, sent, inClass: session.table.in_class };
    return scene.show({ ...play, ...here, picking, players, live: true });
  }

  /** @param {Play} play */
  function show(play) {
    for (const seat of pressed.keys()) {
      const settled = play.race ? !play.claimers.includes(seat) : !play.picking;
      if (settled || play.race?.id !== shown?.race?.id) pressed.delete(seat);
    }
    if (play.race?.id !== shown?.race?.id) passed.clear();
    // Events are drawn once, and nothing keeps them.
    shown = { ...play, events: [] };
    sent = false;
    const frame = draw(play);
    results.show(frame, () => scene.cover(true));
    onPlay?.(frame);
  }

  function redraw() {
    if (shown && !cues.held) draw(shown);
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

  session.listen((news) => {
    if (news.type === "play") cues.take(news);
    else if (news.type === "table") showTable();
    else if (news.type === "finish") showFinish(news);
    else if (news.type === "heard" && (news.outcome === "early" || news.outcome === "beaten")) {
      pressed.delete(news.seat);
      redraw();
    } else if (news.type === "heard" && news.race === null && news.outcome !== "held") {
      pressed.delete(news.seat);
      redraw();
    } else if (news.type === "refused" || news.type === "socket") {
      // The table may not have what was sent. Pressing again costs nothing if it does.
      pressed.clear();
      passed.clear();
      sent = false;
      redraw();
    }
  }, signal);
  showTable();
  // Once the scene is on the page, so that it can be measured.
  setTimeout(
    () => !signal.aborted && !shown && !cues.held && session.play && cues.take(session.play),
  );
  const node = h("div", { class: "live" }, scene.node, cover, results.node);
  clickDespiteRestingHands(node);
  return node;
}
