// The waiting room, which a pupil sees when not playing. It shows the join button, or the pupil's
// avatar and name with the reason for the wait.

import { art } from "../../core/art.js";
import { fill, h, setText } from "../../core/dom.js";
import { list, t } from "../../core/i18n.js";
import { pop } from "../../core/motion.js";
import { say } from "../../core/speech.js";
import { avatar } from "../../ui/badge.js";
import { button } from "../../ui/button.js";
import { topBar } from "../../ui/page.js";
import { isolatedPupilName, pupilLabel, starCount } from "../names.js";
import { teacherToken } from "../saved-classes.js";
import { hasChoice } from "./joining.js";

/**
 * @import {ClassView, PupilView} from "../../generated/classroom.js"
 * @import {Joining} from "./joining.js"
 */

const PICTURES = {
  join: "pieces/paw",
  choose: "",
  locked: "icons/lock",
  removed: "icons/teacher",
  frozen: "icons/snowflake",
  finished: "icons/flag",
  "next-game": "icons/clock",
  wait: "icons/clock",
};

/** @param {ClassView} view @returns {keyof typeof PICTURES} */
function stateOf(view) {
  const { pupils, joining, frozen, phase } = view;
  if (pupils.every((pupil) => pupil.gone)) {
    if (pupils.length) return "removed";
    if (!joining) return "locked";
    return hasChoice(view) ? "choose" : "join";
  }
  if (phase === "gathering") return "wait";
  if (frozen) return "frozen";
  if (phase === "playing") return "next-game";
  return pupils.some((pupil) => pupil.dealt) ? "finished" : "wait";
}

/** @param {string} code @param {Joining} joining */
export function waitingRoom(code, joining) {
  const chooser = joining.chooser();
  const [above, below] = [h("div", { class: "pupil-pictures" }), h("div", { class: "stack" })];
  const words = h("p", { class: "pupil-words", role: "status" });
  const panel = h(
    "div",
    { class: "panel pupil-room", tabindex: -1 },
    above,
    words,
    chooser.node,
    below,
  );
  // The logo replaces the home button, so that a stray tap cannot take a child out of the lesson.
  const top = topBar(t("pupil.title"), art("pieces/logo", "pupil-logo"));
  const node = h("div", { class: "page pupil", hidden: true }, top, panel);
  let drawn = "";

  /**
   * @param {ClassView | null} view The latest class view, or null while the page shows another
   *   screen.
   */
  function update(view) {
    if (!view) {
      drawn = "";
      return;
    }
    const state = stateOf(view);
    const here = view.pupils.filter((pupil) => !pupil.gone);
    chooser.node.hidden = state !== "choose";
    chooser.show(state === "choose" ? view : { ...view, pictures: null });
    const key = JSON.stringify([state, view.joining, view.pupils]);
    if (key === drawn) return;
    drawn = key;

    const named = here.length > 0 && state !== "frozen";
    const cards = here.map((pupil) =>
      nameCard(pupil, here, joining.notMeButton(pupil, "round small")),
    );
    const hadFocus = panel.contains(document.activeElement);
    panel.dataset.state = node.dataset.room = state;
    // While a child is joining, leave out the illustration, so that every picture on the screen is
    // a button.
    fill(above, named ? cards : !["join", "choose"].includes(state) && art(PICTURES[state]));
    above.toggleAttribute("data-crowded", named && here.length > 2);
    setText(words, t(`pupil.${state}`));
    fill(below, named && art(PICTURES[state]), offers(view, state));
    if (hadFocus) panel.focus({ preventScroll: true });
    for (const picture of above.children) pop(picture);
    const hello = named ? t("pupil.hello", { names: list(here.map(isolatedPupilName)) }) : "";
    say(`${hello} ${words.textContent}`);
  }

  /** @param {ClassView} view @param {keyof typeof PICTURES} state */
  function offers({ pupils }, state) {
    const onPress = () => joining.join(null);
    const teaches = !pupils.length && teacherToken(code);
    return [
      state === "join" &&
        button({ label: t("pupil.tap"), icon: PICTURES.join, kind: "go big tall", onPress }),
      pupils.length > 0 && state !== "frozen" && joining.partnerButton(),
      teaches && button({ label: t("pupil.teacher"), icon: "teacher", href: `c/${code}/teacher` }),
    ];
  }

  // The second half of a double tap must not add a second pupil.
  panel.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
  return { node, update };
}

/** @param {PupilView} pupil @param {PupilView[]} here @param {HTMLElement} leave */
const nameCard = (pupil, here, leave) =>
  h(
    "div",
    { class: "pupil-card" },
    avatar(pupil),
    pupilLabel(pupil, here),
    pupil.stars > 0 && starCount(pupil.stars),
    leave,
  );
