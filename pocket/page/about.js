// The About page: where to get the app for several devices, whether the browser keeps the games,
// and the licences. It is also shown in place of any page that needs a server.

import { icon } from "../../src/quickpaws/web/core/art.js";
import { h } from "../../src/quickpaws/web/core/dom.js";
import { t } from "../../src/quickpaws/web/core/i18n.js";
import { topBar } from "../../src/quickpaws/web/ui/page.js";
import { fileText } from "./files.js";
import { isPersistent } from "./offline.js";

/** @param {HTMLElement} root */
export async function show(root) {
  const { source, version, id } = RELEASE;
  const project = source && h("a", { href: source, target: "_blank", rel: "noreferrer" }, source);
  const kept = (await isPersistent())
    ? fact("check", "pocket.kept")
    : fact("warning", "pocket.not-kept");
  const licences = h("pre", { lang: "en", tabindex: 0 }, fileText("licences.txt"));
  root.append(
    h(
      "div",
      { class: "page pocket-about" },
      topBar(t("pocket.title")),
      panel(t("pocket.server"), h("p", {}, t("pocket.server.how")), project),
      panel(t("pocket.device"), h("p", { class: "pocket-fact" }, kept)),
      h("details", { class: "panel" }, h("summary", {}, t("pocket.licences")), licences),
      h("small", {}, `Quickpaws ${version} (${id})`),
    ),
  );
}

/** @param {string} picture @param {string} key */
const fact = (picture, key) => [icon(picture), h("span", {}, t(key))];

/** @param {string} title @param {(Node | string)[]} parts */
const panel = (title, ...parts) =>
  h("section", { class: "panel stack" }, h("h2", {}, title), parts);
