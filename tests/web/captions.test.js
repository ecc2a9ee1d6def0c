import assert from "node:assert/strict";
import { test } from "node:test";
import { client } from "./page.js";

await (await client("core/i18n.js")).loadLanguage();
const { nameOf } = await client("ui/badge.js");
const { tellApart } = await client("ui/namesakes.js");
const { story } = await client("games/specific/words.js");

const FACES = ["fox", "owl", "cat"];
const seat = (...players) => tellApart(players.map((one, at) => ({ face: FACES[at], ...one })));
const called = (...names) => seat(...names.map((name) => ({ name })));

function caption(players, touch) {
  const events = [{ type: "touched", seat: 0, tile: null, names: null, ...touch }];
  return story({ view: { dice: null }, players, events }).replace(/[\u2068\u2069]/g, "");
}

test("players whose names sound alike are told apart by their pictures", () => {
  const names = (...typed) => called(...typed).map(nameOf);
  assert.deepEqual(names("Sam", "Ana", "sam!"), ["Sam (Fox)", "Ana", "sam! (Cat)"]);
  assert.deepEqual(names("Zoé", "Zoe"), ["Zoé (Fox)", "Zoe (Owl)"]);
  assert.deepEqual(names("", "Fox"), ["Fox", "Fox (Owl)"]);
  assert.deepEqual(names("🦊", "🦉"), ["🦊", "🦉"]);
  assert.equal(called("Sam", "Sam")[1].name, "Sam");
});

test("those with one picture too are numbered", () => {
  const [bot, sam] = [{ level: "easy" }, { name: "Sam", face: "fox" }];
  assert.deepEqual(seat(bot, bot, bot).map(nameOf), ["Easy Bot", "Easy Bot 2", "Easy Bot 3"]);
  assert.deepEqual(seat(sam, sam).map(nameOf), ["Sam (Fox)", "Sam (Fox) 2"]);
});

test("a caption says which namesake it means", () => {
  const told = caption(called("Sam", "Sam"), { outcome: "stolen", tile: "cow", names: 1 });
  assert.equal(told, "Sam (Fox) steals the cow from Sam (Owl)!");
});

test("naming the wrong player is not the same as naming nobody", () => {
  const told = (names) => caption(called("Ana", "Ben", "Cy"), { outcome: "wrong-name", names });
  assert.equal(told(2), "Ana picked Cy, but someone else has it.");
  assert.equal(told(null), "Someone has it, but Ana did not say who.");
});
