// What holds for each of the maths decks that is read from its art in this folder.

import assert from "node:assert/strict";
import { test } from "node:test";
import { client } from "../page.js";
import { facesOf, LANGUAGES, loadDeck, mistakes, questionFor, read, speak } from "./reading.js";

const { ANIMALS } = await client("generated/animals.js");
// For each deck, the dice whose faces take some maths to tell apart.
const WORKED_OUT = {
  counting: [0],
  "number-bonds": [0],
  "times-tables": [0],
  "place-value": [0, 1, 2],
  clocks: [0, 1],
};
const ROLLS = [[0], [1], [2], [0, 1], [0, 2], [1, 2], [0, 1, 2]];

for (const [id, dice] of Object.entries(WORKED_OUT)) {
  const deck = await loadDeck(id);

  test(`${id} has 27 different pictures, and no colour goes with a face`, () => {
    const arts = new Map(deck.tiles.map((tile) => [tile, read(deck.tileArt(tile))]));
    assert.equal(new Set([...arts.values()].map(({ svg, text }) => svg + text)).size, 27);
    for (const die of dice) {
      const [first, ...others] = facesOf(deck, die).map((face) => {
        const fitting = deck.tiles.filter((tile) => ANIMALS[tile][deck.dice[die]] === face);
        return new Set(fitting.flatMap((tile) => arts.get(tile).svg.match(/#\w+/g)));
      });
      assert.deepEqual(others, [first, first]);
    }
  });

  for (const language of LANGUAGES) {
    test(`in ${language}, ${id} has a question for each roll and a sentence for each mistake`, async (context) => {
      const complaints = context.mock.method(console, "error", () => {});
      await speak(language);
      assert.equal(new Set(deck.tiles.map(deck.tileName)).size, 27);
      const rolls = ROLLS.filter((roll) => roll.at(-1) < deck.dice.length);
      const questions = new Set(
        rolls.flatMap((roll) => deck.tiles.map((tile) => questionFor(deck, tile, ...roll))),
      );
      assert.equal(questions.size, 4 ** deck.dice.length - 1);
      for (const question of questions) assert.match(question, /^[¿\p{Lu}][^{}]+\?$/u);
      for (const tile of deck.tiles) {
        const whys = deck.dice.flatMap((_, die) => mistakes(deck, tile, die).map(([, why]) => why));
        for (const text of [deck.note(tile), ...whys]) {
          assert.match(text, /^[\p{Lu}\d][^{}\n]+\.$/u);
          // A German voice reads "5. Das" as "fünfte Das".
          if (language === "de") assert.doesNotMatch(text, /\d\. /);
        }
      }
      assert.equal(complaints.mock.callCount(), 0);
    });
  }
}
