import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertEquations,
  assertOnlyFit,
  counted,
  LANGUAGES,
  loadDeck,
  mistakes,
  numbersIn,
  numeralOn,
  plain,
  questionFor,
  read,
  signOf,
  speak,
} from "./reading.js";

const deck = await loadDeck("number-bonds");

test("each tile's sum makes one face's total, and its domino shows the same two parts", () => {
  for (const tile of deck.tiles) {
    const { shapes, text } = read(deck.tileArt(tile));
    const [first, second] = numbersIn(text);
    assert.equal(shapes.map(signOf).join(""), "+");
    assertOnlyFit(deck, tile, 0, (face) => numeralOn(deck, face) === first + second);
    const dots = shapes.filter(({ tag }) => tag === "circle");
    const left = dots.filter(({ points }) => points[0][0] < 100);
    assert.deepEqual([left.length, dots.length - left.length], [first, second]);
  }
});

for (const language of LANGUAGES) {
  test(`in ${language}, all that is said of a number bond is true`, async () => {
    await speak(language);
    for (const tile of deck.tiles) {
      const parts = numbersIn(read(deck.tileArt(tile)).text);
      const [larger, smaller] = [Math.max(...parts), Math.min(...parts)];
      const total = larger + smaller;
      assert.equal(plain(deck.tileName(tile)), parts.join(" + "));
      assert.deepEqual(numbersIn(questionFor(deck, tile, 0)), [total]);
      assert.deepEqual(numbersIn(deck.note(tile)).slice(0, 2), parts);
      assertEquations(deck.note(tile));
      const countingOn = smaller ? [larger, ...counted(smaller, 1, larger)] : [];
      for (const [face, why] of mistakes(deck, tile, 0)) {
        assert.deepEqual(numbersIn(why), [...countingOn, ...parts, total, numeralOn(deck, face)]);
      }
    }
  });
}
