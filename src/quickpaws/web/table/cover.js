// What hides the board while the game is paused, and counts down to its return.

import { icon } from "../core/art.js";
import { h, setText } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { pop, scaled } from "../core/motion.js";
import { sound } from "../core/sound.js";
import { say } from "../core/speech.js";
import { button } from "../ui/button.js";
import { muteButton } from "../ui/device.js";
import { homeButton } from "../ui/page.js";
import { sheetIsOpen } from "../ui/sheet.js";

/** @param {import("./session.js").Session} session @param {{tv: boolean, signal: AbortSignal}} options */
export function createCover(session, { tv, signal }) {
  const picture = icon("pause");
  const count = h("b", { class: "countdown", "aria-hidden": true });
  const title = h("h1", { "aria-live": "polite" });
  const onPress = () => session.send({ type: "resume" });
  const resume = button({ label: t("table.resume"), icon: "play", kind: "go big", onPress });
  const leaves = !tv && !session.table.in_class;
  const tools = h("div", { class: "row" }, leaves && homeButton(), muteButton(signal));
  const node = h("div", { class: "cover", hidden: true }, picture, count, title, resume, tools);
  let timer = 0;

  function draw() {
    const { paused, resumes_at, in_class } = session.table;
    const counting = resumes_at !== null;
    const opening = paused && node.hidden;
    clearTimeout(timer);
    node.hidden = !paused;
    count.hidden = !counting;
    picture.hidden = tools.hidden = counting;
    resume.hidden = counting || !session.hasSay;
    setText(title, t(counting ? "table.ready" : in_class ? "table.paused.class" : "table.paused"));
    if (opening && !counting) say(title.textContent ?? "");
    if (opening && !sheetIsOpen()) resume.focus();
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
