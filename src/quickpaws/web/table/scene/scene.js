// A game on the screen: seats, caption, board and pads. The scene does not use the socket, so the
// replay page can use it too:
//
//   const game = await GAMES[name].load();
//   const scene = createScene(game, {name, pictures: new Pictures(list), signal});
//   scene.show({view, events, players});   // scene.node fills its positioned parent

import { Pictures } from "../../board/pictures.js";
import { fill, h, patch } from "../../core/dom.js";
import { Backlog } from "../../core/frames.js";
import { t } from "../../core/i18n.js";
import { land } from "../../core/motion.js";
import { onPrefs, prefs } from "../../core/prefs.js";
import { stopSpeaking } from "../../core/speech.js";
import { nameOf } from "../../ui/badge.js";
import { createCaption } from "./caption.js";
import { createFocus } from "./focus.js";
import { createPads } from "./pads.js";
import { repeatReminders } from "./reminders.js";
import { createPositions, planBoardEach, seenBy } from "./sharing.js";
import { layOutEach, layOutOne, measure } from "./sizing.js";
import { createStation } from "./station.js";

/**
 * @import {Frame, Game, PlayerActions} from "../../board/game.js"
 * @import {Paw, Play} from "../../generated/protocol.js"
 * @import {Station} from "./station.js"
 */

/** @type {Omit<Frame, "view" | "players">} */
const DEFAULT_FRAME = {
  ...{ number: 0, step: -1, events: [], moves: [], claimers: [], mine: [], pressed: new Map() },
  ...{ roller: null, ready_at: null, limit_at: null, race: null, picking: null, unnoticed: [] },
  ...{
    mistakes: [],
    passed: new Set(),
    seatsByPosition: [],
    inClass: false,
    sent: false,
    live: false,
  },
};

/**
 * @param {Game} game
 * @param {object} options
 * @param {string} options.name The game's key in `GAMES`, such as "specific".
 * @param {AbortSignal} options.signal
 * @param {Pictures} [options.pictures]
 * @param {HTMLElement} [options.tools] Buttons to go beside the caption.
 * @param {string} [options.id] A unique id for this game, under which the players' positions are
 *   stored.
 * @param {boolean} [options.paced] Between races, draw one of several boards in each frame.
 * @param {PlayerActions} [options.playerActions]
 * @param {(at: number) => number} [options.local]
 */
export function createScene(game, options) {
  const { name, signal, tools, pictures = new Pictures(), local = (at) => at } = options;
  const playerActions = options.playerActions ?? {
    roll() {},
    move() {},
    press() {},
    pick() {},
    pass() {},
  };
  /** @type {Frame | null} */
  let frame = null;
  /**
   * The `play` message that starts the next race, while its lead-in animation is running.
   * @type {Play | null}
   */
  let leading = null;
  let covered = false;
  let mayHaveBoards = false;
  /**
   * The boards, each with its seats and caption: one shared board, or one for each player.
   * @type {Station[]}
   */
  let stations = [];
  /** @type {Backlog<Station>} */
  const backlog = new Backlog();

  const positionsOf = createPositions(options.id);
  const pads = createPads(
    game,
    (seat, at) => stations[0].board.pad(seat, at),
    (seat) => stations[0].board.besidePad?.(seat),
    signal,
  );
  // When each player has a board, the boards' captions are silent and this hidden caption speaks.
  const announcer = createCaption({ unseen: true });
  const room = h("div", { class: "scene-room", tabindex: -1 });
  const node = h(
    "div",
    { class: "scene", "data-game": name, oncontextmenu: prevent, ondblclick: prevent },
    h("h1", { class: "unseen" }, t(`game.${name}`)),
    room,
    pads.edges,
  );
  const { focus, afterDrawing } = createFocus(node, room);
  setUp(1);
  repeatReminders(node, signal);
  // Ignore Enter's auto-repeat, which would activate each newly focused button in turn.
  node.addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && prevent(event),
  );
  // Block pinch zoom. iOS ignores `touch-action` for it, and treats two players' touches as a
  // pinch.
  node.addEventListener("gesturestart", prevent);

  /**
   * Run `job` for every station, after any jobs that are waiting. A `heavy` job on four boards is
   * too much for one frame of a slow tablet, so the boards take turns.
   * @param {(station: Station, place: number) => unknown} job
   */
  function forEachStation(job, { heavy = false } = {}) {
    const inTurns = (heavy && options.paced && stations.length > 1) || backlog.isWaiting();
    if (!inTurns) return afterDrawing(() => stations.forEach(job));
    stations.forEach((station, place) => {
      backlog.add(station, () => afterDrawing(() => job(station, place)));
    });
  }

  /** Replace the scene's boards with `count` new boards. @param {number} count How many boards. */
  function setUp(count) {
    backlog.clear();
    for (const station of stations) station.interrupt();
    const each = count > 1;
    const kit = { playerActions, pictures, signal, focus, hintPads: pads.hint };
    stations = Array.from({ length: count }, (_, arrangement) =>
      createStation(game, { ...kit, arrangement }, { local, silent: each }),
    );
    const boards = stations.map((station) => station.node);
    fill(room, boards, each && h("div", { class: "unseen" }, announcer.node));
    if (tools) (each ? room : stations[0].talk).append(tools);
  }

  /**
   * @param {{now: Frame, moved: boolean}} [news] A new frame to draw once the number of boards is
   *   settled.
   */
  function layOut(news) {
    if (!node.clientWidth) return news && draw(news.now, news.moved);
    const screen = measure(node);
    const seatsByPosition = frame?.seatsByPosition ?? [];
    const possible = game.boardEach ? planBoardEach(screen, seatsByPosition.length) : null;
    const each = prefs.boardEach ? possible : null;
    mayHaveBoards = possible !== null;
    const count = each?.stations.length ?? 1;
    const changed = count !== stations.length;
    if (changed) setUp(count);
    if (news) draw(news.now, news.moved);
    else if (changed && frame) {
      draw(frame, false);
      if (leading) lead(leading, 0);
    }
    backlog.flush();
    node.style.setProperty("--rem", `${screen.rem}px`);
    const parts = { game, node, room, pads, stations };
    if (each) layOutEach(parts, each);
    else layOutOne(parts, screen, frame && frame.mine.length > 1 ? seatsByPosition.length : 0);
  }

  /** @param {ReturnType<typeof createCaption>} caption @param {Frame} now @param {boolean} moved */
  function updateCaption(caption, now, moved) {
    const aside = game.aside?.(now, pictures) ?? "";
    // A claim made outside a race clears the caption's text about the last move, which is
    // unrelated. A redraw has no events, so it keeps the text unless a mistake is on show.
    const story = now.picking && !now.race ? "" : game.story(now) || (moved ? "" : null);
    caption.show(story, game.prompt(now), aside, covered, game.voice?.(now));
  }

  /** @param {Frame} now @param {boolean} moved */
  function draw(now, moved) {
    const each = stations.length > 1;
    const whole = seenBy(now, now.mine);
    pads.show(whole, each ? [] : now.seatsByPosition);
    announcer.follow(whole);
    if (each) updateCaption(announcer, whole, moved);

    /** @param {Station} station @param {number} place */
    function drawStation(station, place) {
      const seat = now.seatsByPosition[place];
      if (each) {
        const player = seat === null ? undefined : now.players[seat];
        const label = player && nameOf(player);
        patch(station.node, { role: "group", "aria-label": label, "data-owner": seat });
        patch(station.node, { "data-colour": player?.colour, "data-empty": !player });
      }
      const own = each ? seenBy(now, seat === null ? [] : [seat]) : whole;
      station.show(own, moved);
      updateCaption(station.caption, own, moved);
    }
    // In a race, every board changes in the same frame, so that no player sees anything first.
    if (now.race) backlog.flush();
    forEachStation(drawStation, { heavy: moved && !now.race });
  }

  /** @param {Partial<Frame> & Pick<Frame, "view" | "players">} next */
  function show(next) {
    const before = frame;
    const now = { ...DEFAULT_FRAME, ...next, before: before?.view };
    now.seatsByPosition = positionsOf(now);
    const moved = leading !== null || !now.live || now.step !== before?.step;
    // After a step in a replay or a reconnection, nothing about the last position is still true.
    if (before && moved && !(now.live && now.events.length)) {
      forEachStation((station) => station.clear());
      stopSpeaking();
    }
    frame = { ...now, events: [] };
    leading = null;
    patch(node, { "data-phase": now.view.phase, "data-step": now.step, "data-race": now.race?.id });
    if (
      now.players.length !== before?.players.length ||
      `${now.seatsByPosition}` !== `${before.seatsByPosition}`
    ) {
      layOut({ now, moved });
    } else draw(now, moved);
    return now;
  }

  /** @param {Play} cue @param {number} ms */
  function lead(cue, ms) {
    leading = cue;
    land();
    stopSpeaking();
    announcer.pin(null);
    announcer.show("", t("table.ready"), "", true);
    patch(node, { "data-phase": "lead", "data-race": null });
    const due = performance.now() + ms;
    /** @type {unknown[]} */
    const ready = [];
    const left = () => Math.max(0, due - performance.now());
    forEachStation((station) => ready.push(station.lead(cue, left())), { heavy: true });
    return Promise.all(ready);
  }

  /** @param {Paw[]} paws */
  function finish(paws) {
    forEachStation((station) => station.finish(paws));
  }

  /**
   * Show that a seat's claim was dropped because its touch had no clear owner.
   * @param {number} seat
   * @param {Parameters<PlayerActions["pick"]>[0]} pick
   */
  function unclear(seat, pick) {
    const step = frame?.step;
    const holds = (/** @type {Frame} */ now) => now.step === step && !now.pressed.has(seat);
    const remark = { text: t("table.unclear"), holds, aloud: !covered };
    forEachStation((station) => station.caption.pin(remark));
    if (stations.length > 1) announcer.pin(remark);
    stations[0].board.unclear?.(pick);
    pads.hint(seat);
  }

  const sizes = new ResizeObserver(() => layOut());
  sizes.observe(node);
  // The toolbar's size changes when items such as a TV's QR code appear. That changes the space
  // left for the seats or the caption, so the scene is laid out again.
  if (tools) sizes.observe(tools);
  onPrefs(() => {
    if (frame?.live && !leading) show(frame);
    layOut();
  }, signal);
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    backlog.clear();
    for (const station of stations) station.interrupt();
    land();
    stopSpeaking();
  });

  /** @param {boolean} hidden */
  function cover(hidden) {
    covered = hidden;
    patch(node, { "data-covered": hidden });
    if (hidden) land();
  }

  return { node, show, lead, finish, unclear, cover, mayHaveBoards: () => mayHaveBoards };
}

/** @param {Event} event */
const prevent = (event) => event.preventDefault();
