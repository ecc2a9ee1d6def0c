// The teacher's page, made to be projected.

import { api } from "../../core/api.js";
import { keepAwake } from "../../core/awake.js";
import { fill, h, loadStyles, patch, setText } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { setSpeed } from "../../core/motion.js";
import { setAddress } from "../../core/storage.js";
import { button } from "../../ui/button.js";
import { notice, topBar } from "../../ui/page.js";
import { secretIn } from "../../ui/pasted.js";
import { Line } from "../connection.js";
import { reportView } from "../report/report.js";
import { loadRoundStyles } from "../round.js";
import { firstRequests, rememberClass, teacherToken } from "../saved-classes.js";
import { actionBar } from "./actions.js";
import { openKeeping } from "./manage-dialog.js";
import { openPlan } from "./plan.js";
import { projectedRound } from "./projected-round.js";
import { rosterView } from "./roster.js";
import { Desk } from "./store.js";
import { tablesView } from "./tables.js";

/** @typedef {"pupils" | "lesson" | "report"} Tab */

const TABS = /** @type {const} */ ([
  ["pupils", "family"],
  ["lesson", "play"],
  ["report", "chart"],
]);

/** @param {HTMLElement} root @param {import("../../core/router.js").Visit} visit */
export async function show(root, { params: { code }, query, signal }) {
  const key = secretIn(location.hash, "key");
  const deck = query.get("deck"); // The deck editor comes back with the one that was made.
  if (deck) firstRequests.set(code, { type: "plan", deck });
  setAddress(location.pathname, { replace: true });
  // A mistyped link must not cost this device a token that works.
  const tokens = [key, teacherToken(code)].filter((one) => /^[\w-]{16,128}$/.test(one ?? ""));
  const styles = [
    "classroom/class.css",
    "classroom/teacher/teacher.css",
    "classroom/report/report.css",
  ];
  await Promise.all([loadStyles(...styles), loadRoundStyles()]);
  keepAwake(signal);

  /** @type {Desk | undefined} */
  let desk;
  let welcome = false;
  const line = new Line(root, code, {
    signal,
    hello: () => ({ host: tokens[0] }),
    onMessage(message) {
      if (message.type === "you") {
        welcome = message.host;
        if (welcome) return;
        tokens.shift();
        if (tokens.length) line.socket.reconnect();
        else line.end(notice(t("teacher.stranger"), t("teacher.stranger.text"), "icons/lock"));
      } else if (message.type === "tables") desk?.set({ tables: message.tables });
      else if (message.type === "class" && welcome) {
        const token = String(tokens[0]);
        const { game, title } = message;
        if (game !== desk?.shown.game || title !== desk.shown.title) {
          rememberClass({ code, token, game, title, opened: Date.now() });
        }
        setSpeed(message.speed);
        if (desk) desk.set({ shown: message });
        else {
          desk = new Desk(line, token, message);
          root.append(layOut(desk));
        }
        const first = firstRequests.get(code);
        if (first && line.send(first)) firstRequests.delete(code);
        if (!desk.whereabouts) locate(desk);
      }
    },
  });
}

/** A failure is tried again with the next message. @param {Desk} desk */
const locate = (desk) =>
  api(desk.route).then(
    (whereabouts) => desk.set({ whereabouts }),
    () => {},
  );

/** @param {Desk} desk */
function layOut(desk) {
  const [roster, tables, round] = [rosterView(desk), tablesView(desk), projectedRound(desk)];
  const report = h("div", { class: "teacher-report" });
  const actions = actionBar(desk);
  const top = topBar(t("teacher.title", { code: desk.code }));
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
        if (name === "report") fill(report, reportView(desk));
        draw();
      },
    }),
  );

  function draw() {
    const { phase, question, game } = desk.shown;
    const now = question ? "round" : phase === "gathering" ? phase : "tables";
    // The page follows the lesson, but a last round that ends does not close the report.
    if (now !== stage && tab !== "report") tab = now === "gathering" ? "pupils" : "lesson";
    stage = now;
    // The report names the animal that was wanted, so it waits for the answer to be shown.
    const secret = question?.right === null;
    if (secret && tab === "report") tab = "lesson";
    TABS.forEach(([name], index) => {
      const hidden = name === "lesson" && stage === "gathering";
      const disabled = name === "report" && secret;
      patch(tabs[index], { "aria-pressed": name === tab, hidden, disabled });
    });
    roster.hidden = tab !== "pupils";
    tables.hidden = tab !== "lesson" || stage !== "tables";
    round.hidden = tab !== "lesson" || stage !== "round";
    actions.hidden = tab === "report";
    report.hidden = tab !== "report";
    setText(title, t(question ? "round.title" : `game.${game}`));
  }

  /** @param {string} name @param {string} icon @param {(desk: Desk) => void} open */
  const opener = (name, icon, open) =>
    button({ label: t(`teacher.${name}`), icon, kind: "small", onPress: () => open(desk) });
  const tools = h(
    "nav",
    { class: "teacher-tools" },
    tabs,
    opener("plan", "settings", openPlan),
    opener("keeping", "more", openKeeping),
  );
  title.after(tools);
  desk.watch(draw);
  return h("div", { class: "page teacher" }, top, roster, tables, round, report, actions);
}
