// Parts that many pages share: the top bar and full-page notices.

import { art } from "../core/art.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button } from "./button.js";
import { deviceButton, muteButton } from "./device.js";

export const homeButton = () =>
  button({ label: t("common.home"), icon: "home", kind: "round", href: "" });

/**
 * Sets the document title and creates a page's top bar: the Home button (or `lead`), the heading,
 * and the mute and settings buttons.
 * @param {string} title
 */
export function topBar(title, lead = homeButton()) {
  document.title = `${title} · Quickpaws`;
  return h("div", { class: "top-bar" }, lead, h("h1", {}, title), muteButton(), deviceButton());
}

/**
 * Creates a full-page message with a single button, which by default links to the home page.
 * @param {string} title @param {string} text
 */
export const notice = (
  title,
  text,
  picture = "pieces/mouse-eeek",
  action = button({ label: t("common.home"), icon: "home", kind: "sun big", href: "" }),
) =>
  h(
    "div",
    { class: "notice panel" },
    art(picture),
    h("h1", {}, title),
    h("p", { role: "alert" }, text),
    action,
  );

/**
 * Creates the notice that the client is out of date. It offers Reload instead of Home, because
 * navigating to another page does not reload the client's code.
 */
export function outdatedNotice() {
  const onPress = () => location.reload();
  const reload = button({ label: t("common.reload"), icon: "again", kind: "go big", onPress });
  return notice(t("common.oops"), t("error.old-protocol"), undefined, reload);
}
