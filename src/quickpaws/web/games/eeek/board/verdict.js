// Animates cards as they move into the hand, onto a pile or back into the grid, or are lost.

import { art, icon } from "../../../core/art.js";
import { h } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { animateOverlay, fly, hideFor, pop, shake } from "../../../core/motion.js";
import { sound } from "../../../core/sound.js";
import { avatar, express } from "../../../ui/badge.js";
import { pairedDots } from "../numbers/dots.js";
import { numberOn } from "../numbers/range.js";
import { drawCard, FACE_DOWN } from "./card.js";
import { falseGrabRemark, missedCard, wasEqual } from "./words.js";

/**
 * @import {Frame} from "./card.js"
 */

// How many ms a card stays enlarged with its verdict, by outcome. Each time is a little shorter
// than the server's pause in games/eeek/race.py. The card's flight afterwards may overlap the next
// move.
const STAY = { matched: 600, missed: 1200, caught: 2100 };
// An equal number takes longer to take in. The next roll ends its verdict sooner.
const STAY_EQUAL = 2600;
const FLIGHT = 480;

const box = (/** @type {Element} */ node) => node.getBoundingClientRect();

/** Draw an equal number as "7 = 7", with the same dots on both sides. @param {number} number */
const equation = (number) => [
  icon("cross"),
  pairedDots(number),
  h("b", {}, `${number} = ${number}`),
  pairedDots(number),
];

/**
 * Animate a frame's events. The board must already show the state that results from them.
 * Return how many ms a verdict stays on show.
 * @param {Frame} frame
 * @param {object} parts
 * @param {import("../../../board/game.js").Kit} parts.kit
 * @param {ReturnType<typeof import("./grid.js").createGrid>} parts.grid
 * @param {ReturnType<typeof import("./zoom.js").createZoom>} parts.zoom
 * @param {HTMLElement} parts.hand
 * @param {() => Element | null} parts.newest Returns the element of the newest card in hand.
 * @param {() => void} parts.onJudged Called when a verdict leaves the screen.
 */
export function showEvents(frame, { kit, grid, zoom, hand, newest, onJudged }) {
  const { events, view, before, players } = frame;
  const copy = (card = FACE_DOWN) => drawCard(kit.pictures, card, view.highest);
  const pile = (/** @type {number} */ seat) => kit.shelf(seat).children[0];
  const handBox = () => {
    const { x, y, width, height } = box(hand);
    return new DOMRect(x + (width - height) / 2, y, height, height);
  };
  let wait = 0;

  /**
   * Show a card enlarged with its verdict, then animate it flying to the element that `to` returns.
   * @param {keyof typeof STAY} mode
   * @param {number} card
   * @param {Node[]} words
   * @param {() => Element | null} to
   * @param {number} landsAs
   */
  function judge(mode, card, words, to, landsAs = card) {
    zoom.show(mode, card, ...words);
    pop(words[0] instanceof Element ? words[0] : zoom.holder);
    wait = wasEqual(frame) ? STAY_EQUAL : STAY[mode];
    hideFor(to(), wait + FLIGHT);
    kit.later(() => {
      const place = to();
      if (place) fly(copy(landsAs), box(zoom.holder), box(place), FLIGHT);
      zoom.hide();
      onJudged();
    }, wait);
  }

  for (const event of events) {
    if (event.type === "moved" && before?.figurine != null) grid.walk(before.figurine, event.path);
    if (event.type === "matched") {
      sound("right");
      const to = view.hand.length ? newest : () => pile(event.seat);
      judge("matched", event.card, [icon("check")], to);
    }
    if (event.type === "missed") {
      sound(event.lost ? "bust" : "wrong");
      const card = missedCard(frame);
      const words =
        card && wasEqual(frame)
          ? equation(numberOn(card, view.highest))
          : [icon("cross"), h("b", {}, t(`eeek.not.${view.dice?.category}`))];
      const lands = view.grid[event.cell] ?? FACE_DOWN;
      if (card) judge("missed", card, words, () => grid.cards[event.cell].node, lands);
      for (let index = 0; index < event.lost; index++) {
        const transform = `translate(${index * 40 - 30}%, 100vh) rotate(${index % 2 ? 200 : -160}deg)`;
        const frames = [
          { transform: "none" },
          { transform: "translateY(-40%)", offset: 0.25, easing: "ease-in" },
          { transform },
        ];
        animateOverlay(copy(), handBox(), frames, 1300, index * 120);
      }
    }
    if (event.type === "banked") {
      if (!wait) sound("bank");
      for (const [index, card] of (before?.hand ?? []).entries()) {
        fly(copy(card), handBox(), box(pile(event.seat)), 600, index * 110);
      }
    }
    if (event.type === "caught") {
      sound("eeek");
      const words = [
        art("pieces/mouse-eeek", "icon"),
        h("b", {}, t("eeek.shout")),
        express(avatar(players[event.seat]), players[event.seat], "pleased"),
      ];
      judge("caught", event.card, words, () => pile(event.seat));
    }
    if (event.type === "false-grab") {
      sound("wrong");
      kit.explain(falseGrabRemark(event, frame));
      shake(kit.shelf(event.seat).parentElement ?? hand);
    }
    if (event.type === "refilled") pop(grid.cards[event.cell].node, wait + 300);
  }
  return wait;
}
