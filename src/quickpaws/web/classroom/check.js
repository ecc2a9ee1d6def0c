// The connection check, a page for testing the school's network before a lesson. The teacher and
// the pupils open the same page.

import { api } from "../core/api.js";
import { icon } from "../core/art.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { address } from "../core/router.js";
import { button } from "../ui/button.js";
import { topBar } from "../ui/page.js";
import { qrCode, reachNote, typedAddress } from "./invite.js";

/** @typedef {"trying" | "passed" | "failed"} Result */

const TIMEOUT_MS = 8000;
const ICONS = { trying: "clock", passed: "check", failed: "cross" };

/** @param {HTMLElement} root */
export function show(root) {
  const results = h("div", { class: "stack", role: "status" });
  const invite = h("div", { class: "class-invite" });
  let latest = 0;

  async function run() {
    const attempt = ++latest;
    /** @param {Result} pages @param {Result} socket @param {string} [verdict] */
    const report = (pages, socket, verdict) =>
      attempt === latest &&
      fill(
        results,
        step("pages", pages),
        step("socket", socket),
        verdict && h("p", { class: "class-verdict", "data-result": socket }, t(`check.${verdict}`)),
      );
    report("trying", "trying");
    const found = await Promise.race([api("api/check").catch(() => null), timeout()]);
    if (!found) return report("failed", "failed", "unreached");
    fill(invite, qrCode("api/check"), typedAddress(found.url), reachNote(found));
    report("passed", "trying");
    const isLocalhost = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
    if (await socketWorks()) report("passed", "passed", isLocalhost ? "own" : "ready");
    else report("passed", "failed", "blocked");
  }

  const again = button({ label: t("check.again"), icon: "again", onPress: run });
  const teach = button({ label: t("teach.title"), icon: "teacher", kind: "go", href: "teach" });
  root.append(
    h(
      "div",
      { class: "page" },
      topBar(t("check.title")),
      h(
        "div",
        { class: "class-columns" },
        section("this", results, h("div", { class: "row" }, again, teach)),
        section("pupil", h("p", {}, t("check.pupil.how")), invite),
        section("isolation", ...advice("isolation", ["why", "ask", "hotspot", "firewall"])),
        section("filter", ...advice("filter", ["why", "ask", "without"])),
      ),
    ),
  );
  run();
}

/** @returns {Promise<null>} */
const timeout = () => new Promise((done) => setTimeout(done, TIMEOUT_MS, null));

/**
 * Return whether a test WebSocket receives a message in time. Opening is not enough, because a web
 * filter may allow the connection and then block its messages.
 */
async function socketWorks() {
  const socket = new WebSocket(address("api/check/socket").replace(/^http/, "ws"));
  const received = new Promise((done) => {
    socket.onmessage = () => done(true);
    socket.onclose = () => done(false);
  });
  const works = await Promise.race([received, timeout()]);
  socket.close();
  return works;
}

/** @param {string} name @param {Result} result */
const step = (name, result) =>
  h(
    "p",
    { class: "setting" },
    icon(ICONS[result]),
    h("b", { class: "setting-words" }, t(`check.${name}`)),
    t(`check.${result}`),
  );

/** @param {string} name @param {Node[]} content */
const section = (name, ...content) =>
  h("section", { class: "panel stack" }, h("h2", {}, t(`check.${name}`)), content);

/**
 * Build troubleshooting advice: a paragraph about the cause, followed by a list of fixes.
 * @param {string} name @param {string[]} parts
 */
const advice = (name, [why, ...fixes]) => [
  h("p", {}, t(`check.${name}.${why}`)),
  h("ul", { class: "class-cures" }, ...fixes.map((one) => h("li", {}, t(`check.${name}.${one}`)))),
];
