// What a level sets, what it leaves to the host, and the levels that earlier releases stored.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { client } from "./page.js";

// A level has a picture, which these tests do not look at.
document.createElement = () => ({
  style: {},
  getAttribute() {},
  setAttribute() {},
  replaceChildren() {},
});

await (await client("core/i18n.js")).loadLanguage();
const { GAMES } = await client("games/index.js");
const { levelChanger, newTableAt } = await client("games/levels.js");
const { keepForLevel, keepPicks, lastLevel, progressOf } = await client("games/picks.js");
const { findPerson } = await client("people/store.js");
const { save } = await client("core/storage.js");

const NAMES = ["to-10", "to-20", "full"];
const arranged = (table, { options, ...settings }) => ({
  options: { ...table.options, ...options },
  settings: { ...table.settings, ...settings },
});
const tableAt = (index) => arranged({}, newTableAt("eeek", index));
const flat = ({ options, settings }) => ({ ...options, ...settings });

/** Every way to tap three levels in a row. */
const TOURS = NAMES.flatMap((a) => NAMES.flatMap((b) => NAMES.map((c) => [a, b, c])));

beforeEach(() => localStorage.clear());

test("the levels are numbers to 10 with a target of 5, numbers to 20, and the printed game", () => {
  assert.deepEqual([0, 1, 2].map(tableAt).map(flat), [
    { highest: 10, target: 5, mice: 40, camouflage: "easy", pace: "gentle" },
    { highest: 20, target: 10, mice: 36, camouflage: "medium", pace: "normal" },
    { highest: 100, target: 10, mice: 36, camouflage: "medium", pace: "normal" },
  ]);
  const notes = GAMES.eeek.levels().map(({ note }) => note);
  assert.deepEqual(notes, ["House rule", "House rule", "The printed game"]);
  const rules = [0, 1, 2].map((index) => GAMES.eeek.houseRules(tableAt(index)));
  assert.deepEqual(rules, [["Numbers to 10"], ["Numbers to 20"], []]);
});

test("a change of level leaves nothing of the old level behind", () => {
  for (const tour of TOURS) {
    const change = levelChanger("eeek");
    let table = tableAt(0);
    for (const level of tour) {
      table = arranged(table, change(table, level));
      assert.deepEqual(table, tableAt(NAMES.indexOf(level)));
      assert.equal(GAMES.eeek.levelOf(table), level);
    }
  }
});

test("a host's own choices outlast any level, even one that suggests the same", () => {
  const own = { options: { target: 5, mice: 20 }, camouflage: "easy", pace: "quick" };
  for (const tour of TOURS) {
    const change = levelChanger("eeek");
    let table = arranged(tableAt(2), own);
    for (const level of [...tour, "full"]) table = arranged(table, change(table, level));
    assert.deepEqual(table, arranged(tableAt(2), own));
  }
  assert.deepEqual(GAMES.eeek.houseRules(arranged(tableAt(2), own)), ["Own target"]);
});

test("a choice that the host takes back follows the level again", () => {
  const change = levelChanger("eeek");
  let table = arranged(tableAt(2), { options: { target: 5 } });
  table = arranged(table, change(table, "to-20"));
  table.options.target = 10;
  for (const level of ["to-10", "full"]) table = arranged(table, change(table, level));
  assert.deepEqual(table, tableAt(2));
});

test("a class's level leaves its pace and mice, and ignores this device's choices", () => {
  keepForLevel("eeek", "to-10", { camouflage: "hard" });
  const changes = levelChanger("eeek", { inClass: true })(tableAt(2), "to-10");
  assert.deepEqual(changes, { options: { highest: 10, target: 5 }, camouflage: "easy" });
});

test("a device remembers a camouflage for the level at which it was chosen", () => {
  keepForLevel("eeek", "full", { camouflage: "hard" });
  const camouflages = [0, 1, 2].map((index) => tableAt(index).settings.camouflage);
  assert.deepEqual(camouflages, ["easy", "medium", "hard"]);
  assert.equal(levelChanger("eeek")(tableAt(2), "to-10").camouflage, "easy");
});

for (const [camouflage, level] of Object.entries({ easy: 0, medium: 2, hard: 2 })) {
  test(`release 0.2.0's level "${camouflage}" is kept`, () => {
    save("picks", { game: "eeek", bot: "easy", levels: { eeek: camouflage } });
    const form = { eeek: { against: `${camouflage} normal`, run: 1 } };
    save("people", { version: 1, people: [{ id: "mia", form }] });
    assert.equal(lastLevel("eeek"), level);
    const { level: next, rival } = progressOf(findPerson("mia"), "eeek");
    assert.deepEqual([next, rival], [NAMES[level], "normal"]);
    keepPicks({ levels: { eeek: "to-20" } });
    assert.equal(tableAt(2).settings.camouflage, camouflage);
  });
}
