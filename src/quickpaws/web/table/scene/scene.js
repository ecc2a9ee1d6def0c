// A game on the screen: seats, caption, board and pads. The scene does not use the socket, so the
// replay page can use it too:
//
//   const game = await GAMES[name].load();
//   const scene = createScene(game, {name, pictures: new Pictures(list), signal});
//   scene.show({view, events, players});   // scene.node fills its positioned parent

import { Pictures } from "../../board/pictures.js";
import { fill, h, patch } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { land } from "../../core/motion.js";
import { onPrefs, prefs } from "../../core/prefs.js";
import { stopSpeaking } from "../../core/speech.js";
import { nameOf } from "../../ui/badge.js";
import { dialogIsOpen } from "../../ui/dialog.js";
import { createCaption } from "./caption.js";
import { planBoard, planPads, planStation, TURNS, unitOf } from "./layout.js";
import { createPads } from "./pads.js";
import { createPositions, planBoardEach, seenBy } from "./sharing.js";
import { createStation } from "./station.js";

/**
 * @import {Frame, Game, PlayerActions} from "../../board/game.js"
 * @import {Paw, Play} from "../../generated/protocol.js"
 */

/** @type {Omit<Frame, "view" | "players">} */
const DEFAULT_FRAME = {
  ...{
    number: 0,
    step: -1,
    events: [],
    mistakes: [],
    moves: [],
    claimers: [],
    mine: [],
    pressed: new Map(),
  },
  ...{ roller: null, ready_at: null, limit_at: null, race: null, picking: null, unnoticed: [] },
  ...{ passed: new Set(), seatsByPosition: [], inClass: false, sent: false, live: false },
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
   * @type {ReturnType<typeof createStation>[]}
   */
  let stations = [];

  const positionsOf = createPositions(options.id);
  const pads = createPads(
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
  setUp(1);
  // Ignore Enter's auto-repeat, which would activate each newly focused button in turn.
  node.addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && prevent(event),
  );
  // Block pinch zoom. iOS ignores `touch-action` for it, and treats two players' touches as a
  // pinch.
  node.addEventListener("gesturestart", prevent);

  /** @param {Element | null | undefined} target */
  function focus(target) {
    const now = document.activeElement;
    const free = now === document.body || node.contains(now);
    if (!free || dialogIsOpen() || !(target instanceof HTMLElement)) return;
    target.focus({ preventScroll: true });
  }

  /** Replace the scene's boards with `count` new boards. @param {number} count How many boards. */
  function setUp(count) {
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

  /** Return the scene's size without its padding, which keeps it clear of a phone's notch. */
  function measure() {
    const style = getComputedStyle(node);
    const px = Number.parseFloat;
    const width = node.clientWidth - px(style.paddingLeft) - px(style.paddingRight);
    const height = node.clientHeight - px(style.paddingTop) - px(style.paddingBottom);
    const rem = px(getComputedStyle(document.documentElement).fontSize);
    return { width, height, rem: unitOf({ width, height, rem }) };
  }

  /**
   * @param {{now: Frame, moved: boolean}} [news] A new frame to draw once the number of boards is
   *   settled.
   */
  function layOut(news) {
    if (!node.clientWidth) return news && draw(news.now, news.moved);
    const screen = measure();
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
      if (leading) for (const station of stations) station.lead(leading, 0);
    }
    node.style.setProperty("--rem", `${screen.rem}px`);
    if (each) layOutEach(each);
    else layOutOne(screen, frame && frame.mine.length > 1 ? seatsByPosition.length : 0);
  }

  /** @param {import("./layout.js").Screen} screen @param {number} padCount */
  function layOutOne(screen, padCount) {
    const [station] = stations;
    const padPlan = planPads(screen, padCount);
    const plan = planBoard(padPlan.inside, game.ratio, Boolean(station.board.actions));
    patch(node, { "data-shape": plan.shape, "data-small": plan.small });
    patch(node, { "data-crowded": plan.crowded, "data-long-column": plan.longColumn });
    node.style.setProperty("--field", `${padPlan.inside.height * game.ratio}px`);
    pads.arrange(padPlan);
    node.style.setProperty("--column", `${station.column()}px`);
    station.resize(plan, screen.rem);
  }

  /** @param {NonNullable<ReturnType<typeof planBoardEach>>} plan */
  function layOutEach(plan) {
    patch(node, { "data-shape": "each", "data-small": false, "data-crowded": false });
    patch(room, { "data-wide": plan.wide });
    room.style.setProperty("--band", `${plan.bandAt}px`);
    plan.stations.forEach((place, index) => {
      const { x, y, width, height, edge } = place;
      const sizes = planStation(place, plan.rem);
      const lengths = { x, y, width, height, die: sizes.die, rem: plan.rem };
      const { node: middle, resize } = stations[index];
      for (const [name, px] of Object.entries(lengths)) {
        middle.style.setProperty(`--${name}`, `${px}px`);
      }
      middle.style.setProperty("--turn", `${TURNS[edge]}deg`);
      middle.dataset.edge = edge;
      resize(sizes, plan.rem);
    });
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
    const hadFocus = room.contains(document.activeElement);
    pads.show(whole, each ? [] : now.seatsByPosition);
    announcer.follow(whole);
    if (each) updateCaption(announcer, whole, moved);
    stations.forEach((station, place) => {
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
    });
    // Keep the focus on the board when the button that had it is hidden or removed.
    const { activeElement, body } = document;
    if (hadFocus && (activeElement === body || activeElement?.closest("[hidden]"))) focus(room);
  }

  /** @param {Partial<Frame> & Pick<Frame, "view" | "players">} next */
  function show(next) {
    const before = frame;
    const now = { ...DEFAULT_FRAME, ...next };
    now.seatsByPosition = positionsOf(now);
    const moved = leading !== null || !now.live || now.step !== before?.step;
    // After a step in a replay or a reconnection, nothing about the last position is still true.
    if (before && moved && !(now.live && now.events.length)) {
      for (const station of stations) station.clear();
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
    return Promise.all(stations.map((station) => station.lead(cue, ms)));
  }

  /** @param {Paw[]} paws */
  function finish(paws) {
    for (const station of stations) station.finish(paws);
  }

  /**
   * Display and speak the reason why a press or a touch did not count.
   * @param {string} text
   * @param {(frame: Frame) => boolean} [holds] By default, until the game advances.
   */
  function explain(text, holds) {
    const step = frame?.step;
    const remark = { text, holds: holds ?? ((/** @type {Frame} */ now) => now.step === step) };
    const captions = stations.map((station) => station.caption);
    for (const caption of stations.length > 1 ? [...captions, announcer] : captions) {
      caption.pin({ ...remark, aloud: !covered });
    }
  }

  /**
   * Show that a seat's claim was dropped because its touch had no clear owner.
   * @param {number} seat
   * @param {Parameters<PlayerActions["pick"]>[0]} pick
   */
  function unclear(seat, pick) {
    const step = frame?.step;
    explain(t("table.unclear"), (now) => now.step === step && !now.pressed.has(seat));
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

  return { node, show, lead, finish, explain, unclear, cover, mayHaveBoards: () => mayHaveBoards };
}

/** @param {Event} event */
const prevent = (event) => event.preventDefault();
