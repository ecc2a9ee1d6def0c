// Look at a card and touch the mouse. Find the mouse and the search after a game both use this.
// Every card ends with a touch on its mouse: hints grow stronger until a hand points at it.

import { art, icon } from "../../../core/art.js";
import { h, patch, setText } from "../../../core/dom.js";
import { opening, t } from "../../../core/i18n.js";
import { fly, hideFor, pop } from "../../../core/motion.js";
import { wait } from "../../../core/pace.js";
import { playOnce, sound } from "../../../core/sound.js";
import { say } from "../../../core/speech.js";
import { button } from "../../../ui/button.js";
import { dialogIsOpen } from "../../../ui/dialog.js";
import { description } from "../board/card.js";
import { ringRadius } from "../board/hop.js";
import { HINTS_AFTER, hintsDue, litCircle, SHOWN, WRONG_TOUCH } from "./hints.js";
import { createView } from "./view.js";

/**
 * @import {Pictures, Spot} from "../../../board/pictures.js"
 * @import {Note} from "../../../core/notes.js"
 * @import {Point} from "./view.js"
 * @typedef {{hints: number, misses: number}} Effort The hints given and wrong touches made on a card.
 */

// Touches are ignored for `SETTLE` ms after a card turns over, since they were meant for the last.
const [SETTLE, TICK, HOP, FLIGHT] = [400, 500, 1000, 700];
// A touch within this fraction of the card's width from an object's centre is on that object.
const NEAR = 0.11;
// After the last hint, a touch this near the mouse finds it, since children touch the hand itself.
const POINTED_AT = 0.3;
/** @type {Note[][]} The notes of wrong touches, from the card's top to its bottom. */
const CHIMES = [1047, 880, 784, 659, 587, 523].map((hertz) => [
  [0, 0.26, [hertz * 0.75, hertz, hertz, hertz], "triangle", 0.24],
]);
/** @type {Note[]} */
const SQUEAK = [0, 0.16].map((at) => [at, 0.1, [1700, 2400], "sine"]);

/**
 * @param {object} options
 * @param {number} options.total The number of cards.
 * @param {boolean} options.toPark Whether the row of found mice ends at a picture of the park.
 * @param {(card: number, effort: Effort) => void} options.onFind
 * @param {() => void} options.onNext
 * @param {AbortSignal} options.signal
 */
export function createFinder({ total, toPark, onFind, onNext, signal }) {
  const view = createView(touch, describe);
  const words = h("p", { class: "eeek-finder-words", role: "status" });
  const underCursor = h("p", { class: "unseen", role: "status" });
  const mice = Array.from({ length: total }, () => art("pieces/mouse"));
  const tally = h("p", { class: "eeek-finder-tally", role: "img" }, mice);
  if (toPark) tally.append(icon("pieces/park"));
  const hint = button({ label: t("eeek.search.hint"), icon: "eye" });
  hint.addEventListener("click", askForHint);
  const next = button({ label: t("eeek.search.next"), icon: "next", kind: "go", onPress: goOn });
  const buttons = h("div", { class: "eeek-finder-buttons" }, hint, next);
  const side = h("div", { class: "eeek-finder-side" }, words, tally, buttons, underCursor);

  /** @type {"waiting" | "searching" | "found"} */
  let state = "waiting";
  let search = newSearch(0, 0, [], []);

  /** @param {number} card @param {number} index @param {Spot} spot @param {(Point & {name: string})[]} decoys */
  function newSearch(card, index, spot, decoys) {
    return { card, index, spot, decoys, spent: 0, hints: 0, misses: 0, chance: Math.random() };
  }

  /** @param {typeof state} now */
  function enter(now) {
    const hadFocus = [view.node, hint, next].some((one) => one === document.activeElement);
    state = now;
    patch(view.node, { "data-state": state });
    hint.hidden = state !== "searching";
    next.hidden = state !== "found";
    if (hadFocus) (state === "found" ? next : view.node).focus({ preventScroll: true });
  }

  /** @param {number} score */
  function count(score) {
    for (const [index, mouse] of mice.entries()) patch(mouse, { "data-found": index < score });
    patch(tally, { "aria-label": t("seat.score", { score, target: total }) });
  }

  /** @param {string} text */
  function announce(text, more = "") {
    setText(words, text);
    say(`${text} ${more}`.trim());
  }

  /**
   * Return the mouse or the decoy at a point, if there is one. A touch may miss the mouse's head,
   * unless it is then nearer to a decoy.
   * @param {Point} point
   */
  function thingAt({ x, y }) {
    const { spot, decoys } = search;
    const mouse = { x: spot[0], y: spot[1], name: "mouse" };
    const away = (/** @type {Point} */ thing) => Math.hypot(thing.x - x, thing.y - y);
    if (away(mouse) <= spot[2]) return mouse;
    const near = decoys.filter((decoy) => away(decoy) < NEAR);
    if (away(mouse) <= ringRadius(spot)) near.push(mouse);
    return near.sort((one, other) => away(one) - away(other)).at(0);
  }

  /** Tell a screen reader what is under the cursor. @param {Point} point */
  function describe(point) {
    const name = thingAt(point)?.name;
    setText(underCursor, name && state === "searching" ? t(`thing.${name}`) : "");
  }

  /** @param {Point} point */
  function touch(point) {
    if (state === "found") return squeal();
    if (state !== "searching") return;
    const decoy = thingAt(point);
    const away = Math.hypot(point.x - search.spot[0], point.y - search.spot[1]);
    if (decoy?.name === "mouse" || (search.hints === SHOWN && away <= POINTED_AT)) return find();
    view.magnify(decoy ?? point);
    playOnce(CHIMES.at(Math.floor(point.y * CHIMES.length)) ?? CHIMES[0]);
    const thing = decoy && opening(t("eeek.search.thing", { thing: t(`thing.${decoy.name}`) }));
    announce(thing ?? t("eeek.search.not-there"));
    search.misses++;
    search.spent += WRONG_TOUCH;
  }

  function squeal() {
    view.release(search.spot);
    sound("eeek");
  }

  function find() {
    const { card, index, hints, misses } = search;
    squeal();
    enter("found");
    count(index + 1);
    announce(t("eeek.search.found"));
    onFind(card, { hints, misses });
    sendToTally(mice[index]);
  }

  /** Let the mouse fly from the card once it has hopped out. @param {HTMLElement} slot */
  async function sendToTally(slot) {
    // A modal dialog would cover the flying mouse.
    if (dialogIsOpen()) return void pop(slot);
    hideFor(slot, HOP + FLIGHT);
    await wait(HOP, signal);
    const from = view.mouseBox();
    if (from) fly(art("pieces/mouse"), from, slot.getBoundingClientRect(), FLIGHT);
  }

  function giveHint() {
    const now = ++search.hints;
    search.spent = HINTS_AFTER[now - 1];
    view.light(litCircle(search.spot, now, search.chance), now === SHOWN);
    playOnce(SQUEAK);
    announce(t(`eeek.search.hint.${now}`));
    if (now < SHOWN) return;
    if (document.activeElement === hint) view.node.focus({ preventScroll: true });
    hint.hidden = true;
  }

  /** Give the next hint. A double tap counts once. @param {MouseEvent} click */
  function askForHint({ detail }) {
    if (detail < 2 && state === "searching" && search.hints < SHOWN) giveHint();
  }

  function goOn() {
    if (state !== "found") return;
    enter("waiting");
    onNext();
  }

  /** Count the time for which the card can be seen, and give the hints that fall due. */
  async function keepTime() {
    for (;;) {
      await wait(TICK, signal);
      const covered = document.hidden || (dialogIsOpen() && !side.closest("dialog"));
      if (state !== "searching" || covered) continue;
      search.spent += TICK;
      if (hintsDue(search.spent) > search.hints) giveHint();
    }
  }

  enter("waiting");
  count(0);
  keepTime();
  return {
    card: view.node,
    side,
    /** Show a card's back, with a caption. @param {number} found @param {string} text */
    rest(found, text) {
      enter("waiting");
      view.show();
      count(found);
      setText(words, text);
    },
    /**
     * Turn over a card that has a mouse.
     * @param {Pictures} pictures @param {number} card @param {number} index Its place in the run.
     * @param {readonly (readonly number[])[]} places The centres of the last of the card's `things`.
     */
    async deal(pictures, card, index, places = []) {
      const picture = pictures.get(card);
      if (!picture?.spot) throw new Error(`card ${card} shows no mouse`);
      const names = picture.things.slice(-places.length);
      const things = places.map(([x, y], at) => ({ x, y, name: names[at] }));
      search = newSearch(
        card,
        index,
        picture.spot,
        things.filter(({ name }) => name !== "mouse"),
      );
      const described = description(card, pictures);
      enter("waiting");
      view.show({ url: picture.url, label: described });
      patch(view.node, { "data-card": card });
      count(index);
      sound("flip");
      announce(t("eeek.search.where"), described);
      await wait(SETTLE, signal);
      enter("searching");
    },
  };
}
