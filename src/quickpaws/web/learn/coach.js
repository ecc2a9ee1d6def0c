// Runs a game's tutorial on the real board, pausing at each step that the learner must perform.

import { Pictures } from "../board/pictures.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { scaled } from "../core/motion.js";
import { wait, waitForCaption } from "../core/pace.js";
import { sound } from "../core/sound.js";
import { say } from "../core/speech.js";
import { usualLooks } from "../people/store.js";
import { standIn } from "../replay/frames.js";
import { createScene } from "../table/scene/scene.js";
import { button } from "../ui/button.js";
import { muteButton } from "../ui/device.js";
import { homeButton } from "../ui/page.js";
import { toast } from "../ui/toast.js";
import { createHand } from "./hand.js";
import { BOT, YOU } from "./lesson.js";

/**
 * @import {Frame, Game} from "../board/game.js"
 * @import {Beat, Course, Ruling, Script} from "./lesson.js"
 */

const LEAD_MS = 700;
const REMINDER_MS = 10_000;
const REMINDERS = 2;

/**
 * @param {string} name @param {Game} game @param {Course} course
 * @param {Script[]} scripts The script of each chapter of `course`.
 * @param {AbortSignal} signal
 */
export function createCoach(name, game, course, scripts, signal) {
  const you = standIn(YOU, usualLooks());
  const colour = you.colour === "blue" ? "red" : "blue";
  const players = [you, standIn(BOT, { level: "easy", bot: true, colour })];
  let [script] = scripts;
  let [at, step, races] = [0, 0, 0];
  let caption = "";
  /** @type {Partial<Frame>} The frame fields that enable the learner's current input. */
  let offer = {};
  /** @type {((asks: Beat["asks"], choice?: any) => void) | null} */
  let onInput = null;

  const repeat = () => say(caption);
  const again = button({
    label: t("learn.repeat"),
    icon: "speech",
    kind: "round scene-spare",
    onPress: repeat,
  });
  const tools = h("div", { class: "scene-tools" }, again, muteButton(signal), homeButton());
  const pictures = new Pictures(scripts.flatMap((one) => one.pictures));
  const scene = createScene(
    { ...game, story: () => "", prompt: () => caption, voice: undefined },
    {
      ...{ name, signal, tools },
      pictures,
      playerActions: {
        roll: () => onInput?.("roll"),
        move: (action) => onInput?.("move", action),
        press: (_, pick) => onInput?.("press", pick),
        pick() {},
        pass: () => onInput?.("pass"),
      },
    },
  );
  const bubble = scene.node.querySelector(".scene-caption");
  bubble?.toggleAttribute("data-tappable", true);
  bubble?.addEventListener("click", repeat);
  const hand = createHand(pictures, signal, course.detour);
  const total = course.chapters.flatMap((chapter) => chapter.beats).length;
  const progress = h("progress", { max: total, value: 0, "aria-label": t("learn.progress") });

  const racing = (frame = at) => script.frames[frame].view.phase === course.racePhase;
  /** @param {string} key @param {Ruling["values"]} [values] */
  const phrase = (key, values) => t(`learn.${name}.${key}`, values);

  /** @param {object[]} [events] @returns {Frame} */
  function draw(events = []) {
    // The race object has no deadline, so the learner can take as long as they need.
    const race = racing() ? /** @type {any} */ ({ id: races }) : null;
    const { view } = script.frames[at];
    return scene.show({ view, events, step, players, race, mine: [YOU], live: true, ...offer });
  }

  /**
   * Advance the script by `count` actions, and draw them as one update.
   * @param {number} count
   */
  async function play(count) {
    const frames = script.frames.slice(at + 1, at + 1 + count);
    const cue = !racing() && racing(at + count);
    at += count;
    step++;
    if (cue) {
      races++;
      caption = "";
      await scene.lead(/** @type {any} */ (script.frames[at]), scaled(LEAD_MS));
      await wait(LEAD_MS, signal);
    }
    draw(frames.flatMap((frame) => frame.events));
  }

  /**
   * Wait for the learner's next input of the kind `asks`. Resolves to null on a timeout.
   * @param {Beat["asks"]} asks @returns {Promise<{choice: any} | null>}
   */
  function nextAttempt(asks) {
    return new Promise((done) => {
      onInput = (kind, choice) => {
        if (kind !== asks) return hand.nudge();
        onInput = null;
        done({ choice });
      };
      wait(REMINDER_MS, signal).then(() => done(null));
    });
  }

  /**
   * Return whether the learner's input completes this step. If it does not, show the reason.
   * @param {Beat} beat @param {any} choice
   */
  async function accept({ asks, plays = [] }, choice) {
    const ruling =
      (asks === "press" && course.judge?.(choice, plays[0], script.frames[at].view)) || {};
    if (asks === "press") sound("paw");
    if (ruling.instead) {
      hand.point([]);
      scene.show({ ...draw(), pressed: new Map([[YOU, choice]]) });
      // The learner chose a right answer other than the scripted one, so the server must recompute
      // the frames. If that request fails, only the scripted answer is accepted.
      const swapped = await script.swapped(at, ruling.instead).catch(() => null);
      await wait(0, signal);
      if (!swapped) toast(t("learn.follow"), "learn");
      script = swapped ?? script;
      return swapped !== null;
    }
    if (asks === "move" && choice !== plays[0]) {
      toast(t("learn.follow"), "learn");
      return false;
    }
    if (!ruling.say) return true;
    caption = phrase(ruling.say, ruling.values);
    const offered = offer;
    offer = {};
    step++;
    hand.point([]);
    draw(ruling.events);
    await waitForCaption(caption, signal);
    offer = offered;
    return false;
  }

  /** @param {Beat} beat */
  async function ask(beat) {
    const { asks, plays = [], others = [], point = [], alone, say: key = "" } = beat;
    const moves = [plays[0], ...others];
    offer = asks === "roll" ? { roller: YOU } : asks === "move" ? { moves } : { claimers: [YOU] };
    const last = point.slice(-1);
    // Whether to move keyboard focus to the target. Focus does not move on an unaided step or after
    // a timeout, when the learner may be searching with the keyboard.
    let lead = !alone;
    for (let tries = 0; ; tries++) {
      caption = phrase(alone && tries ? `${key}.hint` : key);
      draw();
      hand.point(tries ? last : alone ? [] : point, true);
      if (lead && !tools.contains(document.activeElement)) {
        scene.node.querySelector(`${last}`)?.closest("button")?.focus({ preventScroll: true });
      }
      const attempt = await nextAttempt(asks);
      if (attempt && (await accept(beat, attempt.choice))) break;
      if (!attempt && tries < REMINDERS) repeat();
      lead = attempt !== null;
    }
    offer = {};
  }

  /** @param {string} key @param {Beat} beat */
  async function narrate(key, { point = [] }) {
    caption = phrase(key);
    draw();
    hand.point(point);
    await waitForCaption(caption, signal);
  }

  /**
   * Run the tutorial, resolving after its last step. Call this after `node` has been added to the
   * page.
   */
  async function run() {
    for (const [index, { beats }] of course.chapters.entries()) {
      [script, at] = [scripts[index], 0];
      step++;
      for (const beat of beats) {
        scene.node.dataset.beat = beat.say ?? "";
        if (beat.asks) await ask(beat);
        else if (beat.say) await narrate(beat.say, beat);
        hand.point([]);
        progress.value++;
        if (beat.plays) await play(beat.plays.length);
        if (beat.rest) await wait(beat.rest, signal);
      }
    }
  }

  return { node: h("div", { class: "learn-lesson" }, scene.node, progress, hand.node), you, run };
}
