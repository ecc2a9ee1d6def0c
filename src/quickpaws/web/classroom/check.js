// The page to try before a lesson. It is the same on the teacher's device and on a pupil's.

import { api } from "../core/api.js";
import { icon } from "../core/art.js";
import { fill, h, loadStyles } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { address } from "../core/router.js";
import { button } from "../ui/button.js";
import { topBar } from "../ui/page.js";
import { qrCode, reachNote, typedAddress } from "./invite.js";

/** @typedef {"trying" | "passed" | "failed"} Result */

const PATIENCE = 8000;
const ICONS = { trying: "clock", passed: "check", failed: "cross" };

/** @param {HTMLElement} root */
export async function show(root) {
  await loadStyles("classroom/class.css");
  const results = h("div", { class: "stack", role: "status" });
  const invite = h("div", { class: "class-invite" });
  let latest = 0;

  async function run() {
    const mine = ++latest;
    /** @param {Result} pages @param {Result} socket @param {string} [verdict] */
    const tell = (pages, socket, verdict) =>
      mine === latest &&
      fill(
        results,
        step("pages", pages),
        step("socket", socket),
        verdict && h("p", { class: "class-verdict", "data-result": socket }, t(`check.${verdict}`)),
      );
    tell("trying", "trying");
    const found = await Promise.race([api("api/check").catch(() => null), giveUp()]);
    if (!found) return tell("failed", "failed", "unreached");
    fill(invite, qrCode("api/check"), typedAddress(found.url), reachNote(found));
    tell("passed", "trying");
    const own = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
    if (await socketSpeaks()) tell("passed", "passed", own ? "own" : "ready");
    else tell("passed", "failed", "blocked");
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
const giveUp = () => new Promise((done) => setTimeout(done, PATIENCE, null));

/** A filter may let a socket open and pass nothing, so this waits for a word from the server. */
async function socketSpeaks() {
  const wire = new WebSocket(address("api/check/socket").replace(/^http/, "ws"));
  const heard = new Promise((done) => {
    wire.onmessage = () => done(true);
    wire.onclose = () => done(false);
  });
  const spoke = await Promise.race([heard, giveUp()]);
  wire.close();
  return spoke;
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

/** The cause, then the cures. @param {string} name @param {string[]} parts */
const advice = (name, [why, ...cures]) => [
  h("p", {}, t(`check.${name}.${why}`)),
  h("ul", { class: "class-cures" }, ...cures.map((one) => h("li", {}, t(`check.${name}.${one}`)))),
];
