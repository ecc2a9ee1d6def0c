// The question in a whole-class round of Specific: which tile matches the dice?

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { loadDeck } from "../decks/decks.js";
import { useDeck } from "../decks/in-play.js";
import { createDice } from "../games/specific/dice.js";
import { createGrid } from "../games/specific/grid.js";
import { back, front, QUESTION, tileName } from "../games/specific/tile.js";

/** @type {import("./round.js").CreateRenderer} */
export async function tileQuestion({ appearance }, onTouch, signal) {
  const deck = await loadDeck(appearance.deck);
  useDeck(deck, signal);
  const [dice, grid] = [createDice(), createGrid(onTouch)];
  return {
    cue: dice.node,
    node: grid.node,
    resize: grid.resize,
    focus: () => grid.tabStop().focus(),
    show({ view, right }, rollsFor) {
      if (rollsFor) dice.roll(view.dice, rollsFor);
      else dice.show(view.dice);
      // The "?" tile is for stealing, which this round does not have. Marking the tile as held
      // leaves a gap in its place.
      grid.show({ view: { ...view, held: [[QUESTION]] }, mine: [] });
      grid.lightUp((right ?? []).map(String));
    },
    places: ({ view }) =>
      view.layout.map((/** @type {string} */ at) => ({
        at,
        name: tileName(at),
        place: grid.placeOf(at),
      })),
    riddle: ({ view }) => deck.riddle(view.dice),
    verdict: ({ right }) =>
      right?.length === 1
        ? t("round.answer", { animal: deck.tileWord(`${right[0]}`) })
        : t("round.answers", { count: right?.length ?? 0 }),
    lesson: (tile, { view }) => deck.lesson(tile, view.dice),
    closeUp: (tile, { view }) => [
      h(
        "div",
        { class: "class-round-sides", "aria-hidden": true },
        front(tile),
        back(tile, view.dice),
      ),
      h("small", {}, t("round.turn-over")),
    ],
  };
}
