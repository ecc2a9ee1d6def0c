import assert from "node:assert/strict";
import { test } from "node:test";
import { client } from "./page.js";

const { loadLanguage } = await client("core/i18n.js");
await loadLanguage();
const { placeDots } = await client("games/eeek/numbers/dots.js");
const { isWanted } = await client("games/eeek/numbers/line.js");
const { SAMPLE } = await client("games/eeek/numbers/picker.js");
const { numberOn } = await client("games/eeek/numbers/range.js");
const { prompt, story, voice } = await client("games/eeek/board/words.js");
const { lineMarks } = await client("games/eeek/controls/tray.js");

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

/** The frame after a look at `card`, which missed. */
function afterMiss(card, category, more) {
  const dice = { category };
  const before = frame({ phase: "look", look: 0, grid: [card], dice }).view;
  const events = [{ type: "missed", seat: 0, cell: 0, lost: 0 }];
  return frame(
    { phase: "roll", turn: 1, to_beat: 2, grid: [0], dice },
    { before, events, ...more },
  );
}

test("an equal number is explained, to the other players too", () => {
  assert.equal(story(afterMiss(97, "higher")), "The same number! The same is not higher.");
  assert.match(
    voice(afterMiss(17, "lower", { mine: [1] })),
    /^The same number! The same is not lower/,
  );
  assert.equal(story(afterMiss(96, "higher")), "That was lower, and we wanted higher.");
  assert.equal(story(afterMiss(97, "even")), "That was odd, and we wanted even.");
  // A device that missed the look cannot know whether the number was equal.
  assert.equal(story(afterMiss(97, "higher", { before: undefined })), "Too low.");
});

test("a child is told when no card can match", () => {
  const asked = (phase, to_beat, category) => prompt(frame({ phase, to_beat, dice: { category } }));
  assert.equal(
    asked("decide", 30, "higher"),
    "No card is higher than 10. Keep your cards in the chest!",
  );
  assert.match(asked("move", 31, "lower"), /^No card is lower than 1\. Turn one over/);
  for (const category of ["lower", "odd", "even"])
    assert.doesNotMatch(asked("decide", 30, category), /No card/);
});

test("the line rings a card only while it shows, and gives a pupil no answer before the verdict", () => {
  const look = frame({ phase: "look", look: 0 }, { race: {} });
  const marks = { highest: 10, category: "higher", toBeat: 7 };
  assert.deepEqual(lineMarks(look, null), { ...marks, landed: 9 });
  assert.deepEqual(lineMarks({ ...look, inClass: true }, null), { highest: 10 });

  const missed = afterMiss(96, "higher", { inClass: true });
  assert.deepEqual(lineMarks(missed, missed.before), { ...marks, landed: 6 });
  assert.deepEqual(lineMarks(missed, null), { highest: 10 });
});

test("the picker's sample is a number that the cards bear at every level", () => {
  for (const highest of [10, 20, 100]) assert.equal(numberOn(SAMPLE, highest), SAMPLE);
});
