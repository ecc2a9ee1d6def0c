// The desktop app's panel in Grown-ups: the address for other devices, the faraway link, and Quit.

import { ApiError, messageOf } from "../core/api.js";
import { icon, svgUrl } from "../core/art.js";
import { fill, h, whenChanged } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button } from "../ui/button.js";
import { toggle } from "../ui/controls.js";
import { copyButton } from "../ui/copy.js";
import { confirmDialog } from "../ui/dialog.js";
import { notice } from "../ui/page.js";
import { toast } from "../ui/toast.js";
import { getStatus, quit, setSharing } from "./requests.js";

/** @import {Link, Status} from "./requests.js" */

const POLL_INTERVAL = 1000;
// The states in which no tunnel runs, so that the switch shows off and a tap tries again.
const IDLE = ["off", "missing", "stopped"];
const WAITING = ["connecting", "held-back"];

/** @param {AbortSignal} signal */
export function createPanel(signal) {
  const nearby = h("div", { class: "desktop-nearby" });
  const faraway = h("div", { class: "desktop-faraway", role: "status" });
  const sharing = toggle({
    label: t("desktop.faraway"),
    hint: t("desktop.faraway.hint"),
    icon: "family",
    onChange: switchSharing,
  });
  const trouble = h("p", { class: "desktop-note", role: "status", hidden: true });
  const controls = h("div", { class: "desktop-controls" }, nearby, sharing.node, faraway);
  const quitter = button({ label: t("desktop.quit"), icon: "stop", kind: "small", onPress: leave });
  const top = h("div", { class: "desktop-top" }, h("h3", {}, t("desktop.title")), quitter);
  /** @type {Status | undefined} */
  let status;
  let switching = 0;

  const drawNearby = whenChanged((/** @type {Link} */ link) => fill(nearby, nearbyAddress(link)));
  const drawFaraway = whenChanged((/** @type {Status} */ now) => fill(faraway, farawayState(now)));

  /** @param {Status | undefined} now @param {unknown} [error] */
  function draw(now, error) {
    status = now;
    controls.hidden = quitter.hidden = !now;
    trouble.hidden = Boolean(now);
    if (!now) return drawTrouble(troubleText(error));
    drawNearby(now.nearby);
    drawFaraway(now);
    sharing.node.hidden = !now.sharing;
    if (!switching) sharing.set(!IDLE.includes(now.sharing ?? "off"));
  }
  const drawTrouble = whenChanged((/** @type {string} */ text) =>
    fill(trouble, icon("lock"), h("span", {}, text)),
  );

  async function poll() {
    if (signal.aborted) return;
    await getStatus().then(draw, (error) => draw(undefined, error));
    setTimeout(poll, POLL_INTERVAL);
  }

  /** @param {boolean} on */
  async function switchSharing(on) {
    const inUse = !on && status?.faraway;
    if (inUse && !(await confirmDialog(t("desktop.close.ask"), t("desktop.close"), why("close")))) {
      return;
    }
    switching++;
    const now = await setSharing(on).catch((error) => toast(messageOf(error)));
    switching--;
    if (now) draw(now);
    if (now && inUse) toast(t("desktop.closed"), "check");
  }

  poll();
  return h("section", { class: "desktop" }, top, controls, trouble);
}

/** @param {string} action */
const why = (action) => h("p", {}, t(`desktop.${action}.why`));

/** @param {unknown} error */
function troubleText(error) {
  const refused = error instanceof ApiError && [401, 403].includes(error.status);
  return t(refused ? "desktop.no-secret" : "desktop.not-running");
}

async function leave() {
  if (!(await confirmDialog(t("desktop.quit.ask"), t("desktop.quit"), why("quit")))) return;
  try {
    await quit();
  } catch (error) {
    return toast(messageOf(error));
  }
  const stopped = notice(t("desktop.stopped"), t("desktop.stopped.next"), "pieces/logo", h("span"));
  document.getElementById("page")?.replaceChildren(stopped);
}

/** @param {Link} link */
const qr = (link) => h("img", { class: "desktop-qr", src: svgUrl(link.qr), alt: t("invite.qr") });

/** @param {Link} link */
function nearbyAddress(link) {
  if (link.reach === "device") return note("warning", t("desktop.reach.device"));
  const address = h("b", { class: "desktop-address", translate: "no" }, link.url.slice(0, -1));
  const words = h("p", {}, h("small", {}, t(`desktop.reach.${link.reach}`)), address);
  return h("div", { class: "desktop-link" }, qr(link), words);
}

/** @param {string} picture @param {(string | Node | false)[]} content */
const note = (picture, ...content) =>
  h("div", { class: "desktop-note" }, icon(picture), h("div", {}, content));

/** @param {Status} status */
function farawayState({ sharing, faraway, for_classes, error, install }) {
  if (faraway) {
    const field = h("input", {
      readonly: true,
      value: faraway.url,
      "aria-label": t("invite.link"),
    });
    const row = h("div", { class: "desktop-copy" }, field, copyButton(field));
    const classes = !for_classes && ` ${t("desktop.share.not-classes")}`;
    const words = h("div", {}, h("small", {}, t("desktop.share.open"), classes), row);
    return h("div", { class: "desktop-link" }, qr(faraway), words);
  }
  if (!sharing || sharing === "off") return false;
  const text = h("p", {}, t(`desktop.share.${sharing}`));
  if (WAITING.includes(sharing)) return note("clock", text);
  if (sharing !== "missing") return note("warning", text, h("small", { lang: "en" }, error));
  const link = { href: install.url, target: "_blank", rel: "noreferrer" };
  const { command } = install;
  const byCommand = h("p", {}, t("desktop.install.command"), " ", h("code", {}, command));
  return note("warning", text, h("a", link, t("desktop.install")), Boolean(command) && byCommand);
}
