// The path of rivals, and the expressions on faces.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { client } from "./page.js";

const { afterGame, afterGameWithin, readProgress, rivalAt, startingAt, withinLevels } =
  await client("people/rivals.js");
const { findPerson } = await client("people/store.js");
const { save } = await client("core/storage.js");
const { Moods } = await client("table/scene/moods.js");
const GAMES = {
  specific: await client("games/specific/game.js"),
  eeek: await client("games/eeek/game.js"),
};

const LEVELS = ["one", "two"];
const RIVALS = ["random", "easy", "normal", "expert"];
const START = startingAt({ level: "one", rival: "random" });

/** Play the next rival once for each letter: W wins and L loses. Return each game's progress. */
function follow(results, progress = START) {
  return [...results].map((letter, number) => {
    const { level, rival } = progress;
    const played = { level, rival, game: `${number}`, won: letter === "W" };
    progress = afterGame(progress, played, LEVELS);
    assert.equal(afterGame(progress, played, LEVELS), progress, "a second tab counts nothing");
    return progress;
  });
}

test("a deck with one level stops the path there, and keeps the level for other decks", () => {
  const play = (before, won, game) => {
    const { level, rival } = withinLevels(before, ["one"]);
    return afterGameWithin(before, { level, rival, won, game: `${game}` }, ["one"]);
  };
  const beaten = { one: RIVALS };
  for (const start of [START, { ...START, level: "two" }, { ...START, level: "two", beaten }]) {
    const won = [true, true, true, true, true].reduce(play, start);
    assert.deepEqual([won.level, won.rival, won.beaten], [start.level, "expert", beaten]);
    const lost = [false, false].reduce(play, won);
    assert.deepEqual([lost.level, lost.rival], [start.level, "normal"]);
  }
});

for (const [results, next] of [
  ["W", "one easy"],
  ["WWWW", "two random"],
  ["WWWWWWWWW", "two expert"],
  ["WWL", "one normal"],
  ["WWLL", "one easy"],
  ["WWLLW", "one normal"],
  ["WWWWLL", "one expert"],
  ["LLLL", "one random"],
]) {
  test(`the games ${results} lead to ${next}`, () => {
    const { level, rival } = follow(results).at(-1);
    assert.equal(`${level} ${rival}`, next);
  });
}

test("another win against a beaten rival leads back to the first unbeaten one", () => {
  const played = { level: "one", rival: "random", game: "again", won: true };
  assert.equal(afterGame(follow("WWW").at(-1), played, LEVELS).rival, "expert");
});

test("another level offers its first unbeaten rival", () => {
  const progress = follow("WWWWW").at(-1);
  const offered = ["one", "two", "three"].map((level) => rivalAt(progress, level));
  assert.deepEqual(offered, ["expert", "easy", "random"]);
});

test("an elephant joins the parade when its hand is kept, and not when it is lost", () => {
  const view = { piles: [{ top: 9 }] };
  const after = (...events) => GAMES.eeek.prizes({ view, events }, 0, { hand: [4] });
  const [matched, banked] = [
    { type: "matched", seat: 0, card: 7 },
    { type: "banked", seat: 0 },
  ];
  assert.deepEqual(after(matched), ["9"]);
  assert.deepEqual(after({ type: "missed", seat: 0 }), ["9"]);
  assert.deepEqual(after(matched, banked), ["9", "4", "7"]);
  assert.deepEqual(after({ ...matched, card: 9 }, banked), ["9", "4"]);
});

test("no run of results takes a star away, or gives one without a win", () => {
  for (let bits = 0; bits < 2 ** 10; bits++) {
    const results = bits.toString(2).padStart(10, "0").replaceAll("0", "L").replaceAll("1", "W");
    let before = START;
    for (const [number, after] of follow(results).entries()) {
      const stars = ({ beaten }) =>
        new Set(LEVELS.flatMap((level) => (beaten[level] ?? []).map((one) => `${level} ${one}`)));
      const expected = stars(before);
      if (results[number] === "W") expected.add(`${before.level} ${before.rival}`);
      assert.deepEqual(stars(after), expected);
      assert.deepEqual(readProgress(JSON.parse(JSON.stringify(after))), after);
      assert.ok(RIVALS.includes(after.rival));
      before = after;
    }
  }
});

test("a person from 0.2.0 goes on with the level and bot that she last played", () => {
  const form = { specific: { against: "intermediate normal", run: 2 }, eeek: { against: "easy" } };
  save("people", { version: 1, people: [{ id: "mia", form }] });
  const specific = startingAt({ level: "intermediate", rival: "normal" });
  assert.deepEqual(findPerson("mia").rivals, { specific });
});

test("a little child starts at the first level, whatever the family last played", async () => {
  const { keepPicks, progressOf } = await client("games/picks.js");
  const { GAMES: listings } = await client("games/index.js");
  listings.specific.levels = () => LEVELS.map((value) => ({ value }));
  keepPicks({ levels: { specific: "two" } });
  const levelOf = (size) => progressOf({ size, rivals: {} }, "specific").level;
  assert.deepEqual(["little", "big"].map(levelOf), LEVELS);
});

test("damaged progress is dropped", () => {
  for (const stored of [null, 7, {}, { level: "one", rival: "giant" }]) {
    assert.equal(readProgress(stored), null);
  }
  const beaten = { one: ["giant", "easy"], two: 3 };
  assert.deepEqual(readProgress({ ...START, beaten }).beaten, { one: ["easy"] });
});

function faces(name, view, ...moves) {
  const { reactions, standings } = GAMES[name];
  const moods = new Moods(reactions);
  return moves.map((events) => moods.after({ events }, standings(view)).join(" "));
}

test("faces in Specific react to a touch until the next roll, and worry at match point", () => {
  const view = { held: [["cow"], [], []], target: 2, phase: "roll", owing: [], touched: [] };
  const touched = (seat, outcome, names) => [{ type: "touched", seat, outcome, names }];
  const moves = [[], touched(1, "wrong-tile"), touched(2, "stolen", 0), [], [{ type: "rolled" }]];
  assert.deepEqual(faces("specific", view, ...moves), [
    "ready worried worried",
    "ready oops worried",
    "oops oops pleased",
    "oops oops pleased",
    "ready worried worried",
  ]);
});

test("faces in Hide and Eeek! count the cards in hand, and ignore a flipped card", () => {
  const piles = [{ count: 2 }, { count: 1 }];
  const view = { piles, sitting_out: [0, 0], turn: 0, hand: [7, 9], target: 5, phase: "look" };
  const moves = ["flipped", "matched", "missed"].map((type) => [{ type, seat: 0 }]);
  assert.deepEqual(faces("eeek", view, ...moves), [
    "ready worried",
    "pleased worried",
    "oops worried",
  ]);
});

test("every face marks the eyes and the mouth that an expression replaces", () => {
  const folder = new URL("../../src/quickpaws/web/art/faces/", import.meta.url);
  for (const file of readdirSync(folder)) {
    const groups = readFileSync(new URL(file, folder), "utf8").matchAll(
      /<g data-(eyes|mouth)="\d+ \d+ \d+"[^>]*>(.*?)<\/g>/g,
    );
    const flat = [...groups].filter(([, , inside]) => !inside.includes("<g"));
    assert.deepEqual(flat.map(([, part]) => part).sort(), ["eyes", "mouth"], file);
  }
});
