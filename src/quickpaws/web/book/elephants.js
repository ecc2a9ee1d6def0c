// The album's section for Hide and Eeek!: the elephant cards on which a person has caught a mouse.

import { art } from "../core/art.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { sound } from "../core/sound.js";
import { say } from "../core/speech.js";
import { elephants } from "../games/eeek/album.js";
import { openDialog } from "../ui/dialog.js";

export const CARDS = Array.from({ length: 100 }, (_, index) => `${index + 1}`);

/** @param {string} card */
function enlarge(card) {
  const words = t("album.find-again");
  const large = h(
    "div",
    { class: "book-large-elephant" },
    elephants.picture(card),
    h("p", {}, words),
  );
  openDialog(elephants.name(card), [large]);
  sound("trumpet");
  say(`${elephants.name(card)}. ${words}`);
}

/** @param {string} card */
const createElephant = (card) =>
  h(
    "button",
    {
      type: "button",
      class: "book-elephant",
      "aria-label": elephants.name(card),
      onclick: () => enlarge(card),
    },
    elephants.picture(card),
    h("b", {}, card),
  );

export function createElephants() {
  const node = h("div", { class: "stack" });

  /** @param {string[]} cards */
  function show(cards) {
    const items = cards.map((card) => h("li", {}, createElephant(card)));
    const how = h("p", { class: "book-album-how panel" }, art("pieces/mouse"), t("album.how"));
    fill(
      node,
      cards.length > 0 && h("ul", { class: "book-shelf", "data-symbols": 0 }, items),
      cards.length < CARDS.length && how,
    );
  }

  return { node, show };
}
