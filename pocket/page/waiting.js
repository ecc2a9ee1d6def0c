// The overlay on a page that needs the worker: while the worker is loading, after it has failed, or
// when its store is unusable.

import { art } from "../../src/quickpaws/web/core/art.js";
import { fill, h } from "../../src/quickpaws/web/core/dom.js";
import { t } from "../../src/quickpaws/web/core/i18n.js";
import { go, pageSignal } from "../../src/quickpaws/web/core/router.js";
import { button } from "../../src/quickpaws/web/ui/button.js";
import { keepOnTop } from "../../src/quickpaws/web/ui/dialog.js";
import { engine } from "./engine.js";
import { offlineCopy } from "./offline-copy.js";
import { hasUnsavedWork, mayReload } from "./recovery.js";

/** @import {StoreTrouble} from "../messages.js" */

/** @type {AbortSignal | undefined} The abort signal of the page that last called `needEngine`. */
let needed;
/** @type {{node: HTMLElement, bar: HTMLProgressElement, trouble: unknown} | undefined} */
let cover;
/** @type {StoreTrouble | undefined} It lasts until the user closes its message or leaves the page. */
let storeTrouble;
let reloading = false;
/** @type {(() => void)[]} The callers of `needEngine` that are still waiting. */
const waiting = [];

const isUsable = () => engine.ready && !storeTrouble && !reloading;
const currentTrouble = () => engine.trouble ?? storeTrouble;

/**
 * Resolves when the worker is usable, which may be never. Shows progress or an error meanwhile.
 * @returns {Promise<void>}
 */
export function needEngine() {
  if (needed !== pageSignal()) {
    needed = pageSignal();
    needed.addEventListener("abort", dismiss);
  }
  return new Promise((resolve) => {
    waiting.push(resolve);
    draw();
  });
}

/** True while the overlay, or a reload, is dealing with a failure of the store. */
export const hasStoreTrouble = () => storeTrouble !== undefined || reloading;

/** Reloads the page if that may help and loses nothing, or else explains. @param {StoreTrouble} trouble */
export function reportStoreTrouble(trouble) {
  if (hasStoreTrouble()) return;
  reloading = trouble.kind === "lost" && mayReload(offlineCopy.state === "ready");
  if (reloading) location.reload();
  else storeTrouble = trouble;
  needEngine();
}

function dismiss() {
  storeTrouble = undefined;
  draw();
}

function draw() {
  if (isUsable()) for (const resolve of waiting.splice(0)) resolve();
  const wanted = needed?.aborted === false && !isUsable();
  if (cover && (!wanted || cover.trouble !== currentTrouble())) {
    cover.node.remove();
    cover = undefined;
  }
  const page = document.getElementById("page");
  page?.toggleAttribute("inert", wanted);
  page?.classList.toggle("pocket-covered", wanted);
  if (!wanted) return;
  cover ??= createCover();
  // After the download the bar is indeterminate, because Python's start-up reports no progress.
  if (engine.progress < 1) cover.bar.value = engine.progress;
  else cover.bar.removeAttribute("value");
}

function createCover() {
  const trouble = currentTrouble();
  const bar = h("progress", { "aria-label": t("pocket.loading") });
  const home = button({
    label: t("common.home"),
    icon: "home",
    kind: "round",
    onPress: () => go(""),
  });
  const panel = h("div", { class: "notice panel" });
  if (trouble) {
    const onPress = () => location.reload();
    const again = button({ label: t("common.retry"), icon: "again", kind: "go big", onPress });
    const why = h("p", { role: "alert" }, t(`pocket.trouble.${trouble.kind}`));
    const detail = h("small", { lang: "en" }, trouble.detail.slice(-160));
    const unsaved = trouble === storeTrouble && hasUnsavedWork();
    const warning = unsaved && h("p", {}, t("pocket.trouble.unsaved"));
    const back = button({ label: t("common.back"), icon: "back", kind: "round", onPress: dismiss });
    const ways = h("div", { class: "row" }, unsaved ? back : home, again);
    const title = h("h1", {}, t("common.oops"));
    fill(panel, art("pieces/mouse-eeek"), title, why, warning, ways, detail);
  } else {
    fill(panel, art("pieces/logo"), h("p", { role: "status" }, t("pocket.loading")), bar, home);
  }
  const node = h("div", { class: "pocket-cover" }, panel);
  keepOnTop(node);
  return { node, bar, trouble };
}

engine.addEventListener("change", draw);
engine.onStoreTrouble = reportStoreTrouble;
