import assert from "node:assert/strict";
import { test } from "node:test";
import { client } from "../page.js";
import {
  assertInOrder,
  assertOnlyFit,
  counted,
  facesOf,
  LANGUAGES,
  loadDeck,
  mistakes,
  numbersIn,
  numeralOn,
  questionFor,
  read,
  speak,
} from "./reading.js";

const { inWords } = await client("games/eeek/numbers/in-words.js");
const deck = await loadDeck("counting");
const WORDS = {
  en: { dots: "dots", frame: "counters", fingers: "fingers" },
  de: { dots: "Punkte", frame: "Steine", fingers: "Finger" },
  fr: { dots: "points", frame: "jetons", fingers: "doigts" },
  es: { dots: "puntos", frame: "botones", fingers: "dedos" },
};

/** Return a picture's kind, the things on its two sides, and its empty boxes or folded fingers. */
function look(art) {
  const { shapes } = read(art);
  const circles = shapes.filter(({ tag }) => tag === "circle");
  const boxes = shapes.filter(({ tag, rx }) => tag === "rect" && !rx);
  const fingers = shapes.filter(({ rx, width, height }) => rx && height > 1.5 * width);
  const raised = fingers.filter(({ width, height }) => height > 3 * width);
  const kind = fingers.length ? "fingers" : boxes.length ? "frame" : "dots";
  const things = [...circles, ...raised];
  const side = ({ points }) => points.at(-1)[kind === "frame" ? 1 : 0] < 100;
  const first = things.filter(side).length;
  const places = { dots: things.length, frame: boxes.length, fingers: 10 }[kind];
  const total = things.length;
  return { kind, total, parts: [first, total - first], spare: places - total };
}

test("each tile shows as many things as one numeral says, in the way of one face", () => {
  for (const tile of deck.tiles) {
    const { kind, total, spare } = look(deck.tileArt(tile));
    // The empty boxes and the folded fingers must not fit another face.
    assertOnlyFit(deck, tile, 0, (face) => [total, spare].includes(numeralOn(deck, face)));
    assertOnlyFit(deck, tile, 0, (face) => numeralOn(deck, face) === total);
    assertOnlyFit(deck, tile, 1, (face) => look(deck.faceArt(face)).kind === kind);
  }
});

test("no face shows an amount that could be matched with a tile's", () => {
  const numbers = facesOf(deck, 0).map((face) => numeralOn(deck, face));
  for (const face of [...facesOf(deck, 0), ...facesOf(deck, 1)]) {
    assert.ok(!numbers.includes(look(deck.faceArt(face)).total));
  }
});

for (const language of LANGUAGES) {
  test(`in ${language}, all that is said of a counting tile is true of its picture`, async () => {
    await speak(language);
    const words = WORDS[language];
    for (const face of facesOf(deck, 0)) {
      assert.equal(deck.faceName(face), inWords(numeralOn(deck, face), language));
    }
    for (const tile of deck.tiles) {
      const { kind, total, parts, spare } = look(deck.tileArt(tile));
      assert.deepEqual(numbersIn(deck.tileName(tile)), parts[1] ? [total, ...parts] : [total]);
      assert.deepEqual(
        numbersIn(deck.note(tile)),
        kind === "dots" ? [...parts, total] : [total, spare, 10],
      );
      assert.deepEqual(numbersIn(questionFor(deck, tile, 0)), [total]);
      assertInOrder(questionFor(deck, tile, 1), words[kind]);
      assertInOrder(questionFor(deck, tile, 0, 1), `${total} ${words[kind]}`);
      for (const [face, why] of mistakes(deck, tile, 0)) {
        assertInOrder(why, words[kind]);
        assert.deepEqual(numbersIn(why), [...counted(total), total, numeralOn(deck, face)]);
      }
      for (const [face, why] of mistakes(deck, tile, 1)) {
        assertInOrder(why, words[kind], words[look(deck.faceArt(face)).kind]);
      }
    }
  });
}
