// The projector game's marking and storage.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { client } from "./page.js";

const { afterPress, afterTouch, markOf, UNMARKED } = await client("projector/marking.js");
const { commandOf } = await client("projector/keys.js");
const { loadChoices, loadGame } = await client("projector/store.js");

const ASKED = [0, 2, 3, 5];
const marksOf = (marking) => [0, 1, 2, 3, 4, 5].map((team) => markOf(marking, ASKED, team));

test("two buttons can pick any set of teams, with one press for each team", () => {
  for (let set = 0; set < 2 ** ASKED.length; set++) {
    const wanted = ASKED.filter((_, index) => set & (1 << index));
    let now = afterPress(UNMARKED, ASKED, true);
    for (const team of ASKED) {
      assert.equal(now.complete, false);
      now = afterPress(now.marking, ASKED, wanted.includes(team));
    }
    assert.deepEqual([now.complete, now.marking.picked], [true, wanted]);
  }
});

test("only the teams that have been called show a mark", () => {
  assert.deepEqual(marksOf({ picked: [0], turn: 2 }), ["yes", null, "no", null, null, null]);
});

test("a touch takes over from the calling, and Next then confirms while Back clears", () => {
  const touched = afterTouch(afterTouch({ picked: [0, 2], turn: 2 }, 5), 0);

  assert.deepEqual(marksOf(touched), ["no", null, "yes", "no", null, "yes"]);
  assert.deepEqual(afterPress(touched, ASKED, true), { marking: touched, complete: true });
  assert.deepEqual(afterPress(touched, ASKED, false), { marking: UNMARKED, complete: false });
});

for (const [event, command] of [
  [{ key: "PageDown" }, "next"],
  [{ key: "ArrowUp" }, "back"],
  [{ key: "B" }, "blank"],
  [{ key: "F5" }, "full-screen"],
  [{ key: "F5", ctrlKey: true }, undefined],
  [{ key: "Escape" }, undefined],
  [{ key: "é", code: "Digit2" }, 1],
  [{ key: "0", code: "Numpad0" }, "none"],
]) {
  test(`the key ${JSON.stringify(event)} means ${command}`, () => {
    assert.equal(commandOf({ code: "", ...event }), command);
  });
}

test("damaged storage gives the usual choices and no game", () => {
  const usual = loadChoices();
  for (const text of ["{", "7", '"words"', "[]", '{"steps": 3, "game": "chess"}']) {
    for (const key of ["choices", "game"]) localStorage.setItem(`quickpaws/projector/${key}`, text);
    assert.deepEqual([loadChoices().game, loadChoices().settings], [usual.game, usual.settings]);
    assert.equal(loadGame(), null);
  }
});

test("the game that 0.3.0 stored opens with its steps and its marks", () => {
  const file = new URL("../fixtures/released/web/0.3.0/storage.json", import.meta.url);
  const stored = JSON.parse(readFileSync(file, "utf8"))["quickpaws/projector/game"];
  localStorage.setItem("quickpaws/projector/game", JSON.stringify(stored));

  assert.ok(stored.steps.length > 0 && stored.marking.picked.length > 0);
  assert.deepEqual(loadGame(), stored);
});
