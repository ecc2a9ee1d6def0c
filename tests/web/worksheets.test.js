// A worksheet's questions, for decks of every shape.

import assert from "node:assert/strict";
import { test } from "node:test";
import { client } from "./page.js";

const { questionsOf } = await client("print/sheets/questions.js");
const places = await client("decks/parts/places.js");
const { DICE, FACES } = await client("generated/animals.js");
const { PLACES } = await client("generated/decks.js");

const layOut = (...shape) => ({ ...places.layOut(...shape), tileName: String });
const DECKS = {
  "the animals": { ...layOut(3), id: "animals" },
  "three dice": layOut(3),
  "two dice": layOut(2),
  "two dice and nine words": layOut(2, Array(9).fill(1)),
  "one die": layOut(1),
  "one die and three words": layOut(1, [1, 1, 1]),
  "one die and uneven groups": layOut(1, [9, 1, 2]),
};
const NUMBERS = [...Array.from({ length: 40 }, (_, at) => at + 1), 9999];

// Place 9a + 3b + c has face a of the first die, face b of the second and face c of the third.
const fits = (tile, dice) =>
  DICE.every((die, at) => {
    const face = FACES[die][Math.floor(PLACES.indexOf(tile) / 3 ** (2 - at)) % 3];
    return [null, face].includes(dice[die]);
  });

for (const [name, deck] of Object.entries(DECKS)) {
  for (let count = 1; count <= deck.dice.length; count++) {
    test(`a deck with ${name} gives varied sheets with one answer a row, rolling ${count}`, () => {
      const sheets = NUMBERS.map((number) => questionsOf(deck, count, number));
      assert.deepEqual(questionsOf(deck, count, 1), sheets[0]);
      assert.equal(new Set(sheets.map((rows) => JSON.stringify(rows))).size, NUMBERS.length);
      for (const rows of sheets) {
        rows.forEach(({ tile, dice, tiles }, at) => {
          assert.equal(deck.dice.filter((die) => dice[die]).length, count);
          assert.deepEqual(
            tiles.filter((one) => fits(one, dice)),
            [tile],
          );
          assert.ok(tiles.length >= 3 && new Set(tiles.map(deck.sameAs)).size === tiles.length);
          assert.notDeepEqual(dice, rows[at - 1]?.dice);
        });
      }
      // No column is a good guess, on any one sheet.
      for (const rows of sheets) {
        const columns = rows.map(({ tile, tiles }) => tiles.indexOf(tile));
        const most = Math.ceil(rows.length / rows[0].tiles.length);
        assert.ok(columns.every((one) => columns.filter((other) => other === one).length <= most));
      }
    });
  }
}

test("no wrong tile has the same word as a tile that fits", () => {
  const tileName = (tile) => `word ${Math.floor(PLACES.indexOf(tile) / 2)}`;
  for (const count of [1, 2, 3]) {
    for (const { tile, dice, tiles } of questionsOf({ ...layOut(3), tileName }, count, 1)) {
      const right = PLACES.filter((one) => fits(one, dice)).map(tileName);
      assert.deepEqual(
        tiles.filter((one) => right.includes(tileName(one))),
        [tile],
      );
    }
  }
});

test("a row of animals has only one that a pupil could fairly ring", () => {
  const rowsAt = (count) => NUMBERS.flatMap((n) => questionsOf(DECKS["the animals"], count, n));
  const rows = [1, 2, 3].flatMap(rowsAt);
  const shownFor = (...faces) =>
    rows
      .filter(({ dice }) => `${places.rolledFaces(dice)}` === `${faces}`)
      .flatMap(({ tiles }) => tiles);
  for (const [roll, arguable] of [
    [["0-2"], ["bat", "sea-turtle", "cuttlefish"]],
    [["4"], ["bat", "sea-turtle"]],
    [["land"], ["crocodile", "beaver", "flying-squirrel"]],
    [["herbivore"], ["krill", "bat", "ladybird"]],
    [["4", "land", "carnivore"], ["crocodile"]],
  ]) {
    const shown = shownFor(...roll);
    assert.ok(shown.length > 0 && !arguable.some((tile) => shown.includes(tile)), `${roll}`);
  }
  // Every face is still asked, in rows of full length.
  for (const face of Object.values(FACES).flat()) assert.ok(shownFor(face).length > 0, face);
  assert.ok(rows.every(({ tiles }) => tiles.length === 5));
});
