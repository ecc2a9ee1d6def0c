// The pause screen. It hides the board, says why the game is paused, and counts down to resuming.

import { artUrl, icon } from "../core/art.js";
import { h, patch, setText } from "../core/dom.js";
import { list, t } from "../core/i18n.js";
import { pop, scaled } from "../core/motion.js";
import { sound } from "../core/sound.js";
import { say } from "../core/speech.js";
import { named } from "../ui/badge.js";
import { button } from "../ui/button.js";
import { muteButton } from "../ui/device.js";
import { dialogIsOpen } from "../ui/dialog.js";
import { homeButton } from "../ui/page.js";
import { comeBackButtons, endGameButton, joinButton } from "./scene/menu.js";

/** @import {Session} from "./session/session.js" */

const MOST_NAMED = 2;

/**
 * Return the pause screen's title and hint, and the flags that decide which buttons it shows.
 * @param {Session} session
 */
function pauseState({ table, you, playing, hasSay, hosting }) {
  if (table.resumes_at !== null) return { title: t("table.ready") };
  if (table.idle) return { title: t("pause.idle"), resumes: you.players.length > 0 || hasSay };
  if (table.in_class) return { title: t("table.paused.class") };
  const people = playing.filter(({ level }) => !level);
  if (!people.length || people.some(({ link }) => link !== "away")) {
    return { title: t("table.paused"), hint: hasSay ? "" : t("pause.spectator"), resumes: hasSay };
  }
  const away = people.filter(({ gone }) => !gone).map(named);
  const awaited =
    away.length > MOST_NAMED ? t("pause.away.all") : t("pause.away", { names: list(away) });
  const title = away.length ? awaited : t("pause.left");
  return { title, hint: hosting ? "" : t("pause.deputy"), deserted: true };
}

/**
 * @param {Session} session
 * @param {{tv: boolean, signal: AbortSignal, menu: HTMLElement}} options `menu` is the button that
 *   opens the game's menu.
 */
export function createCover(session, { tv, signal, menu }) {
  const picture = icon("pause");
  const count = h("b", { class: "table-countdown", "aria-hidden": true });
  const heading = h("h1", { "aria-live": "polite" });
  const advice = h("p");
  const onPress = () => session.send({ type: "resume" });
  const resume = button({ label: t("table.resume"), icon: "play", kind: "go big", onPress });
  const end = endGameButton(session, "sun");
  const plays = !tv && !session.table.in_class;
  const actions = h("div", { class: "row" }, resume, comeBackButtons(session, "go", signal), end);
  if (plays) actions.append(joinButton(session, "", signal));
  const tools = h("div", { class: "row" }, plays && homeButton(), muteButton(signal), menu);
  const parts = [picture, count, heading, advice, actions, tools];
  const node = h("div", { class: "table-cover", hidden: true }, parts);
  let timer = 0;

  function draw() {
    const { paused, resumes_at } = session.table;
    const { title, hint = "", resumes = false, deserted = false } = pauseState(session);
    const counting = resumes_at !== null;
    const opening = paused && node.hidden;
    if (paused && !counting && (opening || title !== heading.textContent)) say(title);
    clearTimeout(timer);
    node.hidden = !paused;
    count.hidden = !counting;
    picture.hidden = actions.hidden = tools.hidden = counting;
    resume.hidden = !resumes;
    end.hidden = !deserted || !session.hosting;
    advice.hidden = !hint;
    patch(picture, { src: artUrl(deserted ? "icons/sleep" : "icons/pause") });
    setText(heading, title);
    setText(advice, hint);
    if (opening && !dialogIsOpen()) resume.focus();
    if (!paused || !counting) return setText(count, "");
    const left = (session.socket.local(resumes_at) - performance.now()) / scaled(1000);
    const digit = `${Math.max(1, Math.min(3, Math.ceil(left)))}`;
    if (digit !== count.textContent) {
      setText(count, digit);
      pop(count);
      sound("tick");
    }
    timer = setTimeout(draw, 50);
  }

  session.watch(draw, signal);
  signal.addEventListener("abort", () => clearTimeout(timer));
  return node;
}
