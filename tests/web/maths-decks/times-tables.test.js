import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertEquations,
  assertInOrder,
  assertOnlyFit,
  boxOf,
  counted,
  holds,
  LANGUAGES,
  loadDeck,
  mistakes,
  numbersIn,
  numeralOn,
  questionFor,
  read,
  signOf,
  speak,
} from "./reading.js";

const deck = await loadDeck("times-tables");
const WORDS = {
  en: { "×": "multiplication", "+": "addition", picture: "picture" },
  de: { "×": "Mal", "+": "Plus", picture: "Bild" },
  fr: { "×": "multiplication", "+": "addition", picture: "dessin" },
  es: { "×": "multiplicación", "+": "suma", picture: "dibujo" },
};

const kindOf = ({ shapes }) => shapes.map(signOf).find((sign) => /[×+]/.test(sign)) ?? "picture";

/** Work out a tile: its kind, its number of bags, what they hold together, and what each holds. */
function solve(tile) {
  const art = read(deck.tileArt(tile));
  const [kind, written, signs] = [
    kindOf(art),
    numbersIn(art.text),
    art.shapes.map(signOf).join(""),
  ];
  // A bag's body is the only curved outline that is nearly as tall as it is wide.
  const bodies = art.shapes.filter(
    (shape) => /C/.test(shape.d) && boxOf(shape).height > 0.7 * boxOf(shape).width,
  );
  if (kind === "picture") {
    const marbles = art.shapes.filter(({ tag }) => tag === "circle");
    const sizes = bodies.map((body) => marbles.filter((marble) => holds(body, marble)).length);
    assert.deepEqual(sizes, Array(bodies.length).fill(marbles.length / bodies.length));
    return { kind, written, bags: bodies.length, total: marbles.length, size: sizes[0] };
  }
  assert.equal(signs, kind === "×" ? "×=" : `${"+".repeat(bodies.length - 1)}=`);
  const [bags, total] = [kind === "×" ? written[0] * bodies.length : bodies.length, written.at(-1)];
  return { kind, written, bags, total, size: total / bags };
}

test("the bags of each tile hold one face's number, and no other number on it is a face", () => {
  for (const tile of deck.tiles) {
    const { kind, written, bags, total, size } = solve(tile);
    assertOnlyFit(deck, tile, 0, (face) => numeralOn(deck, face) === size);
    assertOnlyFit(deck, tile, 0, (face) => [size, bags, total].includes(numeralOn(deck, face)));
    assertOnlyFit(deck, tile, 1, (face) => kindOf(read(deck.faceArt(face))) === kind);
    assert.ok(!written.includes(size));
  }
});

for (const language of LANGUAGES) {
  test(`in ${language}, all that is said of a times table tile is true`, async () => {
    await speak(language);
    const words = WORDS[language];
    for (const tile of deck.tiles) {
      const { kind, bags, total, size } = solve(tile);
      const steps = counted(bags, size);
      const named = {
        "×": [bags, size, total],
        "+": [total, ...Array(bags).fill(size)],
        picture: [bags, size],
      };
      assert.deepEqual(numbersIn(deck.tileName(tile)), named[kind]);
      if (kind !== "picture") assertEquations(deck.tileName(tile));
      assert.deepEqual(numbersIn(deck.note(tile)), [...named["×"], ...named["×"], ...steps]);
      assert.deepEqual(numbersIn(questionFor(deck, tile, 0)), [size]);
      assertInOrder(questionFor(deck, tile, 1), words[kind]);
      assertInOrder(questionFor(deck, tile, 0, 1), words[kind], ` ${size} `);
      const working = kind === "picture" ? [] : [...steps, total];
      for (const [face, why] of mistakes(deck, tile, 0)) {
        assert.deepEqual(numbersIn(why), [...working, bags, size, numeralOn(deck, face)]);
      }
      for (const [face, why] of mistakes(deck, tile, 1)) {
        assertInOrder(why, words[kind], words[kindOf(read(deck.faceArt(face)))]);
      }
    }
  });
}
