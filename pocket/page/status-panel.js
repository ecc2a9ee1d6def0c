// The panel at the top of Grown-ups: whether the game works offline, and how to install it.

import { icon } from "../../src/quickpaws/web/core/art.js";
import { fill, h } from "../../src/quickpaws/web/core/dom.js";
import { t } from "../../src/quickpaws/web/core/i18n.js";
import { isIOS, isIPad } from "../../src/quickpaws/web/core/platform.js";
import { button } from "../../src/quickpaws/web/ui/button.js";
import { installation } from "./install.js";
import { offlineCopy } from "./offline-copy.js";
import { ONE_FILE } from "./parts.js";

const ICONS = { ready: "check", saving: "clock", missing: "warning", impossible: "warning" };

const canInstall = () => !ONE_FILE && !installation.installed && offlineCopy.state !== "impossible";

/** @returns {[icon: string, key: string] | null} */
export const statusHint = () => (canInstall() ? ["download", "pocket.install"] : null);

function installAdvice() {
  if (!canInstall()) return null;
  if (!installation.offer) return h("small", {}, t(`pocket.install.${isIOS() ? "ios" : "menu"}`));
  const onPress = () => installation.prompt();
  return button({ label: t("pocket.install"), icon: "download", kind: "small go", onPress });
}

const gestureAdvice = () =>
  h("details", {}, h("summary", {}, t("pocket.gestures")), h("small", {}, t("table.gestures")));

/** @param {AbortSignal} signal */
export function statusPanel(signal) {
  const status = h("p", { class: "pocket-fact", role: "status" });
  const install = h("div", { class: "pocket-install" });
  function draw() {
    const { state } = offlineCopy;
    fill(status, icon(ICONS[state]), h("b", {}, t(`pocket.offline.${state}`)));
    fill(install, installAdvice());
  }
  for (const source of [offlineCopy, installation]) {
    source.addEventListener("change", draw, { signal });
  }
  draw();
  offlineCopy.refresh();
  return h("section", { class: "pocket-status" }, status, install, isIPad() && gestureAdvice());
}
