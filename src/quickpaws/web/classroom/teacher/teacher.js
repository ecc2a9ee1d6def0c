// The teacher's page for a class, designed to be shown on a projector.

import { api } from "../../core/api.js";
import { keepAwake } from "../../core/awake.js";
import { fill, h, patch, setText } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { setSpeed } from "../../core/motion.js";
import { failedToLoad } from "../../core/router.js";
import { setAddress } from "../../core/storage.js";
import { button } from "../../ui/button.js";
import { notice, topBar } from "../../ui/page.js";
import { secretIn } from "../../ui/pasted.js";
import { ClassConnection } from "../connection.js";
import { wearHats } from "../hats.js";
import { checkClasses } from "../keeping/check-classes.js";
import { reportView } from "../report/report.js";
import { pendingPlans, rememberClass, teacherToken } from "../saved-classes.js";
import { ClassStore } from "../store.js";
import { loadTurns } from "../tablets.js";
import { actionBar } from "./actions.js";
import { openManageDialog } from "./manage-dialog.js";
import { openPlan } from "./plan.js";
import { projectedRound } from "./projected-round.js";
import { rosterView } from "./roster.js";
import { tablesView } from "./tables.js";
import { isCalling, turnsView } from "./turns.js";

/** @typedef {"pupils" | "lesson" | "report"} Tab */

const TABS = /** @type {const} */ ([
  ["pupils", "family"],
  ["lesson", "play"],
  ["report", "chart"],
]);

/** @param {HTMLElement} root @param {import("../../core/router.js").Visit} visit */
export async function show(root, { params: { code }, query, signal }) {
  try {
    await loadTurns();
  } catch (error) {
    return root.append(failedToLoad(error));
  }
  if (signal.aborted) return;
  const key = secretIn(location.hash, "key");
  const deck = query.get("deck"); // The deck editor returns here with the new deck's id.
  if (deck) pendingPlans.set(code, { type: "plan", deck });
  setAddress(location.pathname, { replace: true });
  // Try the link's token first and the stored token second, so that a mistyped link does not
  // replace a valid stored token.
  const tokens = [key, teacherToken(code)].filter((one) => /^[\w-]{16,128}$/.test(one ?? ""));
  keepAwake(signal);
  wearHats(signal);

  /** @type {ClassStore | undefined} */
  let store;
  let isHost = false;
  const connection = new ClassConnection(root, code, {
    signal,
    hello: () => ({ host: tokens[0] }),
    onMessage(message) {
      if (message.type === "you") {
        isHost = message.host;
        if (isHost) return;
        tokens.shift();
        if (tokens.length) connection.socket.reconnect();
        else
          connection.end(notice(t("teacher.stranger"), t("teacher.stranger.text"), "icons/lock"));
      } else if (message.type === "tables") store?.set({ tables: message.tables });
      else if (message.type === "class" && isHost) {
        const token = String(tokens[0]);
        const { game, title } = message;
        if (game !== store?.view.game || title !== store.view.title) {
          rememberClass({ code, token, game, title, opened: Date.now() });
        }
        setSpeed(message.speed);
        if (store) store.set({ view: message });
        else {
          store = new ClassStore(connection, token, message);
          root.append(layOut(store));
          checkClasses(); // Records which server has this class.
        }
        const first = pendingPlans.get(code);
        if (first && connection.send(first)) pendingPlans.delete(code);
        if (!store.joinAddress) fetchJoinAddress(store);
      }
    },
  });
}

/**
 * Fetch the address at which pupils join. A failure is ignored, because the next class message from
 * the server triggers a retry.
 * @param {ClassStore} store
 */
const fetchJoinAddress = (store) =>
  api(store.route).then(
    (joinAddress) => store.set({ joinAddress }),
    () => {},
  );

/** @param {ClassStore} store */
function layOut(store) {
  const [roster, tables, round] = [rosterView(store), tablesView(store), projectedRound(store)];
  const turns = turnsView(store);
  const report = h("div", { class: "teacher-report" });
  const actions = actionBar(store);
  const top = topBar(t("teacher.title", { code: store.code }));
  const title = /** @type {Element} */ (top.querySelector("h1"));
  /** @type {Tab} */
  let tab = "pupils";
  let stage = "gathering";

  const tabs = TABS.map(([name, icon]) =>
    button({
      label: t(`teacher.${name}`),
      icon,
      kind: "small",
      onPress() {
        tab = name;
        if (name === "report") fill(report, reportView(store));
        draw();
      },
    }),
  );

  function draw() {
    const { phase, question, game } = store.view;
    const usual = phase === "gathering" ? phase : "tables";
    const now = question ? "round" : isCalling(store.view) ? "turns" : usual;
    // Switch tabs when the lesson moves to another stage, unless the teacher is reading the report.
    if (now !== stage && tab !== "report") tab = now === "gathering" ? "pupils" : "lesson";
    stage = now;
    // The report would give away the current question's answer, so the report tab is disabled until
    // the teacher reveals that answer.
    const secret = question?.right === null;
    if (secret && tab === "report") tab = "lesson";
    TABS.forEach(([name], index) => {
      const hidden = name === "lesson" && stage === "gathering";
      const disabled = name === "report" && secret;
      patch(tabs[index], { "aria-pressed": name === tab, hidden, disabled });
    });
    roster.hidden = tab !== "pupils";
    tables.hidden = tab !== "lesson" || stage !== "tables";
    turns.hidden = tab !== "lesson" || stage !== "turns";
    round.hidden = tab !== "lesson" || stage !== "round";
    actions.hidden = tab === "report";
    report.hidden = tab !== "report";
    setText(title, t(question ? "round.title" : `game.${game}`));
  }

  /** @param {string} name @param {string} icon @param {(store: ClassStore) => void} open */
  const opener = (name, icon, open) =>
    button({ label: t(`teacher.${name}`), icon, kind: "small", onPress: () => open(store) });
  const tools = h(
    "nav",
    { class: "teacher-tools" },
    tabs,
    opener("plan", "settings", openPlan),
    opener("keeping", "more", openManageDialog),
  );
  title.after(tools);
  store.watch(draw);
  return h("div", { class: "page teacher" }, top, roster, turns, tables, round, report, actions);
}
