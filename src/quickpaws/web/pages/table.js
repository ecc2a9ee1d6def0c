// The page for one table. Restores this device's seats, and applies the home page's choices.

import { keepAwake } from "../core/awake.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { say } from "../core/speech.js";
import { setAddress } from "../core/storage.js";
import { keepCompany } from "../people/company.js";
import { findPerson } from "../people/store.js";
import { watchGestures } from "../table/gestures.js";
import { mountTable } from "../table/mount.js";
import { watchEnding, watchSeats } from "../table/session/notices.js";
import { forget, recall, remember } from "../table/session/recent.js";
import { withInvitation } from "../table/session/session.js";
import { keepSummary } from "../table/session/summary.js";
import { button } from "../ui/button.js";
import { doneButton, openDialog } from "../ui/dialog.js";
import { homeButton, notice } from "../ui/page.js";
import { classOf, secretIn } from "../ui/pasted.js";
import { toast } from "../ui/toast.js";

/** @param {string} title @param {string} text */
function announce(title, text) {
  openDialog(title, [h("p", {}, text), doneButton()]);
  say(text);
}

/** @param {string} href The page on which pupils join the class. */
function shutOutNotice(href) {
  const join = button({ label: t("table.to-class"), icon: "teacher", kind: "go big", href });
  const actions = h("div", { class: "row" }, join, homeButton());
  return notice(t("table.in-class"), t("error.not-in-class"), "icons/teacher", actions);
}

/** @param {import("../table/session/session.js").Session} session */
function noteCompany(session) {
  const people = session.playing.filter(({ level }) => !level);
  const own = people.filter((player) => session.holds(player));
  if (session.table.status !== "playing" || people.length < 2 || !own.length) return;
  keepCompany(own.map((player) => session.seating.personOf(player)?.id));
}

/** @param {HTMLElement} root @param {import("../core/router.js").Visit} visit */
export async function show(root, { params: { code, tv }, signal }) {
  const passed = secretIn(location.hash, "seat");
  if (passed) {
    remember(code, withInvitation(recall(code), passed));
    // Remove the seat's secret from the address bar, so that it is not shared by mistake.
    setAddress(location.pathname, { replace: true });
  }
  const school = classOf(code);
  /** @type {import("../table/session/session.js").Keys} */
  const keys = school
    ? (await import("../classroom/saved-classes.js")).tableKeys(school)
    : recall(code);
  if (signal.aborted) return;
  const { tokens, host, invitation } = keys;
  let plan = tv ? undefined : recall(code).plan;
  const sentSteps = new Set();
  root.classList.add("whole-screen");
  keepAwake(signal);
  watchGestures(toast, signal);

  const { session, unmount } = mountTable(root, {
    code,
    ...(tv ? { tv: true, host: school ? host : undefined } : { tokens, host, invitation }),
    signal,
    onKeys: ({ tokens, invitation }) => remember(code, { tokens, invitation }),
    onGone: () => forget(code),
    onShutOut() {
      unmount();
      root.append(shutOutNotice(`c/${school}`));
    },
    settingUp: (seats) => plan !== undefined && (plan.start || seats < plan.seats),
    onTable({ game }) {
      document.title = `${t(`game.${game}`)} · Quickpaws`;
      if (plan) applyPlan(plan);
    },
  });
  watchEnding(session, toast, { tv: Boolean(tv) });
  if (!tv && !school) {
    watchSeats(session, toast, announce);
    keepSummary(session);
    session.listen(({ type }) => type === "table" && noteCompany(session), signal);
  }
  // Requests sent before the socket closed may have been lost, so allow them to be sent again.
  session.listen(({ type }) => type === "socket" && sentSteps.clear(), signal);

  /** @param {import("../table/session/recent.js").Plan} plan */
  function applyPlan({ seats, people = [], arrange, start }) {
    const { seating, you, table } = session;
    const inLobby = table.status === "lobby";
    const seated = you.players.length >= seats;
    if (inLobby && once("arrange")) session.arrange(arrange);
    if (!inLobby || (seated && !start)) {
      plan = undefined;
      remember(code, { plan });
    } else if (seated && once("start")) {
      session.arrange({ first: you.players[0] });
      session.send({ type: "start" });
    } else if (!seated && once("sit")) {
      for (const person of people.map(findPerson)) if (person) seating.sit(person);
      while (you.players.length + seating.asking.length < seats) seating.sitNew();
    }
  }

  /**
   * Returns a truthy value only the first time it is called with `step` on the current connection.
   * @param {string} step
   */
  function once(step) {
    return !sentSteps.has(step) && sentSteps.add(step);
  }
}
