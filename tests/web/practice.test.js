import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { client } from "./page.js";

const { load, save } = await client("core/storage.js");
const { anyOf } = await client("core/random.js");
const { loadLanguage, loadPhrases } = await client("core/i18n.js");
const { ANIMALS } = await client("generated/animals.js");
const { layOut, misfit, rolledFaces } = await client("decks/parts/places.js");
const { narrow } = await client("games/specific/narrowing.js");
const { addPerson, forgetPerson, knownPeople } = await client("people/store.js");
const { carryPractice } = await client("practice/progress/carry.js");
const { goalFor, scoreAfter, standing } = await client("practice/progress/mastery.js");
const { loadProgress, practisedLevels, recordAnswer, recordRun } = await client(
  "practice/progress/store.js",
);
const { medianTime } = await client("practice/progress/times.js");
const { claim, loadUnclaimed } = await client("practice/progress/unclaimed.js");
const { Drill, tilesOnShow } = await client("practice/tiles/drill.js");
const { CATEGORIES, numberQuestions } = await client("practice/numbers/drill.js");
const { fact, hint, lesson, riddle } = await client("practice/numbers/words.js");

const FULL = layOut(3);
const SMALL = [
  ...[
    [1, 1, 1],
    [9, 1, 1],
    [2, 1, 1],
    [4, 5, 9],
    [9, 9, 9],
  ].map((groups) => layOut(1, groups)),
  ...[Array(9).fill(1), [3, 1, 2, 1, 1, 3, 2, 2, 1], Array(9).fill(3)].map((one) => layOut(2, one)),
];
const NUMBERS = { key: "numbers/10/numerals", items: CATEGORIES, choices: 2 };

let child;
beforeEach((t) => {
  localStorage.clear();
  child = addPerson({ name: "Zoé" });
  let seed = 13;
  t.mock.method(Math, "random", () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  });
});

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const scoresAt = ({ key }, id = child) => loadProgress(id, key).scores;
const mastered = (level) => standing(level, scoresAt(level)).mastered;
const levelOf = (deck, count) => ({
  key: `deck/${count}`,
  items: deck.tiles,
  choices: tilesOnShow(deck, count),
});

/** Play a run with a deck, and return its questions. */
function tileRun(deck, count, isRight) {
  const level = levelOf(deck, count);
  const drill = new Drill(deck, count, scoresAt(level));
  return times(drill.length, (roll) => {
    const question = drill.question(roll);
    const right = isRight(question, roll);
    recordAnswer(child, level, question.tile, right ? "right" : "wrong");
    if (!right) drill.requeue(roll);
    return question;
  });
}

const fits = ({ category, number, other }) =>
  ({ higher: number > other, lower: number < other, odd: number % 2 > 0, even: number % 2 < 1 })[
    category
  ];

/** Play a run with numbers, and return the most categories that were mastered at any moment. */
function numberRun(saysYes) {
  const counts = numberQuestions(10, scoresAt(NUMBERS)).map((question, at) => {
    const result = saysYes(question, at) === fits(question) ? "right" : "wrong";
    recordAnswer(child, NUMBERS, question.category, result);
    return mastered(NUMBERS).length;
  });
  return Math.max(...counts);
}

test("each die keeps a third of the tiles, down to the one that fits them all", () => {
  for (const [tile, dice] of Object.entries(ANIMALS)) {
    const steps = narrow(FULL.tiles, dice);
    assert.deepEqual(
      steps.map(({ remaining }) => remaining.length),
      [9, 3, 1],
    );
    assert.deepEqual(steps[2].remaining, [tile]);
    for (const { face, alone } of steps) assert.deepEqual(rolledFaces(alone), [face]);
  }
  const some = narrow(["cow", "tiger", "crab"], { legs: null, environment: "land", diet: null });
  assert.deepEqual(
    some.map(({ die, remaining }) => [die, remaining]),
    [["environment", ["cow", "tiger"]]],
  );
});

test("with any deck, one tile fits, no word shows twice, and every die rules something out", () => {
  for (const deck of [FULL, ...SMALL]) {
    for (let count = 1; count <= deck.dice.length; count++) {
      localStorage.clear();
      child = addPerson({});
      for (const run of times(8, () => tileRun(deck, count, () => Math.random() < 0.7))) {
        assert.equal(run.length, Math.min(10, 2 * deck.tiles.length));
        run.forEach(({ tile, dice, tiles }, roll) => {
          const rolled = Object.keys(dice).filter((die) => dice[die]);
          assert.equal(rolled.length, count);
          assert.ok(rolled.every((die) => deck.dice.includes(die)));
          assert.deepEqual(
            tiles.filter((one) => !misfit(one, dice)),
            [tile],
          );
          assert.equal(new Set(tiles.map(deck.sameAs)).size, tilesOnShow(deck, count));
          assert.ok(tiles.length >= 3 && tiles.every((one) => deck.tiles.includes(one)));
          const left = [tiles, ...narrow(tiles, dice).map(({ remaining }) => remaining)];
          assert.equal(new Set(left.map(({ length }) => length)).size, count + 1);
          assert.notEqual(tile, run[roll - 1]?.tile);
        });
      }
    }
  }
  assert.deepEqual(
    [1, 2, 3].map((count) => tilesOnShow(FULL, count)),
    [6, 12, 27],
  );
});

test("a missed tile returns after two others, with the same dice", () => {
  const run = tileRun(FULL, 2, (_, roll) => roll !== 1);
  assert.deepEqual([run[4].tile, run[4].dice], [run[1].tile, run[1].dice]);
  assert.equal(new Set(run.map(({ tile }) => tile)).size, 9);
});

test("every missed tile returns, however many new mistakes are made", () => {
  for (const tile of FULL.tiles) recordAnswer(child, levelOf(FULL, 2), tile, "wrong");
  const asked = times(7, () => tileRun(FULL, 2, () => false)).flat();
  assert.equal(new Set(asked.map(({ tile }) => tile)).size, 27);
});

test("right answers earn stars within four runs, by every die, and master a level in fifteen", () => {
  const level = levelOf(FULL, 1);
  const play = () => tileRun(FULL, 1, () => true);
  const asked = times(4, play).flat();
  assert.ok(mastered(level).length >= 4);
  for (const tile of mastered(level)) {
    const faces = asked.filter((one) => one.tile === tile).flatMap(({ dice }) => rolledFaces(dice));
    assert.equal(new Set(faces).size, 3);
  }
  times(11, play);
  assert.equal(mastered(level).length, 27);
});

test("a mastered tile is asked for again, and a mistake or help loses its star", () => {
  const level = levelOf(FULL, 3);
  for (const tile of ["cow", "bat"]) times(9, () => recordAnswer(child, level, tile, "right"));
  assert.deepEqual(mastered(level), ["cow", "bat"]);

  tileRun(FULL, 3, ({ tile }) => tile !== "cow");
  assert.deepEqual(mastered(level), ["bat"]);
  recordAnswer(child, level, "bat", "helped");
  assert.deepEqual(mastered(level), []);
  assert.equal(scoresAt(level).bat, 2);
});

test("fewer choices need more right answers, and a bad start has a floor", () => {
  assert.deepEqual([27, 12, 6, 3, 2].map(goalFor), [3, 3, 4, 7, 10]);
  assert.deepEqual(
    [10, 0, -5].map((score) => scoreAfter(score, "wrong", 10)),
    [6, -4, -5],
  );
});

test("a number question is in range, true, balanced, and meets equal numbers", () => {
  for (const highest of [10, 20, 100]) {
    for (const scores of times(100, (at) => (at % 2 ? {} : { higher: 1, lower: 1 }))) {
      const questions = numberQuestions(highest, scores);
      for (const five of [questions.slice(0, 5), questions.slice(5)]) {
        assert.ok([2, 3].includes(five.filter(fits).length));
        const equal = five.filter(({ number, other }) => number === other);
        assert.equal(equal.length, five[0].other === null ? 0 : 1);
      }
      for (const question of questions) {
        const { number, other, truth, category } = question;
        assert.ok(number >= 1 && number <= highest, `${number}`);
        assert.ok(other === null || (other > 1 && other < highest));
        assert.equal(truth === category, fits(question));
        assert.ok(truth === "equal" ? number === other : fits({ ...question, category: truth }));
      }
    }
  }
});

test("guessing and fixed answers master nothing, and right answers master all in four runs", () => {
  const ways = [() => true, () => false, (_, at) => at % 2 > 0, () => anyOf([true, false])];
  for (const way of ways) {
    child = addPerson({});
    assert.equal(Math.max(...times(50, () => numberRun(way))), 0);
  }
  for (const deck of [FULL, SMALL[0]]) {
    child = addPerson({});
    times(30, () => {
      tileRun(deck, 1, ({ tile, tiles }) => anyOf(tiles) === tile);
      assert.deepEqual(mastered(levelOf(deck, 1)), []);
    });
  }
  child = addPerson({});
  assert.deepEqual(
    times(4, () => numberRun(fits)),
    [0, 0, 2, 4],
  );
});

test("a run with numbers asks the weakest category, and the one that has waited longest", () => {
  const asked = (scores) => [...new Set(numberQuestions(10, scores).map((one) => one.category))];
  assert.deepEqual(asked({}), ["higher", "lower"]);
  assert.deepEqual(asked({ higher: 10, lower: 6, odd: 7, even: -2 }), ["even", "lower"]);
  assert.deepEqual(asked({ odd: 10, higher: 10, even: 10, lower: 3 }), ["lower", "odd"]);
});

test("a number is explained by the line, its pairs or its last digit, and is not given away", async () => {
  await loadLanguage();
  await loadPhrases("practice");
  const [plain, words] = [{ numbers: "numerals" }, { numbers: "words" }];
  const equal = { category: "higher", number: 7, other: 7, truth: "equal" };
  const odd = { category: "even", number: 17, other: null, truth: "odd" };

  assert.equal(riddle(equal, plain), "Is 7 higher than 7?");
  assert.match(riddle(odd, { numbers: "sums" }), /^Is 20\s−\s3 even\?$/);
  assert.equal(riddle(odd, words), "Is this number even?");
  assert.equal(fact(equal), "7 and 7 are the same: not higher, and not lower.");
  assert.equal(lesson(equal, 10, plain), fact(equal));
  assert.equal(lesson(odd, 20, words), "This card is 17. One dot has no partner, so 17 is odd.");
  assert.equal(lesson(odd, 100, plain), "The last digit, 7, is odd, so 17 is odd.");
  assert.equal(hint(odd, 20, plain), "Look at the dots. Does every dot have a partner?");
});

test("a missed question counts as the slowest, and a run with many missed has no time", () => {
  const all = [900, 100, 800, 200, 700, 300, 600, 400, 500, 1000];
  const medians = (choices) =>
    [0, 1, 2, 4, 5].map((missed) =>
      medianTime(
        all.map((ms, at) => (at < missed ? null : ms)),
        choices,
      ),
    );
  assert.deepEqual(medians(6), [550, 550, 650, 850, null]);
  assert.deepEqual(medians(2), [550, 550, null, null, null]);
});

test("the newest 200 runs are kept, and the best", () => {
  times(203, (at) => recordRun(child, "animals/1", { ms: 1000 + at, right: 10 }));
  const kept = loadProgress(child, "animals/1").runs.map(({ ms }) => ms);
  assert.deepEqual([kept.length, ...kept.slice(0, 2)], [201, 1000, 1003]);
});

test("each person has her own practice, two tabs lose nothing, and forgetting deletes it", async () => {
  const tab = await client("practice/progress/store.js", { fresh: true });
  const brother = addPerson({});
  recordAnswer(child, NUMBERS, "odd", "right");
  tab.recordAnswer(child, NUMBERS, "odd", "right");
  tab.recordAnswer(brother, NUMBERS, "even", "wrong");
  recordAnswer(child, NUMBERS, "lower", "right");
  assert.deepEqual(scoresAt(NUMBERS), { odd: 2, lower: 1 });

  forgetPerson(child);
  tab.recordAnswer(child, NUMBERS, "odd", "right");
  assert.equal(localStorage.getItem(`quickpaws/practised/${child}`), null);
  assert.deepEqual(scoresAt(NUMBERS, brother), { even: -4 });
});

test("damaged practice keeps what is sound", () => {
  const run = { ms: 4000, right: 9 };
  for (const text of ['{"lev', "7", "null", "[]", '{"levels": {"a": {"runs": {}, "scores": 3}}}']) {
    localStorage.setItem(`quickpaws/practised/${child}`, text);
    localStorage.setItem("quickpaws/practice", text);
    assert.deepEqual(loadProgress(child, "a"), { scores: {}, runs: [] });
    assert.equal(loadUnclaimed("animals"), null);
  }
  const runs = [null, run, { ...run, ms: "fast" }];
  save(`practised/${child}`, { levels: { a: { runs, scores: { bat: 2, cow: "x" } } } });
  assert.deepEqual(loadProgress(child, "a"), { scores: { bat: 2 }, runs: [run] });

  const old = [1, 9].map((dice) => ({ ...run, dice }));
  save("practice", { runs: [null, ...old], tricky: { bat: 2, dodo: 2, cow: -1 } });
  assert.deepEqual(loadUnclaimed("animals"), { runs: [old[0]], tricky: { bat: 2 } });
});

function restore(release) {
  const file = new URL(`../fixtures/released/web/${release}/storage.json`, import.meta.url);
  for (const [key, value] of Object.entries(JSON.parse(readFileSync(file)))) {
    localStorage.setItem(key, JSON.stringify(value));
  }
}

test("released practice is nobody's until it is claimed, and then all of it is hers", () => {
  restore("0.1.0");
  restore("0.2.0");
  const [first, second] = knownPeople().map(({ id }) => id);
  const animals = load("practice");
  const sums = { runs: [{ dice: 3, ms: 5000, right: 7 }], tricky: { bat: 4, cow: 1 } };
  save("practice/sums", { version: 1, ...sums });

  recordRun(first, "animals/1", { ms: 900, right: 8 });
  recordRun(second, "sums/3", { ms: 700, right: 9 });
  recordAnswer(second, { key: "sums/3", choices: 27 }, "cow", "right");
  assert.deepEqual(loadProgress(first, "animals/1").runs, [{ ms: 900, right: 8 }]);
  assert.deepEqual(loadUnclaimed("sums"), sums);

  times(2, () => claim(second, "sums"));
  assert.deepEqual(loadProgress(second, "sums/3"), {
    runs: [
      { ms: 5000, right: 7 },
      { ms: 700, right: 9 },
    ],
    scores: { bat: -4, cow: 1 },
  });
  assert.deepEqual(loadProgress(second, "sums/1").scores, { bat: -4, cow: -1 });
  assert.deepEqual(loadProgress(first, "sums/3"), { scores: {}, runs: [] });
  assert.equal(loadUnclaimed("sums"), null);
  assert.deepEqual({ version: 1, ...loadUnclaimed("animals") }, animals);
});

test("released practice stays stored if storage is too full to keep the claim", (t) => {
  const run = { ms: 5000, right: 7 };
  const old = { version: 1, runs: [{ ...run, dice: 3 }], tricky: {} };
  save("practice/sums", old);
  const full = t.mock.method(localStorage, "setItem", () => {
    throw new DOMException("full", "QuotaExceededError");
  });

  times(2, () => claim(child, "sums"));

  assert.deepEqual(loadProgress(child, "sums/3").runs, [run]);
  assert.deepEqual(JSON.parse(localStorage.getItem("quickpaws/practice/sums")), old);

  full.mock.restore();
  claim(child, "sums");
  assert.equal(loadUnclaimed("sums"), null);
  const { levels } = JSON.parse(localStorage.getItem(`quickpaws/practised/${child}`));
  assert.deepEqual(levels["sums/3"].runs, [run]);
});

test("a person's levels are listed by subject, the easiest first", () => {
  const keys = [
    "animals/1",
    "animals/3",
    "numbers/20/numerals",
    "numbers/100/numerals",
    "numbers/10/sums",
  ];
  for (const key of [...keys].reverse()) recordRun(child, key, { ms: 1, right: 9 });
  assert.deepEqual(practisedLevels(child), keys);
});

test("an edited deck keeps its practice, and each score follows its tile", () => {
  const run = { ms: 5000, right: 7 };
  for (const tile of ["cow", "bat"])
    recordAnswer(child, { key: "old/2", choices: 9 }, tile, "right");
  recordRun(child, "old/2", run);
  save("practice/old", { version: 1, runs: [{ ...run, dice: 1 }], tricky: { cow: 2, bat: 1 } });

  carryPractice("old", "new", { cow: "ant" }, true);
  assert.deepEqual(loadProgress(child, "old/2").runs, [run]);
  carryPractice("old", "new", { cow: "ant" }, false);

  const levels = { "new/2": { scores: { ant: 1 }, runs: [run] } };
  assert.deepEqual(load(`practised/${child}`).levels, levels);
  assert.deepEqual(loadUnclaimed("new"), { runs: [{ ...run, dice: 1 }], tricky: { ant: 2 } });
  assert.equal(loadUnclaimed("old"), null);
});
