// The page for solo practice at Specific: a menu for the number of dice, a run of ten rolls, and
// the results.

import { openEntry } from "../book/entry.js";
import { art, icon } from "../core/art.js";
import { fill, h } from "../core/dom.js";
import { seconds, t } from "../core/i18n.js";
import { pop } from "../core/motion.js";
import { sound } from "../core/sound.js";
import { say, stopSpeaking } from "../core/speech.js";
import { deck } from "../decks/in-play.js";
import { useChosenDeck } from "../games/chosen-deck.js";
import { specific } from "../games/specific/listing.js";
import { tileLabel } from "../games/specific/tile.js";
import { button } from "../ui/button.js";
import { holdBack } from "../ui/hold-back.js";
import { topBar } from "../ui/page.js";
import { chart } from "./chart.js";
import { bestOf, loadProgress, neededForTiming, recordRun, trickiest } from "./progress.js";
import { createRun, stars } from "./run.js";

/** @import {Outcome} from "./run.js" */

const MAX_TRICKY_SHOWN = 5;

/**
 * Build a row of buttons for missed animals. Each button opens the animal's entry in the animal
 * book.
 * @param {string[]} animals
 */
function trickyAnimals(animals) {
  const cards = animals.slice(0, MAX_TRICKY_SHOWN).map((animal, _, shown) => {
    const onclick = () => openEntry(animal, shown);
    const looks = { type: "button", class: "button", ...tileLabel(animal), onclick };
    return h("button", looks, deck.tileArt(animal));
  });
  const title = h("h2", {}, icon("book"), t("practice.tricky"));
  return cards.length > 0 && h("section", { class: "practice-tricky" }, title, h("div", {}, cards));
}

/** @param {HTMLElement} root @param {import("../core/router.js").Visit} visit */
export async function show(root, visit) {
  const picker = await useChosenDeck(visit.query.get("deck"), visit.signal);
  let showing = new AbortController();
  visit.signal.addEventListener("abort", () => {
    showing.abort();
    stopSpeaking();
  });

  /** @param {HTMLElement} node */
  function change(node, next = new AbortController()) {
    showing.abort();
    showing = next;
    stopSpeaking();
    root.classList.toggle("whole-screen", !node.matches(".page"));
    fill(root, node);
    scrollTo(0, 0);
  }

  const backButton = () =>
    button({
      label: t("common.back"),
      icon: "back",
      kind: "round",
      onPress() {
        showMenu();
        /** @type {HTMLElement} */ (root.querySelector(".practice-level")).focus();
      },
    });

  function showMenu() {
    const progress = loadProgress();
    const levels = specific.levels().map(({ picture }, index) => {
      const dice = index + 1;
      const best = bestOf(progress.runs, dice);
      const record =
        best &&
        h("small", {}, icon("crown"), t("practice.best-time", { time: seconds(best.ms, 1) }));
      const start = h(
        "button",
        { type: "button", class: "button practice-level", onclick: () => play(dice) },
        picture,
        h("span", {}, h("b", {}, t("practice.dice", { count: dice })), " ", record),
        icon("play"),
      );
      return h("li", { class: "panel", "data-new": !best }, start, chart(progress.runs, dice));
    });
    change(
      h(
        "div",
        { class: "page practice" },
        topBar(t("practice.title")),
        h("p", { class: "practice-invite" }, t("practice.invite")),
        h("ul", { class: "practice-levels" }, levels),
        picker,
        trickyAnimals(trickiest(progress)),
      ),
    );
    say(t("practice.invite"));
  }

  /** @param {number} dice */
  async function play(dice) {
    const running = new AbortController();
    const run = createRun(dice, backButton(), running.signal);
    change(run.node, running);
    showOutcome(dice, await run.play());
  }

  /** @param {number} dice @param {Outcome} outcome */
  function showOutcome(dice, { ms, clean, missed }) {
    const before = bestOf(loadProgress().runs, dice);
    const right = clean.filter(Boolean).length;
    if (ms !== null) recordRun({ dice, ms, right });
    const record = ms !== null && before !== undefined && ms < before.ms;
    const praise = ms === null ? "tried" : right === clean.length ? "perfect" : "done";
    const headline = t(`practice.${record ? "record" : praise}`);
    const score = t("practice.score", { right, rolls: clean.length });
    const trophy = art(record ? "pieces/trophy" : "icons/practice");
    const title = h("h2", { tabindex: -1 }, headline);
    const timing =
      ms === null
        ? t("practice.untimed", { needed: neededForTiming(clean.length) })
        : t("practice.typical", { time: seconds(ms, 1) });
    const time = h("p", {}, icon("clock"), timing);
    const again = button({
      label: t("practice.again"),
      icon: "again",
      kind: "go big",
      onPress: () => play(dice),
    });
    const summary = h(
      "div",
      { class: "practice-outcome-summary" },
      h("div", { class: "practice-outcome-head" }, trophy, h("div", {}, title, time)),
      stars(clean, score),
    );
    const page = h(
      "div",
      { class: "page practice" },
      topBar(t("practice.dice", { count: dice }), backButton()),
      h("div", { class: "practice-outcome panel" }, summary, chart(loadProgress().runs, dice)),
      trickyAnimals(missed),
      h("div", { class: "row" }, again),
    );
    change(page);
    holdBack(page);
    pop(trophy);
    sound(record ? "win" : "bank");
    say(`${headline} ${score}`);
    // Focus the heading rather than the Again button, so that a late key press meant for the last
    // roll does not start another run.
    title.focus({ preventScroll: true });
  }

  if (!visit.signal.aborted) showMenu();
}
