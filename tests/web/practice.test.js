import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { client } from "./page.js";

const { ANIMALS } = await client("generated/animals.js");
const { Drill, ROLLS } = await client("practice/drill.js");
const { loadProgress, recordAnimal, medianTime } = await client("practice/progress.js");

beforeEach((t) => {
  localStorage.clear();
  let seed = 13;
  t.mock.method(Math, "random", () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  });
});

/** Play a run, and return the animals that were asked for. */
function run(misses) {
  const drill = new Drill(2, Object.keys(loadProgress().tricky));
  return Array.from({ length: ROLLS }, (_, roll) => {
    const question = drill.question(roll);
    recordAnimal(question.animal, !misses(roll));
    if (misses(roll)) drill.requeue(roll, question);
    return question.animal;
  });
}

test("a missed roll counts as the slowest, and a run that is mostly missed has no time", () => {
  const times = [900, 100, 800, 200, 700, 300, 600, 400, 500, 1000];
  const missing = (count) => times.map((ms, roll) => (roll < count ? null : ms));
  assert.deepEqual([0, 2, 4, 5, 10].map(missing).map(medianTime), [550, 650, 850, null, null]);
});

test("a missed animal returns after two others", () => {
  const asked = run((roll) => roll === 1);
  assert.equal(asked[4], asked[1]);
  assert.equal(new Set(asked).size, ROLLS - 1);
});

test("every missed animal returns, however many new mistakes are made", () => {
  for (let game = 0; game < 20; game++) {
    for (const animal of Object.keys(ANIMALS)) recordAnimal(animal, false);
    const asked = Array.from({ length: 6 }, () => run(() => true)).flat();
    assert.equal(new Set(asked).size, 27);
  }
});
