// The pages that the pocket edition adds to the client, or replaces.

import { h } from "../../src/quickpaws/web/core/dom.js";
import { t } from "../../src/quickpaws/web/core/i18n.js";
import { go } from "../../src/quickpaws/web/core/router.js";
import { button } from "../../src/quickpaws/web/ui/button.js";
import { homeButton, notice } from "../../src/quickpaws/web/ui/page.js";
import { changeRelease } from "./offline.js";

/** @import {Page, Route} from "../../src/quickpaws/web/core/router.js" */

/**
 * The home page. It switches to a new release if there is one, because a reload here interrupts no
 * game.
 * @type {Page}
 */
const home = {
  async show(root, visit) {
    if (await changeRelease()) return;
    await (await import("../../src/quickpaws/web/pages/home.js")).show(root, visit);
  },
};

/** @type {Page} */
const elsewhere = {
  show(root, { params: { code } }) {
    const onPress = () => go(`t/${code}`, { replace: true });
    const back = button({ label: t("pocket.play-here"), icon: "play", kind: "go big", onPress });
    const ways = h("div", { class: "row" }, homeButton(), back);
    root.append(notice(t("pocket.elsewhere"), t("pocket.elsewhere.why"), "pieces/logo", ways));
  },
};

/** @type {Route[]} */
export const routes = [
  ["", async () => home],
  ["elsewhere/:code", async () => elsewhere],
  ["about", () => import("./about.js")],
  ["t/:code/tv", () => import("./about.js")],
];
