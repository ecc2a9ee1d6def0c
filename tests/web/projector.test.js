// The projector game's marking and storage.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { client } from "./page.js";

const { afterPress, afterTouch, markingBefore, markOf, UNMARKED } =
  await client("projector/marking.js");
const { commandOf, isRepeated } = await client("projector/keys.js");
const { isOutdated, loadChoices, loadGame, saveGame, startGame, unfinishedGame } =
  await client("projector/store.js");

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

test("undoing a marking brings its marks back, so that one touch corrects one team", () => {
  const marking = markingBefore({ type: "mark", teams: [0, 2, 5] });

  assert.deepEqual(marksOf(afterTouch(marking, 2)), ["yes", null, "no", "no", null, "yes"]);
  assert.deepEqual(markingBefore({ type: "next" }), UNMARKED);
});

test("a double press and a held key count once, and steady presses all count", () => {
  const counts = (key, timeStamp, repeat = false) => !isRepeated({ key, timeStamp, repeat });
  const presses = (...times) => times.map((time) => counts("PageDown", time));

  assert.deepEqual(presses(1000, 1150, 1300, 1600), [true, false, true, true]);
  assert.equal(counts("PageUp", 1650), true);
  assert.equal(counts("PageUp", 2200, true), false);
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

test("a tab's game is outdated once another tab has marked a team or started again", () => {
  startGame(loadChoices());
  const mine = { ...loadGame(), steps: [{ type: "next" }], over: false };
  saveGame(mine);
  assert.deepEqual([isOutdated(mine), unfinishedGame()], [false, mine]);

  saveGame({ ...mine, marking: afterTouch(UNMARKED, 1) });
  assert.equal(isOutdated(mine), true);
  startGame(loadChoices());
  assert.deepEqual([isOutdated(mine), unfinishedGame()], [true, null]);
  localStorage.clear();
  assert.equal(isOutdated(mine), false);
});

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
