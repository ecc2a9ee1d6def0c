// A search after the game for the mice that nobody noticed. Nothing is sent to the server.

import { h, patch } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { wait } from "../../core/pace.js";
import { button } from "../../ui/button.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { createCard, description, drawCard } from "./board/card.js";
import { createHop } from "./board/hop.js";
import { cardLabel } from "./board/number.js";
import { createFinder } from "./finder/finder.js";
import { numberOn } from "./numbers/range.js";

/** @import {Pictures} from "../../board/pictures.js" */

const FANNED = 3;
const [TV_SEARCH, TV_ANSWER] = [7000, 3000];

/** @type {NonNullable<import("../../board/game.js").Game["resultsExtra"]>} */
export function resultsExtra({ unnoticed, view: { highest } }, { pictures, tv, award, signal }) {
  const cards = unnoticed.filter((card) => pictures.get(card)?.spot);
  if (!cards.length) return null;
  const title = t("eeek.search", { count: cards.length });
  if (tv) return slideShow(title, cards, pictures, highest, signal);
  /** @type {Set<number>} */
  const found = new Set();
  const node = button({
    label: title,
    icon: "magnifier",
    kind: "eeek-last-search",
    onPress: () => openSearch(title, cards, found, pictures, award),
  });
  const fan = cards.slice(0, FANNED).map((card) => drawCard(pictures, card, highest));
  node.prepend(h("span", { class: "eeek-search-fan", "aria-hidden": true }, fan));
  return node;
}

/**
 * Create a large card that can be shown with its mouse either hidden or revealed.
 * @param {Pictures} pictures
 * @param {number} highest
 */
function createHidingPlace(pictures, highest) {
  const [face, hop] = [createCard(pictures), createHop()];
  const node = h("div", { class: "eeek-search-card", role: "img" }, face.node, hop.node);

  /** @param {number} card @param {boolean} out */
  function show(card, out) {
    face.set(card, highest);
    hop.show(out ? pictures.get(card)?.spot : null);
    patch(node, {
      "aria-label":
        `${cardLabel(numberOn(card, highest), true)} ${description(card, pictures)}`.trim(),
    });
  }

  return { node, show };
}

/**
 * @param {string} title @param {number[]} cards @param {Set<number>} found
 * @param {Pictures} pictures @param {((stamp: string) => void) | null} award
 */
function openSearch(title, cards, found, pictures, award) {
  // Reopening the dialog resumes the search, or restarts it if every mouse has been found.
  if (found.size === cards.length) found.clear();
  const body = h("div", { class: "eeek-search" });
  const { node, signal } = openDialog(title, [body]);
  node.classList.add("eeek-search-dialog");

  /** @param {number} card */
  function onFind(card) {
    found.add(card);
    award?.(`${card}`);
  }

  function onNext() {
    if (found.size === cards.length) closeDialog();
    else finder.deal(pictures, cards[found.size], found.size);
  }

  const toPark = award !== null;
  const finder = createFinder({ total: cards.length, toPark, onFind, onNext, signal });
  body.append(finder.card, finder.side);
  onNext();
}

/**
 * Create a looping slide show for a TV, which has no touch input. Each mouse is revealed on a
 * timer.
 * @param {string} title
 * @param {number[]} cards
 * @param {Pictures} pictures
 * @param {number} highest
 * @param {AbortSignal} signal
 */
function slideShow(title, cards, pictures, highest, signal) {
  const place = createHidingPlace(pictures, highest);

  async function run() {
    for (let index = 0; ; index++) {
      const card = cards[index % cards.length];
      place.show(card, false);
      await wait(TV_SEARCH, signal);
      place.show(card, true);
      await wait(TV_ANSWER, signal);
    }
  }

  run();
  const words = h("p", {}, h("b", {}, title), " ", t("eeek.search.spot", { count: cards.length }));
  return h("div", { class: "eeek-search-show panel" }, place.node, words);
}
