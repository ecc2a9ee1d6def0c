// A search after the game for the mice that nobody noticed. Nothing is scored or sent to the
// server.

import { art } from "../../core/art.js";
import { h, patch, setText } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { shake } from "../../core/motion.js";
import { wait } from "../../core/pace.js";
import { sound } from "../../core/sound.js";
import { say } from "../../core/speech.js";
import { button } from "../../ui/button.js";
import { closeDialog, openDialog } from "../../ui/dialog.js";
import { createCard, description, drawCard } from "./board/card.js";
import { createHop, ringRadius } from "./board/hop.js";
import { cardLabel } from "./board/number.js";
import { numberOn } from "./numbers/range.js";

/** @import {Pictures} from "../../board/pictures.js" */

const FANNED = 3;
const [TV_SEARCH, TV_ANSWER] = [7000, 3000];

/** @type {NonNullable<import("../../board/game.js").Game["resultsExtra"]>} */
export function resultsExtra({ unnoticed, view: { highest } }, { pictures, tv, signal }) {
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
    onPress: () => openSearch(title, cards, found, pictures, highest),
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

/** @param {string} title @param {number[]} cards @param {Set<number>} found @param {Pictures} pictures @param {number} highest */
function openSearch(title, cards, found, pictures, highest) {
  // Reopening the dialog resumes the search, or restarts it if every mouse has been found.
  if (found.size === cards.length) found.clear();
  let card = cards[found.size];
  const place = createHidingPlace(pictures, highest);
  const words = h("p", { role: "status" });
  const tally = h("p", { class: "eeek-search-tally", "aria-hidden": true });
  const mice = cards.map(() => art("pieces/mouse"));
  tally.append(...mice);
  const reveal = button({ label: t("eeek.search.show"), icon: "eye", onPress: () => find("here") });
  const next = button({ label: t("eeek.search.next"), icon: "next", kind: "go", onPress: goOn });
  const done = button({
    label: t("common.close"),
    icon: "check",
    kind: "go",
    onPress: closeDialog,
  });

  /** @param {string} phrase */
  function announce(phrase) {
    setText(words, t(`eeek.search.${phrase}`));
    say(`${words.textContent} ${phrase === "where" ? description(card, pictures) : ""}`.trim());
  }

  /** @param {string} phrase */
  function draw(phrase) {
    const [out, all] = [found.has(card), found.size === cards.length];
    const hadFocus = [reveal, next].includes(/** @type {HTMLElement} */ (document.activeElement));
    place.show(card, out);
    for (const [index, mouse] of mice.entries()) patch(mouse, { "data-found": index < found.size });
    const offered = all ? done : out ? next : reveal;
    for (const one of [reveal, next, done]) one.hidden = one !== offered;
    if (hadFocus) offered.focus();
    announce(phrase);
  }

  /** @param {string} phrase */
  function find(phrase) {
    found.add(card);
    sound("eeek");
    draw(phrase);
  }

  function goOn() {
    card = cards[found.size];
    draw("where");
  }

  place.node.toggleAttribute("data-tappable", true);
  place.node.addEventListener("click", ({ clientX, clientY }) => {
    const spot = pictures.get(card)?.spot;
    if (!spot || found.has(card)) return;
    const { left, top, width, height } = place.node.getBoundingClientRect();
    const off = Math.hypot((clientX - left) / width - spot[0], (clientY - top) / height - spot[1]);
    if (off <= ringRadius(spot)) return find("found");
    shake(words);
    announce("not-there");
  });
  const side = h("div", { class: "eeek-search-side" }, words, tally, reveal, next, done);
  openDialog(title, [h("div", { class: "eeek-search" }, place.node, side)]);
  draw("where");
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
