// A game on the screen: seats, caption, board and pads. It needs no socket, so a replay can use it:
//
//   const game = await GAMES[name].load();
//   await Promise.all([game.ready, sceneReady]);
//   const scene = createScene(game, {name, pictures: new Pictures(list), signal});
//   scene.show({view, events, players});   // scene.node fills its positioned parent

import { h, loadStyles, patch } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { land, scaled } from "../core/motion.js";
import { onPrefs } from "../core/prefs.js";
import { hush } from "../core/speech.js";
import { sheetIsOpen } from "../ui/sheet.js";
import { createCaption } from "./caption.js";
import { createPads } from "./pads.js";
import { createPhoto } from "./photo.js";
import { Pictures } from "./pictures.js";
import { createSeats } from "./seats.js";
import { createTimer } from "./timer.js";

/**
 * @import {Frame, Game, Hands} from "../games/game.js"
 * @import {Paw, Play} from "../generated/protocol.js"
 */

export const sceneReady = loadStyles("table/scene.css", "table/seats.css");

/** @type {Omit<Frame, "view" | "players">} */
const STILL = {
  ...{ number: 0, step: -1, events: [], moves: [], claimers: [], mine: [], pressed: new Map() },
  ...{ roller: null, ready_at: null, limit_at: null, race: null, picking: null },
  ...{ passed: new Set(), inClass: false, sent: false, live: false },
};

/**
 * @param {Game} game
 * @param {object} options
 * @param {string} options.name The game's.
 * @param {AbortSignal} options.signal
 * @param {Pictures} [options.pictures]
 * @param {HTMLElement} [options.tools] Buttons to go beside the caption.
 * @param {Hands} [options.hands]
 * @param {(at: number) => number} [options.local]
 */
export function createScene(game, options) {
  const { name, signal, pictures = new Pictures(), local = (at) => at } = options;
  const hands = options.hands ?? { roll() {}, move() {}, press() {}, pick() {}, pass() {} };
  /** @type {Frame | null} */
  let frame = null;
  /** @type {number[]} */
  let timers = [];
  let leading = false;
  let covered = false;

  const seats = createSeats();
  const caption = createCaption();
  const timer = createTimer(local);
  caption.node.append(timer.node);
  const photo = createPhoto();
  const pads = createPads(
    (seat, at) => board.pad(seat, at),
    (seat) => board.besidePad?.(seat),
    signal,
  );
  const board = game.createBoard({
    hands,
    pictures,
    signal,
    shelf: seats.shelf,
    later: (run, ms) => timers.push(setTimeout(run, scaled(ms))),
    focus,
    hintPads: pads.hint,
    explain: caption.pin,
  });
  const stage = h("div", { class: "stage" }, board.field, photo.node);
  const middle = h(
    "div",
    { class: "middle" },
    seats.node,
    h("div", { class: "talk" }, caption.node, options.tools),
    h("div", { class: "tray" }, board.tray),
    stage,
    board.actions && h("div", { class: "actions" }, board.actions),
  );
  const node = h(
    "div",
    { class: "scene", "data-game": name, oncontextmenu: prevent, ondblclick: prevent },
    h("h1", { class: "unseen" }, t(`game.${name}`)),
    middle,
    pads.edges,
  );
  // A key held down must not roll, then choose, then touch.
  node.addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && prevent(event),
  );
  // iOS pinches whatever `touch-action` says, and two paws at once look like a pinch.
  node.addEventListener("gesturestart", prevent);

  /** @param {Element | null | undefined} target */
  function focus(target) {
    const now = document.activeElement;
    const free = now === document.body || node.contains(now);
    if (!free || sheetIsOpen() || !(target instanceof HTMLElement)) return;
    target.focus({ preventScroll: true });
  }

  function layOut() {
    if (!node.clientWidth) return;
    pads.arrange(node.clientWidth, node.clientHeight);
    const { clientWidth: width, clientHeight: height } = middle;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const beside =
      width / height > game.ratio * 0.75 + 0.38 || (height < 27 * rem && width > height);
    const shape = beside ? "beside" : width > 50 * rem ? "broad" : "tall";
    patch(node, { "data-shape": shape, "data-small": Math.min(width, height) < 29 * rem });
    patch(node, { "data-crowded": shape === "broad" && width < 56 * rem });
    node.style.setProperty("--field", `${height * game.ratio}px`);
    node.style.setProperty("--column", `${seats.node.clientWidth}px`);
    const largest = beside ? 1.4 * rem : Math.max(0.9 * rem, Math.min(height / 44, 1.25 * rem));
    seats.arrange(beside ? null : height * 0.17, largest, rem);
    board.resize(stage.clientWidth, stage.clientHeight);
    caption.fit();
  }

  function interrupt() {
    for (const id of timers) clearTimeout(id);
    timers = [];
  }

  /** @param {Partial<Frame> & Pick<Frame, "view" | "players">} next */
  function show(next) {
    const before = frame;
    const now = { ...STILL, ...next };
    const moved = leading || !now.live || now.step !== before?.step;
    frame = { ...now, events: [] };
    leading = false;
    if (moved) interrupt();
    patch(node, { "data-phase": now.view.phase, "data-step": now.step, "data-race": now.race?.id });
    seats.show(now, game.standings(now.view));
    pads.show(now);
    board.show(now, moved);
    if (now.players.length !== before?.players.length || `${now.mine}` !== `${before.mine}`)
      layOut();
    timer.show(now);
    const aside = game.aside?.(now, pictures) ?? "";
    // A claim out of the blue has nothing to do with the story so far.
    const story = moved ? game.story(now) : now.picking && !now.race ? "" : null;
    caption.show(story, game.prompt(now), aside, covered, game.voice?.(now));
    return now;
  }

  /** @param {Play} cue @param {number} ms */
  function lead(cue, ms) {
    leading = true;
    interrupt();
    land();
    hush();
    photo.hide();
    timer.hide();
    caption.show("", t("table.ready"), "", true);
    patch(node, { "data-phase": "lead", "data-race": null });
    return board.lead(cue, ms);
  }

  /** @param {Paw[]} paws */
  function finish(paws) {
    if (!frame) return;
    photo.show(paws, frame);
    board.finish?.(paws);
  }

  const sizes = new ResizeObserver(layOut);
  sizes.observe(node);
  // Tools come and go, such as a TV's QR code, and take room from the seats or the caption.
  if (options.tools) sizes.observe(options.tools);
  onPrefs(() => {
    if (frame?.live && !leading) show(frame);
    layOut();
  }, signal);
  signal.addEventListener("abort", () => {
    sizes.disconnect();
    interrupt();
    land();
    hush();
  });

  /** @param {boolean} hidden */
  function cover(hidden) {
    covered = hidden;
    patch(node, { "data-covered": hidden });
    if (hidden) land();
  }

  return { node, show, lead, finish, cover };
}

/** @param {Event} event */
const prevent = (event) => event.preventDefault();
