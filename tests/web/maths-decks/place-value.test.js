import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertEquations,
  assertInOrder,
  assertOnlyFit,
  boxOf,
  LANGUAGES,
  loadDeck,
  mistakes,
  numbersIn,
  numeralOn,
  plain,
  questionFor,
  read,
  speak,
} from "./reading.js";

const deck = await loadDeck("place-value");
const WORTHS = [100, 10, 1];
// Each language's word for 1, its names of the places, and its names of their blocks.
const WORDS = {
  en: ["1", ["hundred", "ten", "one"], ["square", "rod", "cube"]],
  de: ["ein", ["Hunderter", "Zehner", "Einer"], ["Platte", "Stange", "Würfel"]],
  fr: ["une", ["centaine", "dizaine", "unité"], ["plaque", "barre", "cube"]],
  es: ["una", ["centena", "decena", "unidad"], ["placa", "barra", "cubito"]],
};

/** Count a tile's blocks of each place. A block is worth the squares that its grooves make. */
function blocksOn(tile) {
  const { shapes } = read(deck.tileArt(tile));
  const blocks = shapes.flatMap((shape, at) => {
    if (!shape.fill || shape.d.includes("l")) return [];
    const next = shapes[at + 1];
    const grooves = next && !next.fill ? next.strokes : [];
    const level = grooves.filter(([from, to]) => from[1] === to[1]).length;
    return { ...boxOf(shape), worth: (level + 1) * (grooves.length - level + 1) };
  });
  for (const { left, top, width, height, worth } of blocks) {
    assert.ok(Math.min(left, top) > 0 && Math.max(left + width, top + height) < 200);
    assert.ok(worth > 1 || width >= 20, "a one must be 6 px wide on a phone's tile of 60 px");
    const near = blocks.filter((other) => Math.hypot(other.left - left, other.top - top) < 20);
    assert.equal(near.length, 1, "a block must not hide another");
  }
  const worths = blocks.map(({ worth }) => worth);
  const digits = WORTHS.map((worth) => worths.filter((one) => one === worth).length);
  return { digits, number: worths.reduce((a, b) => a + b) };
}

test("each tile's blocks add up to the numerals on its three faces", () => {
  for (const tile of deck.tiles) {
    const { digits, number } = blocksOn(tile);
    assert.equal(digits.join(""), `${number}`);
    for (const [die, worth] of WORTHS.entries()) {
      assertOnlyFit(deck, tile, die, (face) => numeralOn(deck, face) === digits[die] * worth);
    }
  }
});

for (const language of LANGUAGES) {
  test(`in ${language}, all that is said of a place value tile is true`, async () => {
    await speak(language);
    const [one, places, blocks] = WORDS[language];
    const amount = (digit, die) => `${digit === 1 ? one : digit} ${places[die]}`;
    for (const tile of deck.tiles) {
      const { digits, number } = blocksOn(tile);
      const amounts = digits.map(amount);
      assert.deepEqual(numbersIn(deck.tileName(tile)), [number]);
      assert.deepEqual(numbersIn(questionFor(deck, tile, 0, 1, 2)), [number]);
      assertInOrder(questionFor(deck, tile, 0, 2), amounts[0], amounts[2]);
      assertInOrder(plain(deck.note(tile)), ...amounts, `= ${number}`);
      assertEquations(deck.note(tile));
      for (const [die, worth] of WORTHS.entries()) {
        assertInOrder(questionFor(deck, tile, die), amounts[die]);
        for (const [face, why] of mistakes(deck, tile, die)) {
          const wanted = amount(numeralOn(deck, face) / worth, die);
          assertInOrder(why, blocks[die], places[die], number, amounts[die], wanted);
        }
      }
    }
  });
}
