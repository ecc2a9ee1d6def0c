// What a pupil sees away from a table: the one tap, their picture name, and why they wait.

import { art } from "../core/art.js";
import { fill, h, setText } from "../core/dom.js";
import { list, t } from "../core/i18n.js";
import { pop } from "../core/motion.js";
import { say } from "../core/speech.js";
import { MAX_PUPILS_A_DEVICE } from "../generated/table.js";
import { avatar } from "../ui/badge.js";
import { button } from "../ui/button.js";
import { topBar } from "../ui/page.js";
import { confirmSheet } from "../ui/sheet.js";
import { teacherToken } from "./memory.js";
import { pupilName, pupilNamed, starCount } from "./names.js";

/**
 * @import {ClassShown, PupilShown} from "../generated/classroom.js"
 * @import {Line} from "./line.js"
 */

const PICTURES = {
  join: "pieces/paw",
  locked: "icons/lock",
  removed: "icons/teacher",
  frozen: "icons/snowflake",
  finished: "icons/flag",
  "next-game": "icons/clock",
  wait: "icons/clock",
};

/** @param {ClassShown} shown @returns {keyof typeof PICTURES} */
function stateOf({ pupils, locked, frozen, phase }) {
  if (pupils.every((pupil) => pupil.gone)) {
    if (pupils.some((pupil) => pupil.gone === "removed")) return "removed";
    return locked ? "locked" : "join";
  }
  if (phase === "gathering") return "wait";
  if (frozen) return "frozen";
  return phase === "playing" ? "next-game" : "finished";
}

/** @param {string} code @param {Line} line @param {(shown: ClassShown) => void} join */
export function waitingRoom(code, line, join) {
  const [above, below] = [h("div", { class: "pupil-pictures" }), h("div", { class: "stack" })];
  const words = h("p", { class: "pupil-words", role: "status" });
  const panel = h("div", { class: "panel pupil-room", tabindex: -1 }, above, words, below);
  // No way home: a stray tap must not take a child out of the lesson.
  const top = topBar(t("pupil.title"), art("pieces/logo", "pupil-logo"));
  const node = h("div", { class: "page pupil", hidden: true }, top, panel);
  let drawn = "";

  /** @param {ClassShown | null} shown Null while another screen shows. */
  function update(shown) {
    if (!shown) {
      drawn = "";
      return;
    }
    const state = stateOf(shown);
    const here = shown.pupils.filter((pupil) => !pupil.gone);
    const key = JSON.stringify([state, shown.locked, shown.pupils]);
    if (key === drawn) return;
    drawn = key;

    const named = here.length > 0 && state !== "frozen";
    const mayLeave = named && here.length > 1;
    const cards = here.map((pupil) => nameCard(pupil, mayLeave && leaveButton(line, pupil)));
    const hadFocus = panel.contains(document.activeElement);
    panel.dataset.state = state;
    // With nobody joined, the only picture is the one to tap.
    fill(above, named ? cards : state !== "join" && art(PICTURES[state]));
    setText(words, t(`pupil.${state}`));
    fill(below, named && art(PICTURES[state]), offers(shown, state));
    if (hadFocus) panel.focus({ preventScroll: true });
    for (const picture of above.children) pop(picture);
    const hello = named ? t("pupil.hello", { names: list(here.map(pupilNamed)) }) : "";
    say(`${hello} ${words.textContent}`);
  }

  /** @param {ClassShown} shown @param {keyof typeof PICTURES} state */
  function offers(shown, state) {
    const onPress = () => join(shown);
    const places = shown.pupils.filter((pupil) => pupil.gone !== "left").length;
    const barred = shown.locked || shown.pupils.some((pupil) => pupil.gone === "removed");
    const room = places > 0 && places < MAX_PUPILS_A_DEVICE && !barred && state !== "frozen";
    const teaches = !places && teacherToken(code);
    return [
      state === "join" &&
        button({ label: t("pupil.tap"), icon: PICTURES.join, kind: "go big tall", onPress }),
      room && button({ label: t("pupil.share"), icon: "family", kind: "small", onPress }),
      teaches && button({ label: t("pupil.teacher"), icon: "teacher", href: `c/${code}/teacher` }),
    ];
  }

  // The second half of a double tap must not add a second pupil.
  panel.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
  return { node, update };
}

/** @param {PupilShown} pupil @param {HTMLElement | false} leave */
const nameCard = (pupil, leave) =>
  h(
    "div",
    { class: "pupil-card" },
    avatar(pupil),
    h("bdi", { class: "class-name" }, pupilName(pupil)),
    pupil.stars > 0 && starCount(pupil.stars),
    leave,
  );

/** For a sharer who was added by mistake. @param {Line} line @param {PupilShown} pupil */
function leaveButton(line, pupil) {
  const name = pupilNamed(pupil);
  async function onPress() {
    const sure = await confirmSheet(t("pupil.leave.ask", { name }), t("pupil.leave", { name }));
    if (sure) line.send({ type: "leave", player: pupil.id });
  }
  return button({ label: t("pupil.leave", { name }), icon: "close", kind: "round small", onPress });
}
