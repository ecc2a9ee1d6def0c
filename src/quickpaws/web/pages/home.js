// The home page. It has at most ten controls; whatever else there is goes behind Grown-ups.

import { art, icon } from "../core/art.js";
import { h } from "../core/dom.js";
import { edition } from "../core/edition.js";
import { t } from "../core/i18n.js";
import { failedToLoad } from "../core/router.js";
import { activitiesButton } from "../home/activities.js";
import { createCarryOn } from "../home/carry-on.js";
import { createStart } from "../home/start.js";
import { button } from "../ui/button.js";
import { muteButton } from "../ui/device.js";

const FRIENDS = [
  ...["parrot", "butterfly", "tiger", "ladybird", "cow", "eagle"].map((name) => `animals/${name}`),
  "pieces/mouse",
];

/**
 * Creates the Grown-ups button. It shows what is behind it in pictures too, for a visitor who
 * cannot read the page's language.
 * @param {HTMLElement} root
 */
function grownUpsButton(root) {
  const status = edition.statusHint();
  const behind = edition.shared
    ? [status ?? ["join", "join.title"], ["teacher", "home.teach"]]
    : [status ?? ["replay", "home.replay"]];
  behind.push(["language", "device.language"]);
  const onPress = () =>
    import("../home/grown-ups.js").then(
      ({ openGrownUps }) => openGrownUps(),
      (error) => root.append(failedToLoad(error)),
    );
  const node = button({ label: t("home.grown-ups"), kind: "small home-grown-ups", onPress });
  const parts = behind.map(([picture, key]) => h("span", {}, icon(picture), `${t(key)} `));
  node.append(h("small", { id: "home-behind", "aria-hidden": true }, parts));
  node.setAttribute("aria-describedby", "home-behind");
  return node;
}

/** @param {HTMLElement} root @param {import("../core/router.js").Visit} visit */
export function show(root, { signal }) {
  const { games, plays } = createStart(signal);
  const park = button({ label: t("park.title"), icon: "pieces/park", href: "park" });
  const friends = FRIENDS.map((name) => art(name));
  root.append(
    h("div", { class: "meadow home-meadow" }, friends),
    h(
      "div",
      { class: "page home" },
      h("div", { class: "home-top" }, art("pieces/logo"), h("h1", {}, "Quickpaws"), muteButton()),
      games,
      plays,
      h("div", { class: "home-more" }, activitiesButton(), park, createCarryOn(signal)),
      grownUpsButton(root),
      h("small", { class: "home-credit" }, t("home.credit")),
    ),
  );
  // Preload the table page's code while the player is choosing a game.
  import("./table.js").catch(() => {});
}
