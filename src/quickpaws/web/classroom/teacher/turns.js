// The teacher's page for a class that takes turns at a few tablets. It shows the pupils which tablet
// to go to, and who is still waiting for a turn.

import { art, icon } from "../../core/art.js";
import { h, keyedList, patch, setText } from "../../core/dom.js";
import { list, t } from "../../core/i18n.js";
import { pop } from "../../core/motion.js";
import { say } from "../../core/speech.js";
import { MAX_PUPILS_A_DEVICE } from "../../generated/table.js";
import { avatar } from "../../ui/badge.js";
import { button } from "../../ui/button.js";
import { choice } from "../../ui/controls.js";
import { confirmDialog } from "../../ui/dialog.js";
import { isolatedPupilName, showPupilName } from "../names.js";
import { tabletColour, tabletSign } from "../tablets.js";
import { upTo } from "./groups.js";
import { openPupil } from "./pupil-dialog.js";
import { mark } from "./roster.js";

/**
 * @import {ClassView, PupilView, TabletView} from "../../generated/classroom.js"
 * @import {ClassStore} from "../store.js"
 */

const IN_ONE_ROW = 3; // With more tablets than this, their cards take two rows.
const NARROW_ABOVE = 4; // With more than this, the cards have room only for pictures and names.

/** Return whether the tablets have been handed on in this lesson. @param {ClassView} view */
export const takesTurns = ({ turns }) => Boolean(turns?.tablets.length);

/** Return whether the page should show who goes to which tablet. @param {ClassView} view */
export const isCalling = (view) =>
  takesTurns(view) && (view.phase === "gathering" || view.pupils.some((pupil) => pupil.called));

/** @param {ClassStore} store */
export async function nextGroup(store) {
  const { turns } = store.view;
  if (!turns) return;
  const early = !turns.played && store.pupils.some((pupil) => pupil.device !== null);
  const playing = store.tables.some((table) => table.status === "playing");
  const question = early ? "turns.early.ask" : playing && "turns.playing.ask";
  if (question && !(await confirmDialog(t(question), t("teacher.next-group")))) return;
  store.send({ type: "next-group", after: turns.number });
}

/** @param {ClassStore} store @param {readonly number[]} ids */
const pupilsOf = (store, ids) => ids.flatMap((id) => store.pupil(id) ?? []);

/** @param {ClassStore} store */
export function turnsView(store) {
  const heading = h("h2");
  const places = choice({
    label: t("turns.places"),
    choices: upTo(MAX_PUPILS_A_DEVICE).map((less) => ({ value: less + 1, label: `${less + 1}` })),
    onChange: (places) => store.send({ type: "places", places }),
  });
  const grid = h("div", { class: "turns-tablets" });
  const showTablets = keyedList(
    grid,
    (/** @type {TabletView} */ tablet) => tablet.number,
    (tablet) => tabletCard(store, tablet.number),
  );
  // Ignore the second click of a double click, which would mark the replacement absent as well.
  grid.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
  let announced = store.view.turns?.number;
  store.watch(() => {
    const { turns, frozen } = store.view;
    const tablets = turns?.tablets ?? [];
    const called = store.pupils.some((pupil) => pupil.called);
    setText(heading, t(frozen ? "class.frozen" : called ? "turns.go" : "turns.ready"));
    places.set(turns?.places);
    showTablets(tablets);
    const crowd = tablets.length > IN_ONE_ROW;
    grid.classList.toggle("turns-crowd", crowd);
    grid.classList.toggle("turns-narrow", tablets.length > NARROW_ABOVE);
    grid.style.setProperty("--columns", `${Math.ceil(tablets.length / (crowd ? 2 : 1))}`);
    if (!called || turns?.number === announced) return;
    announced = turns?.number;
    const calls = tablets
      .filter(({ pupils }) => pupils.length)
      .map(({ number, pupils }) => {
        const names = list(pupilsOf(store, pupils).map(isolatedPupilName));
        return t("turns.say", { number, names });
      });
    say(calls.join(" "));
  });
  const top = h("div", { class: "turns-top" }, heading, places.node);
  return h("section", { class: "turns-board" }, top, grid, queueView(store));
}

/** @param {ClassStore} store @param {number} number */
function tabletCard(store, number) {
  const asleep = mark("warning", t("roster.away"));
  asleep.append(h("small", { "aria-hidden": true }, t("roster.away")));
  const label = t("turns.put-away", { number });
  const onPress = async () => {
    const sure = await confirmDialog(t("turns.put-away.ask", { number }), label);
    if (sure) store.send({ type: "put-away", tablet: number });
  };
  const putAway = button({ label, icon: "close", kind: "round small", onPress });
  const rows = h("ul");
  const resting = h("p", { class: "turns-resting" }, art("icons/sleep"), t("turns.resting"));
  const showRows = keyedList(
    rows,
    (/** @type {PupilView} */ pupil) => pupil.id,
    (pupil) => calledRow(store, pupil),
  );
  const attributes = { class: "panel turns-tablet", "data-colour": tabletColour(number) };
  const top = h("header", {}, tabletSign(number), asleep, putAway);
  return {
    node: h("section", attributes, top, rows, resting),
    update(/** @type {TabletView} */ { pupils, awake }) {
      showRows(pupilsOf(store, pupils));
      asleep.hidden = awake;
      [rows.hidden, resting.hidden] = [!pupils.length, pupils.length > 0];
    },
  };
}

/** @param {ClassStore} store @param {PupilView} pupil */
function calledRow(store, pupil) {
  const { node: who, update } = pupilButton(store, pupil);
  const arrived = mark("check", t("turns.arrived"));
  const onPress = () => store.send({ type: "absent", player: pupil.id });
  const absent = button({ label: t("turns.absent.ask"), kind: "small", onPress });
  pop(who);
  return {
    node: h("li", {}, who, arrived, absent),
    update(/** @type {PupilView} */ now) {
      update(now);
      patch(absent, { "aria-label": `${t("turns.absent.ask")} ${isolatedPupilName(now)}` });
      [arrived.hidden, absent.hidden] = [now.called, !now.called];
    },
  };
}

/** @param {ClassStore} store @param {PupilView} pupil */
function pupilButton(store, pupil) {
  const name = h("bdi", { class: "class-name" });
  const onclick = () => openPupil(store, store.pupil(pupil.id) ?? pupil);
  return {
    node: h("button", { type: "button", class: "turns-pupil", onclick }, avatar(pupil), name),
    update: (/** @type {PupilView} */ now) => showPupilName(name, now, store.pupils),
  };
}

/**
 * Build the list of the pupils who are waiting for a turn, followed by those who are absent.
 * @param {ClassStore} store
 */
export function queueView(store) {
  const [words, pupils] = [h("span"), h("ul")];
  const done = icon("check");
  const showPupils = keyedList(
    pupils,
    (/** @type {PupilView} */ pupil) => pupil.id,
    (pupil) => {
      const { node, update } = pupilButton(store, pupil);
      const absent = mark("home", t("turns.absent"));
      node.append(absent);
      return {
        node: h("li", {}, node),
        update(now) {
          update(now);
          patch(node, { "data-absent": now.absent });
          absent.hidden = !now.absent;
        },
      };
    },
  );
  const heading = h("h2", { "aria-live": "polite" }, done, words);
  const node = h("section", { class: "panel turns-queue" }, heading, pupils);
  store.watch(() => {
    const { turns } = store.view;
    node.hidden = !takesTurns(store.view);
    if (!turns || node.hidden) return showPupils([]);
    const count = turns.waiting.length;
    const toPlay = store.pupils.some((one) => one.called || (one.device !== null && !turns.played));
    const waiting = turns.again ? "turns.waiting-again" : "turns.waiting";
    setText(words, t(count ? waiting : toPlay ? "turns.last" : "turns.everyone", { count }));
    done.hidden = count > 0 || toPlay;
    showPupils([...pupilsOf(store, turns.waiting), ...store.pupils.filter((one) => one.absent)]);
  });
  return node;
}
