// The overlay on a page that needs the worker, while the worker is loading or after it has failed.

import { art } from "../../src/quickpaws/web/core/art.js";
import { fill, h } from "../../src/quickpaws/web/core/dom.js";
import { t } from "../../src/quickpaws/web/core/i18n.js";
import { go, pageSignal } from "../../src/quickpaws/web/core/router.js";
import { button } from "../../src/quickpaws/web/ui/button.js";
import { keepOnTop } from "../../src/quickpaws/web/ui/dialog.js";
import { engine } from "./engine.js";

/** @type {AbortSignal | undefined} The abort signal of the page that last called `needEngine`. */
let needed;
/** @type {{node: HTMLElement, bar: HTMLProgressElement, trouble: unknown} | undefined} */
let cover;

/** Resolves when the worker is ready, which may be never. Shows progress or an error meanwhile. */
export async function needEngine() {
  if (needed !== pageSignal()) {
    needed = pageSignal();
    needed.addEventListener("abort", draw);
  }
  draw();
  while (!engine.ready) {
    await new Promise((done) => engine.addEventListener("change", done, { once: true }));
  }
}

function draw() {
  const wanted = needed?.aborted === false && !engine.ready;
  if (cover && (!wanted || cover.trouble !== engine.trouble)) {
    cover.node.remove();
    cover = undefined;
  }
  document.getElementById("page")?.toggleAttribute("inert", wanted);
  if (!wanted) return;
  cover ??= createCover();
  // After the download the bar is indeterminate, because Python's start-up reports no progress.
  if (engine.progress < 1) cover.bar.value = engine.progress;
  else cover.bar.removeAttribute("value");
}

function createCover() {
  const { trouble } = engine;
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
    const ways = h("div", { class: "row" }, home, again);
    fill(panel, art("pieces/mouse-eeek"), h("h1", {}, t("common.oops")), why, ways, detail);
  } else {
    fill(panel, art("pieces/logo"), h("p", { role: "status" }, t("pocket.loading")), bar, home);
  }
  const node = h("div", { class: "pocket-cover" }, panel);
  keepOnTop(node);
  return { node, bar, trouble };
}

engine.addEventListener("change", draw);
