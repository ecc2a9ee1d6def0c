// What this edition is, where to find the rest, and its licences. Pages that need a server show this.

import { icon } from "../../src/quickpaws/web/core/art.js";
import { fill, h } from "../../src/quickpaws/web/core/dom.js";
import { t } from "../../src/quickpaws/web/core/i18n.js";
import { topBar } from "../../src/quickpaws/web/ui/page.js";
import { fileText } from "./files.js";
import { isKept, takeover, worksOffline } from "./offline.js";
import { ONE_FILE } from "./parts.js";

/** @param {HTMLElement} root */
export async function show(root) {
  const { source, version, id } = RELEASE;
  const project = source && h("a", { href: source, target: "_blank", rel: "noreferrer" }, source);
  const offline = h("li");
  const drawOffline = () =>
    fill(
      offline,
      worksOffline() ? fact("check", "pocket.offline") : fact("clock", "pocket.online"),
    );
  drawOffline();
  takeover().then(drawOffline);
  const kept = (await isKept()) ? fact("check", "pocket.kept") : fact("warning", "pocket.not-kept");
  const licences = h("pre", { lang: "en", tabindex: 0 }, fileText("licences.txt"));
  root.append(
    h(
      "div",
      { class: "page about" },
      topBar(t("pocket.title")),
      panel(t("pocket.server"), h("p", {}, t("pocket.server.how")), project),
      panel(
        t("pocket.device"),
        h(
          "ul",
          {},
          offline,
          h("li", {}, kept),
          !ONE_FILE && h("li", {}, fact("home", "pocket.install")),
        ),
      ),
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
