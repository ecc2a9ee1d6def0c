// The question in a whole-class round of Hide and Eeek!: does the number on a card match the die?

import { onPress } from "../board/input.js";
import { art } from "../core/art.js";
import { fill, h, patch } from "../core/dom.js";
import { opening, t } from "../core/i18n.js";
import { numberOn } from "../games/eeek/numbers/range.js";

/** @import {View} from "../generated/eeek.js" */

/** @type {Record<string, string>} */
const OPPOSITES = { higher: "lower", lower: "higher", odd: "even", even: "odd" };

/** @param {View} view */
const numberOf = ({ grid, look, highest }) => numberOn(grid[look ?? 0] ?? 0, highest);

/** @param {View} view */
const toBeat = ({ to_beat, highest }) => numberOn(to_beat ?? 0, highest);

/** @param {View} view */
const compares = ({ dice }) => dice?.category === "higher" || dice?.category === "lower";

/** @param {View} view @param {string} [category] */
const goal = (view, category = view.dice?.category) =>
  t(`eeek.goal.${category}`, { number: toBeat(view) });

/** @type {import("./round.js").CreateRenderer} */
export async function numberQuestion({ appearance }, onTouch) {
  const [{ numbersReady, sayNumber, writeNumber }, { MOST_DOTS, pairedDots }] = await Promise.all([
    import("../games/eeek/numbers/numbers.js"),
    import("../games/eeek/numbers/dots.js"),
  ]);
  await numbersReady();
  const cue = h("div", { class: "class-round-goal", "aria-hidden": true });
  const card = h("div", { class: "class-round-card", "aria-hidden": true });
  const places = Object.entries({ yes: "check", no: "cross" }).map(([at, picture]) => {
    const name = t(`eeek.pass.${at}`);
    const place = h(
      "button",
      { type: "button", class: "class-round-choice" },
      art(`icons/${picture}`),
    );
    onPress(place, (when) => onTouch(at, when));
    return { at, name, place };
  });
  const node = h("div", { class: "class-round-number" }, card, ...places.map(({ place }) => place));

  /** @param {import("../generated/classroom.js").QuestionView} question */
  function verdict({ view, right }) {
    if (compares(view) && numberOf(view) === toBeat(view)) {
      return t("round.number.equal", { number: toBeat(view) });
    }
    const truth = right?.[0] === "yes" ? view.dice.category : OPPOSITES[view.dice.category];
    return t(`round.number.${right?.[0]}`, { number: numberOf(view), goal: goal(view, truth) });
  }

  return {
    cue,
    node,
    resize(width, height) {
      // Put the card above the two answer buttons or between them, whichever makes the card larger.
      const [upright, flat] = [
        Math.min(width / 2.1, height / 2.9),
        Math.min(width / 4, height / 1.8),
      ];
      node.style.fontSize = `${Math.max(upright, flat)}px`;
      patch(node, { "data-flat": flat > upright });
    },
    focus: () => places[0].place.focus(),
    show({ view, right }, rollsFor) {
      const { category } = view.dice;
      const [number, small] = [numberOf(view), view.highest <= MOST_DOTS];
      const compared = compares(view)
        ? [h("b", {}, `${toBeat(view)}`), small && pairedDots(toBeat(view))]
        : [];
      fill(cue, rollsFor ? art("icons/dice") : [art(`symbols/${category}`), ...compared]);
      // Dots would give away a number that has to be worked out, so they wait for its numeral.
      const dotted = small && (appearance.numbers === "numerals" || right !== null);
      const face = dotted
        ? [h("b", {}, `${number}`), pairedDots(number)]
        : writeNumber(number, appearance);
      fill(card, rollsFor ? art("pieces/card-back") : face);
      for (const { at, place } of places) patch(place, { "data-answer": right?.includes(at) });
    },
    places: () => places,
    riddle: ({ view }) =>
      opening(t("eeek.ask", { number: sayNumber(numberOf(view), appearance), goal: goal(view) })),
    verdict,
    lesson: (at, question) => (question.right?.includes(at) ? "" : verdict(question)),
    closeUp: () => [],
  };
}
