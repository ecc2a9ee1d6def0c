// The tray beside the board: the dice, the cards collected this turn, and the number line.

import { tumble } from "../../../board/tumble.js";
import { art, artUrl } from "../../../core/art.js";
import { fill, h, keyedList, patch, setText } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { scaled } from "../../../core/motion.js";
import { prefs } from "../../../core/prefs.js";
import { createCard } from "./card.js";
import { needsUnderline } from "./number.js";
import { goal } from "./words.js";

/**
 * @import {View} from "../../../generated/eeek.js"
 * @import {Frame} from "./card.js"
 */

// For each face of a die, the indices of the cells in a 3 by 3 grid that have a pip.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
const ENDINGS = { odd: "13579", even: "24680" };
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
  const line = h("div", { class: "eeek-number-line", "aria-hidden": true });
  const row = h("div", { class: "eeek-dice" }, h("div", { class: "scene-dice" }, dice, beat), hand);
  const showHand = keyedList(
    hand,
    (/** @type {number} */ card) => card,
    (card) => createCard(pictures, card),
  );
  let lineKey = "";

  /**
   * @param {View} view
   * @param {boolean} marked Whether to highlight the numbers that match the dice.
   */
  function showLine({ dice, to_beat }, marked) {
    line.hidden = !prefs.numberLine;
    const kind = marked ? dice?.category : undefined;
    if (lineKey === `${kind} ${to_beat}`) return;
    lineKey = `${kind} ${to_beat}`;
    if (kind === "odd" || kind === "even") {
      const digit = (/** @type {string} */ end) =>
        h("b", { "data-wanted": ENDINGS[kind].includes(end) }, end);
      return fill(line, [..."1234567890"].map(digit));
    }
    const [below, above] = ["lower", "higher"].map((side) =>
      h("i", { "data-wanted": side === kind }),
    );
    below.style.flexGrow = `${to_beat ?? 50}`;
    above.style.flexGrow = `${100 - (to_beat ?? 50)}`;
    fill(line, "1", below, kind && h("b", { class: "eeek-pin" }, `${to_beat}`), above, "100");
  }

  /** @param {Frame} frame */
  function show({ view, events, inClass }) {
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
    setText(beat, !inPlay ? "" : compares ? `${view.to_beat}` : EXAMPLES[rolled.category]);
    patch(beat, {
      "data-compares": compares,
      "data-underlined": compares && needsUnderline(view.to_beat ?? 0),
    });
    showHand(view.hand);
    hand.style.setProperty("--cards", `${view.hand.length}`);
    patch(hand, { "aria-label": t("eeek.hand", { count: view.hand.length }) });
    // In a class, pupils must say whether the card's number matches the dice. Highlighting the
    // number line while they answer would give the answer away.
    showLine(view, inPlay && !(inClass && view.phase === "look"));
    if (events.some(({ type }) => type === "rolled")) tumble(dice, scaled(550));
  }

  return { node: h("div", { class: "eeek-tray" }, row, line), hand, show };
}
