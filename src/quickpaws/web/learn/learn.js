// The tutorial page: a start screen, the guided game, and an end screen that offers a real game.

import { messageOf } from "../core/api.js";
import { art } from "../core/art.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { refresh } from "../core/router.js";
import { sound } from "../core/sound.js";
import { say, stopSpeaking } from "../core/speech.js";
import { GAMES } from "../games/index.js";
import { playBot } from "../home/open.js";
import { throwConfetti } from "../table/results/confetti.js";
import { avatar } from "../ui/badge.js";
import { button } from "../ui/button.js";
import { holdBack } from "../ui/hold-back.js";
import { show as showMissing } from "../ui/missing.js";
import { homeButton, topBar } from "../ui/page.js";
import { toast } from "../ui/toast.js";
import { createCoach } from "./coach.js";
import { Script } from "./lesson.js";

/** @type {Record<string, () => Promise<{course: import("./lesson.js").Course}>>} */
const TUTORIALS = { specific: () => import("./specific.js"), eeek: () => import("./eeek.js") };

/**
 * Load the game called `name`, its tutorial and the script of each chapter.
 * @param {string} name
 */
async function prepare(name) {
  const [game, { course }] = await Promise.all([GAMES[name].load(), TUTORIALS[name]()]);
  const scripts = await Promise.all(course.chapters.map((chapter) => Script.load(name, chapter)));
  return { game, course, scripts };
}

/** @param {HTMLElement} root @param {import("../core/router.js").Visit} visit */
export function show(root, { params: { game: name }, signal }) {
  if (!Object.keys(GAMES).includes(name)) return showMissing(root);
  // Preload the tutorial while the start screen shows. If this fails, `learn` retries the load.
  const early = prepare(name).catch(() => null);
  signal.addEventListener("abort", stopSpeaking);
  let busy = false;

  /** @param {() => Promise<unknown>} work */
  async function once(work) {
    if (busy) return;
    busy = true;
    await work().catch((error) => signal.aborted || toast(messageOf(error)));
    busy = false;
  }

  const playForReal = () => once(() => playBot(name, signal));

  async function learn() {
    const { game, course, scripts } = (await early) ?? (await prepare(name));
    if (signal.aborted) return;
    const lesson = new AbortController();
    signal.addEventListener("abort", () => lesson.abort());
    const coach = createCoach(name, game, course, scripts, lesson.signal);
    root.classList.add("whole-screen");
    fill(root, coach.node);
    await coach.run();
    lesson.abort();
    celebrate(coach.you);
  }

  /** @param {import("../ui/badge.js").Looks} you */
  function celebrate(you) {
    const title = h("h1", { tabindex: -1 }, t("learn.done"));
    const play = button({
      label: t("learn.play"),
      icon: "play",
      kind: "go big",
      onPress: playForReal,
    });
    const again = button({
      label: t("learn.again"),
      icon: "again",
      kind: "round",
      onPress: refresh,
    });
    const podium = h("div", { class: "results-podium" }, avatar(you), art("pieces/trophy"));
    const node = h(
      "div",
      { class: "results learn-end" },
      h("div", { class: "results-winner" }, podium, title),
      h("div", { class: "stack" }, play, h("div", { class: "row" }, homeButton(), again)),
    );
    fill(root, node);
    holdBack(node);
    title.focus({ preventScroll: true });
    sound("win");
    say(`${t("learn.done")} ${t("learn.invite-to-play")}`);
    throwConfetti(node);
  }

  const start = button({
    label: t("learn.start"),
    icon: "play",
    kind: "go big",
    onPress: () => once(learn),
  });
  start.append(h("span", { class: "learn-guide-finger" }, art("icons/learn")));
  const skip = button({
    label: t("learn.skip"),
    icon: "robot",
    kind: "small",
    onPress: playForReal,
  });
  root.append(
    h(
      "div",
      { class: "page" },
      topBar(t("learn.title", { game: t(`game.${name}`) })),
      h(
        "div",
        { class: "learn-start panel" },
        art(GAMES[name].cover),
        h("p", {}, t("learn.invite")),
        start,
      ),
      h("div", { class: "row" }, skip),
    ),
  );
  say(t("learn.invite"));
}
