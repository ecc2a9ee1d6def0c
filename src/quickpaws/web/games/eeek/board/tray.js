// The tray beside the board: the dice, the cards collected this turn, and the number line.

import { tumble } from "../../../board/tumble.js";
import { art, artUrl } from "../../../core/art.js";
import { h, keyedList, patch, setText } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { scaled } from "../../../core/motion.js";
import { prefs } from "../../../core/prefs.js";
import { MOST_DOTS } from "../numbers/dots.js";
import { createLine } from "../numbers/line.js";
import { numberOn } from "../numbers/range.js";
import { drawCard } from "./card.js";
import { needsUnderline } from "./number.js";
import { goal } from "./words.js";

/**
 * @import {Frame} from "./card.js"
 */

// For each face of a die, the indices of the cells in a 3 by 3 grid that have a pip.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
/** @type {Record<string, string>} */
const EXAMPLES = { odd: "1, 3, 5…", even: "2, 4, 6…" };

/** @param {import("../../../board/pictures.js").Pictures} pictures */
export function createTray(pictures) {
  const pips = Array.from({ length: 9 }, () => h("i"));
  const [arrow, category] = [art("pieces/question"), art("pieces/question")];
  const dice = [h("span", { class: "eeek-pips" }, pips), arrow, category].map((face) =>
    h("span", { class: "scene-die", role: "img" }, face),
  );
  const beat = h("b", { class: "eeek-to-beat", "aria-hidden": true });
  const hand = h("div", { class: "eeek-hand", role: "img" });
  const line = createLine();
  const row = h("div", { class: "eeek-dice" }, h("div", { class: "scene-dice" }, dice, beat), hand);
  const showHand = keyedList(
    hand,
    (/** @type {number} */ card) => card,
    (card) => ({ node: drawCard(pictures, card, highest) }),
  );
  let highest = 100;

  /** @param {Frame} frame */
  function show({ view, events, inClass }) {
    highest = view.highest;
    const toBeat = numberOn(view.to_beat ?? 0, highest);
    const rolled = view.dice;
    const inPlay = rolled !== null && view.phase !== "roll" && view.phase !== "over";
    pips.forEach((pip, index) => {
      patch(pip, { "data-on": PIPS[rolled?.steps ?? 5].includes(`${index}`) });
    });
    if (rolled) {
      patch(arrow, { src: artUrl(`symbols/face-${rolled.arrow}`) });
      patch(category, { src: artUrl(`symbols/${rolled.category}`) });
    }
    const labels = inPlay && [
      t("eeek.steps", { count: rolled.steps }),
      t(`eeek.arrow.${rolled.arrow}`),
      goal(view),
    ];
    dice.forEach((die, index) => {
      patch(die, {
        "aria-label": labels ? labels[index] : null,
        title: labels ? labels[index] : null,
        "aria-hidden": !labels,
      });
    });
    patch(row, { "data-idle": !inPlay });
    const compares = inPlay && (rolled.category === "higher" || rolled.category === "lower");
    setText(beat, !inPlay ? "" : compares ? `${toBeat}` : EXAMPLES[rolled.category]);
    patch(beat, {
      "data-compares": compares,
      "data-underlined": compares && needsUnderline(toBeat),
    });
    showHand(view.hand);
    hand.style.setProperty("--cards", `${view.hand.length}`);
    patch(hand, { "aria-label": t("eeek.hand", { count: view.hand.length }) });
    // In a class, pupils must say whether the card's number matches the dice. Highlighting the
    // number line while they answer would give the answer away.
    const lit = inPlay && !(inClass && view.phase === "look");
    line.node.hidden = highest > MOST_DOTS && !prefs.numberLine;
    line.show(lit ? { highest, category: rolled.category, toBeat } : { highest });
    if (events.some(({ type }) => type === "rolled")) tumble(dice, scaled(550));
  }

  return { node: h("div", { class: "eeek-tray" }, row, line.node), hand, show };
}
