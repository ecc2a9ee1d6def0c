// The taps that Hide and Eeek!'s board saves: the walk to a card, and a large family's rolls.

import assert from "node:assert/strict";
import { test } from "node:test";
import { client } from "./page.js";

const { createWalker, walksToCards } = await client("games/eeek/board/walking.js");
const { createRolling } = await client("games/eeek/controls/rolling.js");

const walks = (...cells) => cells.map((to) => ({ do: "move", seat: 0, to }));
const flips = (...cells) => cells.map((cell) => ({ do: "flip", seat: 0, cell }));

/** A kit that notes what is sent. `wait` runs what was put off. */
function createKit() {
  const [sent, due] = [[], []];
  const playerActions = { move: (move) => sent.push(move), roll: () => sent.push("roll") };
  const wait = () => due.splice(0).map((run) => run());
  return { sent, wait, playerActions, later: (run) => due.push(run) };
}

test("every card beside a reachable place is offered, by the walk that ends nearest the middle", () => {
  const found = (...cells) =>
    [...walksToCards(walks(...cells))].map(([cell, { to }]) => `${cell}:${to}`).join(" ");
  assert.equal(found(5), "4:5 11:5");
  assert.equal(found(1, 8), "0:1 2:8 7:8 9:8 14:8");
  assert.equal(walksToCards(flips(3)).size, 0);
});

/** Tap `cell` after a roll that reaches only cell 8, and show the walk. */
function walked(cell) {
  const kit = createKit();
  const walker = createWalker(kit, () => {});
  walker.follow({ view: { phase: "move" }, moves: walks(8), events: [] }, true);
  walker.tap(cell);
  const there = { view: { phase: "flip" }, moves: flips(2, 7, 9, 14), events: [] };
  walker.follow({ ...there, events: [{ type: "moved", path: [8] }] }, true);
  return { ...kit, walker, there };
}

test("a tap on a card flips it once the walk has ended, and a tap on a place only walks", () => {
  const [card, place] = [walked(9), walked(8)];
  assert.deepEqual(card.sent, walks(8));
  card.wait();
  place.wait();
  assert.deepEqual([card.sent, place.sent], [[...walks(8), ...flips(9)], walks(8)]);
});

test("a grab or a pause during the walk leaves the flip to the player", () => {
  for (const moved of [true, false]) {
    const { walker, there, wait, sent } = walked(9);
    walker.follow(moved ? there : { ...there, moves: [] }, moved);
    wait();
    assert.deepEqual([sent, walker.goal()], [walks(8), null]);
  }
});

test("the dice roll by themselves for three of a family, once for each turn that they play", () => {
  function rolls(frame, turns) {
    const kit = createKit();
    const rolling = createRolling(kit);
    for (const played of turns) {
      if (played) rolling.notePlay();
      for (const moved of [true, false]) rolling.follow({ roller: 1, ...frame }, moved, 0);
      kit.wait();
    }
    return kit.sent.length;
  }
  assert.equal(rolls({ mine: [0, 1, 2] }, [false, true, false, false, true]), 2);
  assert.equal(rolls({ mine: [0, 1] }, [true]), 0);
  assert.equal(rolls({ mine: [0, 2, 3] }, [true]), 0);
  assert.equal(rolls({ mine: [0, 1, 2], inClass: true }, [true]), 0);
});
