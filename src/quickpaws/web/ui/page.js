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

/** A dead end, with the way home. @param {string} title @param {string} text */
export const notice = (title, text, picture = "pieces/mouse-eeek") =>
  h(
    "div",
    { class: "notice panel" },
    art(picture),
    h("h1", {}, title),
    h("p", { role: "alert" }, text),
    button({ label: t("common.home"), icon: "home", kind: "sun big", href: "" }),
  );
