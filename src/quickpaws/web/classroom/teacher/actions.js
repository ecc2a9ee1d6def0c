// The bar at the bottom of the teacher's page. Its buttons depend on the stage of the lesson.

import { h, keyedList } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { go } from "../../core/router.js";
import { button } from "../../ui/button.js";
import { closeDialog, confirmDialog, openDialog } from "../../ui/dialog.js";
import { groupName, levelSummary, upTo } from "./groups.js";
import { projectorPath, pupilsInRound } from "./no-devices.js";
import { nextGroup, takesTurns } from "./turns.js";

/**
 * @import {ClassRequest, ClassView} from "../../generated/classroom.js"
 * @import {ClassStore} from "../store.js"
 */

/** @param {ClassRequest} request */
const sends = (request) => (/** @type {ClassStore} */ store) => store.send(request);

/** @satisfies {Record<string, [icon: string, kind: string, act: (store: ClassStore) => unknown]>} */
const ACTIONS = {
  begin: ["play", "go", sends({ type: "begin" })],
  end: ["flag", "", end],
  deal: ["play", "go", sends({ type: "deal" })],
  ask: ["dice", "sun", ask],
  reveal: ["eye", "go", sends({ type: "reveal" })],
  "ask-again": ["dice", "go", askAgain],
  projector: ["tv", "sun", (store) => go(projectorPath(store.view))],
  dismiss: ["back", "", sends({ type: "dismiss" })],
  freeze: ["snowflake", "", sends({ type: "plan", frozen: true })],
  thaw: ["play", "go", sends({ type: "plan", frozen: false })],
  "last-round": ["flag", "", sends({ type: "last-round" })],
  "more-rounds": ["again", "", sends({ type: "last-round", on: false })],
  regroup: ["shuffle", "", regroup],
  "next-group": ["next", "sun", nextGroup],
  stop: ["stop", "danger", stop],
};

/** @param {ClassView} view @returns {(keyof typeof ACTIONS)[]} */
function availableActions(view) {
  const usual = usualActions(view);
  if (!view.turns || view.question?.right === null) return usual;
  // Every class has too few devices while its first pupils are joining, so wait until they play.
  if (!takesTurns(view)) return view.turns.played ? [...usual, "next-group"] : usual;
  // Each tablet is a table, so there is nothing to regroup. A last round needs a game to end.
  const seated = view.pupils.some((pupil) => pupil.table);
  const useful = usual.filter((name) => name !== "regroup" && (name !== "last-round" || seated));
  return [...useful, "next-group"];
}

/** @param {ClassView} view @returns {(keyof typeof ACTIONS)[]} */
function usualActions(view) {
  const { question, phase, frozen, lesson, locked } = view;
  if (question && !pupilsInRound(view)) return ["projector", "dismiss"];
  if (question) return [question.right ? "ask-again" : "reveal", "dismiss"];
  if (phase === "gathering")
    return lesson ? ["deal", "ask", "end"] : [locked ? "begin" : "deal", "ask"];
  const ending = phase === "playing" ? "last-round" : "more-rounds";
  return [frozen ? "thaw" : "freeze", "ask", "regroup", ending, "stop"];
}

/** @param {ClassStore} store */
export function actionBar(store) {
  const node = h("div", { class: "teacher-actions" });
  const show = keyedList(node, String, (/** @type {keyof typeof ACTIONS} */ name) => {
    const [icon, kind, act] = ACTIONS[name];
    const label = t(name === "projector" ? "projector.title" : `teacher.${name}`);
    return { node: button({ label, icon, kind, onPress: () => act(store) }) };
  });
  // Ignore the second click of a double click. The first click changes the buttons, so the second
  // could hit a different action.
  node.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
  store.watch(() => {
    const before = [...node.children];
    const focused = before.indexOf(/** @type {Element} */ (document.activeElement));
    show(availableActions(store.view));
    if (focused < 0 || node.contains(document.activeElement)) return;
    // The focused button was removed. Focus its replacement if only that button changed, and
    // otherwise focus the first button.
    const swapped = before.filter((one) => !one.isConnected).length === 1;
    const replacement = node.children[swapped ? focused : 0];
    /** @type {HTMLElement} */ (replacement).focus({ preventScroll: true });
  });
  return node;
}

/**
 * Start a whole-class round. If the class has groups, first ask the teacher which group's
 * difficulty level to use.
 * @param {ClassStore} store
 */
function ask(store) {
  if (!store.view.groups.length) return store.send({ type: "ask" });
  const levels = upTo(store.view.groups.length + 1).map((group) => {
    const onPress = () => {
      store.send({ type: "ask", group });
      closeDialog();
    };
    const press = button({ label: groupName(group), icon: "dice", kind: "sun", onPress });
    press.classList.add("teacher-group-choice");
    press.append(levelSummary(store, group));
    return press;
  });
  openDialog(t("groups.ask"), levels);
}

/** @param {ClassStore} store */
function askAgain(store) {
  const { question, groups } = store.view;
  store.send({ type: "ask", group: Math.min(question?.group ?? 0, groups.length) });
}

/** @param {ClassStore} store */
async function end(store) {
  if (await confirmDialog(t("teacher.end.ask"), t("teacher.end"))) store.send({ type: "end" });
}

/** @param {ClassStore} store */
function regroup(store) {
  /** @param {"chance" | "level"} by @param {string} icon */
  const way = (by, icon) => {
    const onPress = () => {
      store.send({ type: "deal", by });
      closeDialog();
    };
    const press = button({ label: t(`teacher.by-${by}`), icon, kind: "sun", onPress });
    return h("div", { class: "stack" }, press, h("small", {}, t(`teacher.by-${by}.hint`)));
  };
  openDialog(t("teacher.regroup"), [
    h("p", {}, t("teacher.regroup.hint")),
    way("chance", "shuffle"),
    way("level", "scales"),
  ]);
}

/** @param {ClassStore} store */
async function stop(store) {
  if (await confirmDialog(t("teacher.stop.ask"), t("teacher.stop"))) store.send({ type: "gather" });
}
