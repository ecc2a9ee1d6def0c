// The replay player: a game's board with controls to play, pause and seek.

import { Pictures } from "../board/pictures.js";
import { artUrl } from "../core/art.js";
import { h, patch, setText } from "../core/dom.js";
import { list, seconds, t } from "../core/i18n.js";
import { land, setSpeed } from "../core/motion.js";
import { waitForCaption } from "../core/pace.js";
import { sound } from "../core/sound.js";
import { stopSpeaking } from "../core/speech.js";
import { FACES, LEVELS } from "../generated/table.js";
import { createScene } from "../table/scene/scene.js";
import { named } from "../ui/badge.js";
import { button } from "../ui/button.js";
import { muteButton } from "../ui/device.js";
import { dialogIsOpen } from "../ui/dialog.js";
import { tellApart } from "../ui/namesakes.js";
import { homeButton } from "../ui/page.js";
import { standIn } from "./frames.js";

/** @import {Frame, Game} from "../board/game.js" */

const FAST = 4;

/**
 * Build the players from a record's names, since a record stores no avatars. An unnamed player is
 * recorded under a name such as "Fox" or "Easy bot", from which the avatar is recovered.
 * @param {string[]} names
 */
function playersNamed(names) {
  const plain = names.map((name) => name.toLowerCase());
  const spare = FACES.filter((face) => !plain.includes(face));
  return names.map((name, seat) => {
    const level = LEVELS.find((level) => plain[seat] === `${level} bot`);
    const face = FACES.find((face) => plain[seat] === face);
    return standIn(seat, level ? { level } : face ? { face } : { name, face: spare.shift() });
  });
}

/**
 * @param {Game} game @param {import("./frames.js").Replay} replay
 * @param {HTMLElement[]} extras Extra buttons for the control bar. @param {AbortSignal} signal
 */
export function createPlayer(game, { header, frames, pictures, players: looks }, extras, signal) {
  const players = tellApart(
    looks?.length ? looks.map((one, seat) => standIn(seat, one)) : playersNamed(header.players),
  );
  const last = frames.length - 1;
  const unfinished = !frames[last].view.winners.length;
  let at = 0;
  let fast = false;
  let caption = "";
  /** @type {AbortController | null} */
  let playing = null;

  /**
   * Return the caption for the current step. The events come from `frames`, because `frame` has no
   * events when the step was reached by seeking.
   * @param {Frame} frame
   */
  function story(frame) {
    const { view, events, ms } = frames[at];
    const winners = /** @type {number[]} */ (view.winners).map((seat) => named(players[seat]));
    const sentences = [
      at === 0 ? t("replay.start") : game.story({ ...frame, events }),
      ms !== null && t("replay.time", { time: seconds(ms).replace(" ", "\u00a0") }),
      winners.length > 0 && t("results.won", { names: list(winners), count: winners.length }),
      unfinished && (at === 0 || at === last) && t("replay.cut"),
      unfinished && at === last && t("replay.stops"),
    ].filter(Boolean);
    const asked = game.prompt(frame);
    const turn = t("replay.turn", { name: named(players[view.turn]) });
    const words = sentences.join(" ") || (asked ? "" : turn);
    caption = `${words} ${asked}`;
    return words;
  }

  /** @type {Game["standings"]} */
  const standings = (view) =>
    game.standings(view).map((standing, seat) => {
      const mark = { icon: "crown", label: t("replay.winner") };
      if (view.winners.includes(seat)) return { ...standing, mark, active: true };
      return { ...standing, active: standing.active && !view.winners.length };
    });

  const tools = h("div", { class: "scene-tools" }, muteButton(signal), homeButton());
  const scene = createScene(
    { ...game, story, standings },
    { name: header.game, pictures: new Pictures(pictures), tools, signal },
  );
  /** @param {string} name @param {string} icon @param {() => void} onPress */
  const control = (name, icon, onPress, kind = "") =>
    button({ label: t(`replay.${name}`), icon, kind: `round ${kind}`, onPress });
  const back = control("back", "back", () => seek(at - 1));
  const next = control("next", "next", () => seek(at + 1));
  const toggle = control("play", "play", () => (playing ? pause() : play()), "go");
  const fastButton = control("fast", "hare", () => setFast(!fast));
  const slider = h("input", {
    ...{ type: "range", min: 0, max: last, value: 0, "aria-label": t("replay.slider") },
    oninput: () => seek(slider.valueAsNumber),
  });
  const count = h("span", { class: "replay-count", "aria-hidden": true });

  /** @param {number} to */
  function show(to) {
    const onward = to === at + 1;
    at = to;
    if (!onward) land();
    const { view, events } = frames[at];
    scene.show({ view, events: onward ? events : [], players, step: at });
    if (fast) stopSpeaking();
    if (onward && view.winners.length) sound("win");
    slider.value = `${at}`;
    slider.style.setProperty("--done", `${(100 * at) / (last || 1)}%`);
    patch(slider, { "aria-valuetext": t("replay.step", { step: at + 1, steps: last + 1 }) });
    setText(count, `${at + 1} / ${last + 1}`);
    patch(back, { "aria-disabled": at === 0 });
    patch(next, { "aria-disabled": at === last });
    showToggle();
  }

  function showToggle() {
    const name = playing ? "pause" : at === last ? "again" : "play";
    patch(toggle, { "aria-label": t(`replay.${name}`), title: t(`replay.${name}`) });
    patch(toggle.children[0], { src: artUrl(`icons/${name}`) });
  }

  /** @param {number} to */
  function seek(to) {
    pause();
    const within = Math.max(0, Math.min(last, to));
    if (within !== at) show(within);
  }

  function pause() {
    playing?.abort();
    playing = null;
    showToggle();
  }

  async function play() {
    playing = new AbortController();
    const { signal } = playing;
    show(at === last ? 0 : at + 1);
    while (at < last) {
      await waitForCaption(caption, signal);
      show(at + 1);
    }
    pause();
  }

  /** @param {boolean} on */
  function setFast(on) {
    fast = on;
    setSpeed(fast ? FAST : 1);
    patch(fastButton, { "aria-pressed": fast });
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, target } = event;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (dialogIsOpen()) return;
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[key];
    if (to !== undefined) seek(to);
    else if (key === " " && !(target instanceof HTMLButtonElement)) toggle.click();
    else return;
    event.preventDefault();
  }

  addEventListener("keydown", onKey, { signal });
  signal.addEventListener("abort", () => {
    pause();
    setFast(false);
  });
  setFast(false);
  const bar = h(
    "div",
    { class: "replay-transport", role: "group", "aria-label": t("replay.controls") },
    h("div", { class: "replay-track" }, slider, count),
    h("div", { class: "replay-buttons" }, back, toggle, next, fastButton, extras),
  );
  return {
    node: h(
      "div",
      { class: "replay-player" },
      h("div", { class: "replay-scene" }, scene.node),
      bar,
    ),
    /** Show the first frame. Call this after `node` has been added to the page. */
    begin() {
      show(0);
      slider.focus({ preventScroll: true });
    },
  };
}
