// The teacher's next steps, along the bottom of the page.

import { h, keyedList } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { button } from "../../ui/button.js";
import { closeDialog, confirmDialog, openDialog } from "../../ui/dialog.js";
import { groupName, upTo } from "./groups.js";

/**
 * @import {ClassRequest, ClassView} from "../../generated/classroom.js"
 * @import {Desk} from "./store.js"
 */

/** @param {ClassRequest} request */
const sends = (request) => (/** @type {Desk} */ desk) => desk.send(request);

/** @satisfies {Record<string, [icon: string, kind: string, act: (desk: Desk) => unknown]>} */
const ACTIONS = {
  begin: ["play", "go", sends({ type: "begin" })],
  end: ["flag", "", end],
  deal: ["play", "go", sends({ type: "deal" })],
  ask: ["dice", "sun", ask],
  reveal: ["eye", "go", sends({ type: "reveal" })],
  "ask-again": ["dice", "go", askAgain],
  dismiss: ["back", "", sends({ type: "dismiss" })],
  freeze: ["snowflake", "", sends({ type: "plan", frozen: true })],
  thaw: ["play", "go", sends({ type: "plan", frozen: false })],
  "last-round": ["flag", "", sends({ type: "last-round" })],
  "more-rounds": ["again", "", sends({ type: "last-round", on: false })],
  regroup: ["shuffle", "", regroup],
  stop: ["stop", "danger", stop],
};

/** @param {ClassView} shown @returns {(keyof typeof ACTIONS)[]} */
function open({ question, phase, frozen, lesson, locked }) {
  if (question) return [question.right ? "ask-again" : "reveal", "dismiss"];
  if (phase === "gathering")
    return lesson ? ["deal", "ask", "end"] : [locked ? "begin" : "deal", "ask"];
  const ending = phase === "playing" ? "last-round" : "more-rounds";
  return [frozen ? "thaw" : "freeze", "ask", "regroup", ending, "stop"];
}

/** @param {Desk} desk */
export function actionBar(desk) {
  const node = h("div", { class: "teacher-actions" });
  const show = keyedList(node, String, (/** @type {keyof typeof ACTIONS} */ name) => {
    const [icon, kind, act] = ACTIONS[name];
    return { node: button({ label: t(`teacher.${name}`), icon, kind, onPress: () => act(desk) }) };
  });
  // The second half of a double click would land on whichever button came next.
  node.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
  desk.watch(() => {
    const before = [...node.children];
    const focused = before.indexOf(/** @type {Element} */ (document.activeElement));
    show(open(desk.shown));
    if (focused < 0 || node.contains(document.activeElement)) return;
    // The keyboard goes to the button that took its place, or else to the next step.
    const swapped = before.filter((one) => !one.isConnected).length === 1;
    const heir = node.children[swapped ? focused : 0];
    /** @type {HTMLElement} */ (heir).focus({ preventScroll: true });
  });
  return node;
}

/** With groups, the teacher says at whose level. @param {Desk} desk */
function ask(desk) {
  if (!desk.shown.groups.length) return desk.send({ type: "ask" });
  const levels = upTo(desk.shown.groups.length + 1).map((group) => {
    const onPress = () => {
      desk.send({ type: "ask", group });
      closeDialog();
    };
    return button({ label: groupName(group), icon: "dice", kind: "sun", onPress });
  });
  openDialog(t("groups.ask"), levels);
}

/** @param {Desk} desk */
function askAgain(desk) {
  const { question, groups } = desk.shown;
  desk.send({ type: "ask", group: Math.min(question?.group ?? 0, groups.length) });
}

/** @param {Desk} desk */
async function end(desk) {
  if (await confirmDialog(t("teacher.end.ask"), t("teacher.end"))) desk.send({ type: "end" });
}

/** @param {Desk} desk */
function regroup(desk) {
  /** @param {"chance" | "level"} by @param {string} icon */
  const way = (by, icon) => {
    const onPress = () => {
      desk.send({ type: "deal", by });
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

/** @param {Desk} desk */
async function stop(desk) {
  if (await confirmDialog(t("teacher.stop.ask"), t("teacher.stop"))) desk.send({ type: "gather" });
}
