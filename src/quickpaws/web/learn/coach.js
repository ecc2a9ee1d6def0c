// Plays a course on the real board, and waits for the learner wherever it is their go.

import { Pictures } from "../board/pictures.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { scaled } from "../core/motion.js";
import { takeIn, wait } from "../core/pace.js";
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

const LEAD = 700;
const PATIENCE = 10_000;
const REMINDERS = 2;

/**
 * @param {string} name @param {Game} game @param {Course} course
 * @param {Script[]} scripts One for each chapter. @param {AbortSignal} signal
 */
export function createCoach(name, game, course, scripts, signal) {
  const you = standIn(YOU, usualLooks());
  const colour = you.colour === "blue" ? "red" : "blue";
  const players = [you, standIn(BOT, { level: "easy", bot: true, colour })];
  let [script] = scripts;
  let [at, step, races] = [0, 0, 0];
  let line = "";
  /** @type {Partial<Frame>} What the learner may do now. */
  let offer = {};
  /** @type {((asks: Beat["asks"], choice?: any) => void) | null} */
  let hear = null;

  const repeat = () => say(line);
  const again = button({
    label: t("learn.repeat"),
    icon: "speech",
    kind: "round scene-spare",
    onPress: repeat,
  });
  const tools = h("div", { class: "scene-tools" }, again, muteButton(signal), homeButton());
  const pictures = new Pictures(scripts.flatMap((one) => one.pictures));
  const scene = createScene(
    { ...game, story: () => "", prompt: () => line, voice: undefined },
    {
      ...{ name, signal, tools },
      pictures,
      hands: {
        roll: () => hear?.("roll"),
        move: (action) => hear?.("move", action),
        press: (_, pick) => hear?.("press", pick),
        pick() {},
        pass: () => hear?.("pass"),
      },
    },
  );
  scene.node.querySelector(".scene-caption")?.addEventListener("click", repeat);
  const hand = createHand(pictures, signal, course.detour);
  const total = course.chapters.flatMap((chapter) => chapter.beats).length;
  const progress = h("progress", { max: total, value: 0, "aria-label": t("learn.progress") });

  const racing = (frame = at) => script.frames[frame].view.phase === course.racePhase;
  /** @param {string} key @param {Ruling["values"]} [values] */
  const phrase = (key, values) => t(`learn.${name}.${key}`, values);

  /** @param {object[]} [events] @returns {Frame} */
  function draw(events = []) {
    // A race with no deadline: nobody is hurried here.
    const race = racing() ? /** @type {any} */ ({ id: races }) : null;
    const { view } = script.frames[at];
    return scene.show({ view, events, step, players, race, mine: [YOU], live: true, ...offer });
  }

  /** @param {number} count How many actions, shown as one. */
  async function play(count) {
    const frames = script.frames.slice(at + 1, at + 1 + count);
    const cue = !racing() && racing(at + count);
    at += count;
    step++;
    if (cue) {
      races++;
      line = "";
      await scene.lead(/** @type {any} */ (script.frames[at]), scaled(LEAD));
      await wait(LEAD, signal);
    }
    draw(frames.flatMap((frame) => frame.events));
  }

  /** Null if the learner hesitates. @param {Beat["asks"]} asks @returns {Promise<{choice: any} | null>} */
  function nextAttempt(asks) {
    return new Promise((done) => {
      hear = (kind, choice) => {
        if (kind !== asks) return hand.nudge();
        hear = null;
        done({ choice });
      };
      wait(PATIENCE, signal).then(() => done(null));
    });
  }

  /** Whether an attempt will do. If not, say why. @param {Beat} beat @param {any} choice */
  async function accept({ asks, plays = [] }, choice) {
    const ruling =
      (asks === "press" && course.judge?.(choice, plays[0], script.frames[at].view)) || {};
    if (asks === "press") sound("paw");
    if (ruling.instead) {
      hand.point([]);
      scene.show({ ...draw(), pressed: new Map([[YOU, choice]]) });
      // Another right answer needs the server. Without it, only the scripted answer works.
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
    line = phrase(ruling.say, ruling.values);
    const offered = offer;
    offer = {};
    step++;
    hand.point([]);
    draw(ruling.events);
    await takeIn(line, signal);
    offer = offered;
    return false;
  }

  /** @param {Beat} beat */
  async function ask(beat) {
    const { asks, plays = [], others = [], point = [], alone, say: key = "" } = beat;
    const moves = [plays[0], ...others];
    offer = asks === "roll" ? { roller: YOU } : asks === "move" ? { moves } : { claimers: [YOU] };
    const last = point.slice(-1);
    let lead = !alone; // The keyboard is led there too, but never while it is searching.
    for (let tries = 0; ; tries++) {
      line = phrase(alone && tries ? `${key}.hint` : key);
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
  async function tell(key, { point = [] }) {
    line = phrase(key);
    draw();
    hand.point(point);
    await takeIn(line, signal);
  }

  /** Call it once the node is on the page. It ends with the last beat. */
  async function run() {
    for (const [index, { beats }] of course.chapters.entries()) {
      [script, at] = [scripts[index], 0];
      step++;
      for (const beat of beats) {
        scene.node.dataset.beat = beat.say ?? "";
        if (beat.asks) await ask(beat);
        else if (beat.say) await tell(beat.say, beat);
        hand.point([]);
        progress.value++;
        if (beat.plays) await play(beat.plays.length);
        if (beat.rest) await wait(beat.rest, signal);
      }
    }
  }

  return { node: h("div", { class: "learn-lesson" }, scene.node, progress, hand.node), you, run };
}
