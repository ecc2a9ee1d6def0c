// One run of Find the mouse: its cards, one after another, and what each find is worth.

import { Pictures } from "../board/pictures.js";
import { messageOf } from "../core/api.js";
import { art } from "../core/art.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { wait } from "../core/pace.js";
import { say } from "../core/speech.js";
import { createFinder } from "../games/eeek/finder/finder.js";
import { keepMouse, miceWith } from "../people/album.js";
import { changePerson, findPerson } from "../people/store.js";
import { keepPerson } from "../people/switcher.js";
import { button } from "../ui/button.js";
import { chooseCards, createSupply, RUN } from "./cards.js";
import { camouflageAt, skillAfter } from "./skill.js";

/** @import {Find} from "./ending.js" */

// A card that takes longer than this many ms is reported, but is still shown if it arrives.
const PATIENCE = 12_000;
const TICK = 1000;

/**
 * Start to fetch a run's cards, and return the function that plays it.
 * @param {import("../people/store.js").Person} person
 * @param {{stage: HTMLElement, side: HTMLElement}} page @param {AbortSignal} pageSignal
 * @returns {(onEnd: (finds: Find[]) => void) => void}
 */
export function prepareRun(person, { stage, side }, pageSignal) {
  const stored = () => findPerson(person.id) ?? person;
  const supply = createSupply(chooseCards(stored()));
  const pictures = new Pictures();
  /** @type {Find[]} */
  const finds = [];

  /** @param {number} card @param {import("../games/eeek/finder/finder.js").Effort} effort */
  function onFind(card, effort) {
    const isNew = !miceWith(stored(), `${card}`);
    finds.push({ card, isNew, url: pictures.get(card)?.url ?? "" });
    keepPerson(person);
    keepMouse(person.id, `${card}`);
    changePerson(person.id, ({ hunt }) => {
      hunt.skill = skillAfter(hunt.skill, effort);
    });
  }

  return (onEnd) => {
    const running = new AbortController();
    const { signal } = running;
    pageSignal.addEventListener("abort", () => running.abort(), { signal });
    const finder = createFinder({ total: RUN, toPark: true, onFind, onNext, signal });
    const trouble = h("div", { class: "hunt-trouble panel", hidden: true });
    /** @type {unknown} The request that the page is waiting for, if any. */
    let awaited;

    function onNext() {
      if (finds.length < RUN) return deal();
      running.abort();
      return onEnd(finds);
    }

    /** @param {string} message */
    function report(message) {
      function onPress() {
        supply.abandon(finds.length);
        deal();
      }
      const retry = button({ label: t("common.retry"), icon: "again", kind: "go", onPress });
      finder.rest(finds.length, "");
      fill(trouble, art("pieces/mouse-eeek"), h("p", { role: "alert" }, message), retry);
      trouble.hidden = false;
      retry.focus();
      say(message);
    }

    function clearTrouble() {
      if (trouble.contains(document.activeElement)) finder.card.focus();
      trouble.hidden = true;
    }

    /**
     * The pocket edition makes the page inert while it starts Python, and shows its own progress. That
     * time does not count.
     * @param {() => boolean} isAwaited
     */
    async function reportIfSlow(isAwaited) {
      for (let waited = 0; isAwaited(); waited += stage.closest("[inert]") ? 0 : TICK) {
        if (waited >= PATIENCE) return report(t("hunt.slow"));
        await wait(TICK, signal);
      }
    }

    async function deal() {
      const request = supply.get(finds.length);
      const isAwaited = () => awaited === request && !signal.aborted;
      awaited = request;
      clearTrouble();
      finder.rest(finds.length, t("hunt.loading"));
      reportIfSlow(isAwaited);
      const cards = await request.catch((error) => {
        if (isAwaited()) report(`${t("hunt.failed")} ${messageOf(error)}`);
      });
      if (!isAwaited()) return;
      awaited = undefined;
      if (!cards) return;
      const card = cards[camouflageAt(stored().hunt.skill)];
      pictures.add([card]);
      clearTrouble();
      finder.deal(pictures, card.card, finds.length, card.places);
    }

    fill(stage, finder.card, trouble);
    fill(side, finder.side);
    finder.card.focus({ preventScroll: true });
    deal();
  };
}
