// A shared tablet's screen between two groups. It says goodbye to one group, and then shows the next
// pupils, who each tap their own picture and wait for the teacher. A spare tablet shows that it rests.

import { art } from "../../core/art.js";
import { fill, h, keyedList, patch, setText } from "../../core/dom.js";
import { list, t } from "../../core/i18n.js";
import { pop } from "../../core/motion.js";
import { sound } from "../../core/sound.js";
import { say } from "../../core/speech.js";
import { avatar } from "../../ui/badge.js";
import { isolatedPupilName, showPupilName } from "../names.js";
import { tabletColour, tabletSign } from "../tablets.js";

/** @import {ClassView, PupilView} from "../../generated/classroom.js" */

// Milliseconds before the next pupils' pictures appear. Without this wait, the last touches of a
// game that was cut short would land on them.
const GOODBYE = 4000;

/** @param {ClassView} view */
const onTablet = (view) => view.pupils.filter((pupil) => !pupil.gone);

/** Return whether the tablet should show this screen. @param {ClassView} view */
export function isBetweenGroups(view) {
  if (view.tablet === null) return false;
  const here = onTablet(view);
  if (!here.length) return view.pupils.length === 0;
  // A pupil who has not come must not keep the others out of a class round.
  if (view.question) return here.every((pupil) => pupil.called);
  return !view.frozen && (view.phase === "gathering" || here.some((pupil) => pupil.called));
}

/** @param {import("./joining.js").Joining} joining */
export function handOver(joining) {
  const { connection } = joining;
  const [sign, words] = [h("div"), h("h1", { "aria-live": "polite" })];
  const [cards, picture] = [
    h("ul", { class: "turns-cards" }),
    h("div", { class: "turns-picture" }),
  ];
  const offer = h("div");
  const top = h("header", {}, sign, words);
  const node = h("div", { class: "turns-hand-over", hidden: true }, top, cards, picture, offer);
  const showCards = keyedList(cards, (/** @type {PupilView} */ pupil) => pupil.id, card);
  /** @type {ClassView} */
  let view;
  /** @type {PupilView[]} The pupils to whom the screen is saying goodbye. */
  let leaving = [];
  let [drawn, timer] = ["", 0];
  connection.signal.addEventListener("abort", () => clearTimeout(timer));

  /** @param {PupilView} pupil */
  function card(pupil) {
    const name = h("bdi", { class: "class-name" });
    const onclick = () => connection.send({ type: "arrive", player: pupil.id }) && sound("tap");
    const marks = [art("pieces/paw", "art turns-paw"), art("icons/check", "art turns-tick")];
    const press = h("button", { type: "button", onclick }, avatar(pupil), name, marks);
    pop(press);
    return {
      node: h("li", {}, press),
      update(/** @type {PupilView} */ now) {
        showPupilName(name, now, onTablet(view));
        patch(press, { "aria-pressed": !now.called });
      },
    };
  }

  function draw() {
    if (view.tablet === null || node.hidden) {
      drawn = "";
      return;
    }
    const here = onTablet(view);
    const usual = here.some((pupil) => pupil.called) ? "call" : here.length ? "wait" : "rest";
    const state = leaving.length ? "goodbye" : usual;
    showCards(state === "goodbye" ? [] : here);
    const key = JSON.stringify([state, view.tablet, view.joining]);
    if (key === drawn) return;
    drawn = key;
    patch(node, { "data-state": state, "data-colour": tabletColour(view.tablet) });
    fill(sign, tabletSign(view.tablet));
    setText(words, t(state === "wait" ? "pupil.wait" : `turns.${state}`));
    const goodbye = state === "goodbye" && [art("icons/flag"), ...leaving.map(avatar)];
    fill(picture, goodbye || (state === "rest" && art("icons/sleep")));
    fill(offer, state === "rest" && joining.partnerButton(t("pupil.tap")));
    const hello =
      state === "call" && t("pupil.hello", { names: list(here.map(isolatedPupilName)) });
    say(`${hello || ""} ${words.textContent}`);
  }

  /** @param {ClassView} now */
  function update(now) {
    const before = view ? onTablet(view).filter((pupil) => !pupil.called) : [];
    view = now;
    if (before.length && now.tablet !== null && onTablet(now).every((pupil) => pupil.called)) {
      leaving = before;
      clearTimeout(timer);
      timer = setTimeout(() => {
        leaving = [];
        draw();
      }, GOODBYE / now.speed);
    }
    draw();
  }

  return { node, update };
}
