import { art } from "../core/art.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button } from "./button.js";
import { deviceButton, muteButton } from "./device.js";

export const homeButton = () =>
  button({ label: t("common.home"), icon: "home", kind: "round", href: "" });

/** The top of a page: the way home, its heading, the mute and the language. @param {string} title */
export function topBar(title, lead = homeButton()) {
  document.title = title === "Quickpaws" ? title : `${title} · Quickpaws`;
  return h("div", { class: "top-bar" }, lead, h("h1", {}, title), muteButton(), deviceButton());
}

/** A page that can go no further, with one way on. @param {string} title @param {string} text */
export const notice = (
  title,
  text,
  picture = "pieces/mouse-eeek",
  wayOn = button({ label: t("common.home"), icon: "home", kind: "sun big", href: "" }),
) =>
  h(
    "div",
    { class: "notice panel" },
    art(picture),
    h("h1", {}, title),
    h("p", { role: "alert" }, text),
    wayOn,
  );

/** Going home would not help: pages change without loading the client again. */
export function outdatedNotice() {
  const onPress = () => location.reload();
  const reload = button({ label: t("common.reload"), icon: "again", kind: "go big", onPress });
  return notice(t("common.oops"), t("error.old-protocol"), undefined, reload);
}
