import assert from "node:assert/strict";
import { test } from "node:test";
import { client } from "./page.js";

const { loadLanguage } = await client("core/i18n.js");
await loadLanguage();
const { placeDots } = await client("games/eeek/numbers/dots.js");
const { isWanted } = await client("games/eeek/numbers/line.js");
const { prompt, story, voice } = await client("games/eeek/board/words.js");

const upTo = (highest) => Array.from({ length: highest }, (_, index) => index + 1);
const plain = (text) => text.replace(/[\u2068\u2069]/g, "");

/** Ana's turn, with numbers to 10. Card 47 is the one to beat, and card 89 is in the first cell. */
const frame = (view, more) => ({
  ...{ players: [{ name: "Ana" }, { name: "Ben" }], mine: [0], passed: new Set(), live: true },
  view: {
    ...{ highest: 10, turn: 0, to_beat: 47, grid: [89], look: null, sitting_out: [0, 0] },
    ...{ dice: { category: "higher", steps: 2 }, hand: [], ...view },
  },
  events: [],
  ...more,
});

test("every dot has a place of its own, and only an odd number has a single one", () => {
  for (const rows of [5, 10]) {
    for (const number of upTo(20)) {
      const { pairs, width, height } = placeDots(number, rows);
      const singles = pairs.filter(({ single }) => single).length;
      assert.deepEqual([2 * pairs.length - singles, singles], [number, number % 2]);
      assert.equal(new Set(pairs.map(({ x, y }) => `${x} ${y}`)).size, pairs.length);
      assert.ok(pairs.every(({ x, y }) => x + 15 <= width && y >= 5 && y + 5 <= height));
    }
  }
});

test("the line lights what matches the die, and never an equal number", () => {
  const lit = (category) => upTo(10).filter((number) => isWanted(number, category, 7));
  assert.deepEqual(lit("higher"), [8, 9, 10]);
  assert.deepEqual(lit("lower"), [1, 2, 3, 4, 5, 6]);
  assert.deepEqual(lit("odd"), [1, 3, 5, 7, 9]);
  assert.deepEqual(lit("even"), [2, 4, 6, 8, 10]);
  assert.deepEqual(lit(undefined), []);
});

test("captions and speech give a card's number, and never its id", () => {
  const look = frame({ phase: "look", look: 0 }, { race: {} });
  assert.deepEqual([prompt(look), voice(look)], ["9! Is a mouse hiding?", "9!"]);
  assert.match(plain(prompt(frame({ phase: "flip" }))), /higher than 7\.$/);
  const events = [{ type: "matched", seat: 0, cell: 0, card: 89 }];
  assert.equal(story(frame({ phase: "decide" }, { events })), "9 is higher!");
});
