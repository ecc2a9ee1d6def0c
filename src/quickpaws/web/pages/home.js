// The home page.

import { art } from "../core/art.js";
import { h } from "../core/dom.js";
import { edition } from "../core/edition.js";
import { t } from "../core/i18n.js";
import { createCarryOn } from "../home/carry-on.js";
import { openJoin } from "../home/join.js";
import { createStart } from "../home/start.js";
import { button } from "../ui/button.js";
import { topBar } from "../ui/page.js";

const FRIENDS = [
  ...["parrot", "butterfly", "tiger", "ladybird", "cow", "eagle"].map((name) => `animals/${name}`),
  "pieces/mouse",
];

/** @param {HTMLElement} root @param {import("../core/router.js").Visit} visit */
export function show(root, { signal }) {
  const kind = "tall small";
  const more = [
    edition.shared &&
      button({ label: t("join.title"), icon: "join", kind: `${kind} sun`, onPress: openJoin }),
    button({ label: t("home.book"), icon: "book", kind, href: "book" }),
    button({ label: t("home.practice"), icon: "practice", kind, href: "practice" }),
    button({ label: t("home.replay"), icon: "replay", kind, href: "replay" }),
    edition.shared && button({ label: t("home.teach"), icon: "teacher", kind, href: "teach" }),
  ];
  const friends = FRIENDS.map((name) => art(name));
  root.append(
    h("div", { class: "home-meadow" }, friends),
    h(
      "div",
      { class: "page home" },
      topBar("Quickpaws", art("pieces/logo", "home-logo")),
      createCarryOn(signal),
      createStart(signal),
      h("nav", { class: "home-more abreast", "aria-label": t("home.more") }, more),
      h("small", { class: "home-credit" }, t("home.credit")),
    ),
  );
  // Preload the table page's code while the player is choosing a game.
  import("./table.js").catch(() => {});
}
