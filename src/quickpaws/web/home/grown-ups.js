// The dialog behind the home page's Grown-ups button.

import { h } from "../core/dom.js";
import { edition } from "../core/edition.js";
import { t } from "../core/i18n.js";
import { refresh } from "../core/router.js";
import { GAMES } from "../games/index.js";
import { keepPicks, loadPicks } from "../games/picks.js";
import { forgetButton } from "../people/pick.js";
import { knownPeople } from "../people/store.js";
import { button } from "../ui/button.js";
import { languageChoice, speechToggle } from "../ui/device.js";
import { openDialog } from "../ui/dialog.js";
import { openAllGames } from "./carry-on.js";
import { openJoin } from "./join.js";
import { listedTables } from "./tables.js";

/** Creates the picker for a game's deck or number style. @param {string} game */
function appearancePicker(game) {
  const picker = GAMES[game].picker((chosen) => keepPicks({ appearance: { [game]: chosen } }));
  picker.show(loadPicks().appearance[game] ?? {});
  return picker.node;
}

export async function openGrownUps() {
  const kind = "tall small";
  const projector = button({
    label: t("projector.title"),
    icon: "tv",
    kind: "tall sun",
    href: "projector",
  });
  const visitors = edition.shared
    ? [
        button({ label: t("join.title"), icon: "join", kind: "tall sun", onPress: openJoin }),
        button({ label: t("home.teach"), icon: "teacher", kind: "tall sun", href: "teach" }),
        projector,
      ]
    : [
        projector,
        button({ label: t("pocket.more"), icon: "phones", kind: "small", href: "about" }),
      ];
  const more = [
    listedTables().length > 0 &&
      button({ label: t("home.all-games"), icon: "more", kind, onPress: openAllGames }),
    button({ label: t("home.replay"), icon: "replay", kind, href: "replay" }),
    button({ label: t("home.print"), icon: "printer", kind, href: "print" }),
  ];
  const { node, signal } = openDialog(t("home.grown-ups"), [
    h("div", { class: "abreast" }, visitors),
    // A new language redraws the page, which closes this dialog.
    await languageChoice(openGrownUps),
    h("div", { class: "abreast" }, more),
    h("div", { class: "home-pickers" }, Object.keys(GAMES).map(appearancePicker)),
    button({ label: t("deck.make"), icon: "plus", kind: "small", href: "decks" }),
    speechToggle(),
    knownPeople().length > 0 && forgetButton("small", refresh),
  ]);
  const status = edition.statusPanel(signal);
  if (status) node.querySelector(".dialog-body")?.prepend(status);
}
