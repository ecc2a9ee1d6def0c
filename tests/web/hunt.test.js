// Find the mouse: how hiding follows skill, which cards come, and where the hints point.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { client } from "./page.js";

const { addPerson, findPerson } = await client("people/store.js");
const { ELEPHANTS, keepMouse, miceOf, miceWith, partyBalloonsFor } =
  await client("people/album.js");
const { chooseCards, RUN } = await client("hunt/cards.js");
const { camouflageAt, skillAfter } = await client("hunt/skill.js");
const { litCircle, SHOWN } = await client("games/eeek/finder/hints.js");

beforeEach(() => localStorage.clear());

const EFFORTS = {
  clean: { hints: 0, misses: 0 },
  slip: { hints: 0, misses: 1 },
  hinted: { hints: 1, misses: 0 },
  guessed: { hints: 0, misses: 4 },
  shown: { hints: 3, misses: 0 },
};

for (const [skill, finds, camouflage] of [
  [0, "clean clean", "easy"],
  [0, "clean slip clean hinted clean", "medium"],
  [3, "clean clean clean", "hard"],
  [3, "guessed", "easy"],
  [4, "shown", "easy"],
  [8, "clean clean clean shown shown", "medium"],
  [0, "shown shown clean clean clean", "medium"],
]) {
  test(`from skill ${skill}, the finds "${finds}" lead to ${camouflage} hiding`, () => {
    const efforts = finds.split(" ").map((name) => EFFORTS[name]);
    assert.equal(camouflageAt(efforts.reduce(skillAfter, skill)), camouflage);
  });
}

test("someone who touches one object after another at random stays at the easiest hiding", () => {
  let [seed, skill, harder] = [1, 0, 0];
  function chance() {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  }
  for (let card = 0; card < 5000; card++) {
    let misses = 0;
    while (chance() > 1 / 12) misses++;
    skill = skillAfter(skill, { hints: 0, misses });
    harder += camouflageAt(skill) !== "easy";
  }
  assert.ok(harder < 25, `${harder} of 5000 cards were harder`);
});

test("for a month, every find adds a mouse, and no elephant returns before all have come", () => {
  const id = addPerson({});
  for (let run = 1; run <= 60; run++) {
    for (const card of chooseCards(findPerson(id))) keepMouse(id, card);
    const person = findPerson(id);
    const counts = ELEPHANTS.map((card) => miceWith(person, card));
    assert.equal(miceOf(person), RUN * run);
    assert.ok(Math.max(...counts) - Math.min(...counts) <= 1);
  }
  assert.deepEqual([4, 5, 14, 15, 300, 390, 9999].map(partyBalloonsFor), [0, 1, 1, 2, 10, 12, 12]);
});

test("each hint lights the mouse's whole head in a smaller circle, and only the last centres it", () => {
  for (const x of [0.08, 0.5, 0.92]) {
    for (const y of [0.08, 0.5, 0.92]) {
      for (const chance of [0, 0.5, 1]) {
        let before = 1;
        for (let hint = 1; hint <= SHOWN; hint++) {
          const circle = litCircle([x, y, 0.07], hint, chance);
          const away = Math.hypot(circle.x - x, circle.y - y);
          assert.ok(away + 0.07 <= circle.radius && circle.radius < before);
          assert.equal(away < 0.1, hint === SHOWN);
          before = circle.radius;
        }
      }
    }
  }
});
