// Whatever the server can claim on a page for home has words in every language.

import assert from "node:assert/strict";
import { test } from "node:test";
import { client } from "./page.js";

const { loadLanguage } = await client("core/i18n.js");
const { prefs } = await client("core/prefs.js");
const { DICE } = await client("generated/animals.js");
const { BUILT_IN } = await client("generated/decks.js");
const { NUMBERS } = await client("generated/table.js");
const { loadDeck } = await client("decks/decks.js");
const { datesOf, describe, soFar } = await client("classroom/report/take-home-words.js");

const deckOf = (faces) => ({ title: "", dice: DICE.map(() => ({ name: "", faces })) });
const OWN = {
  words: deckOf([{ word: "solid" }, { word: "liquid" }, { word: "gas" }]),
  pictures: deckOf([{ word: "solid" }, { emoji: "💧" }, { picture: "data:" }]),
};
const DECKS = new Map([
  ...(await Promise.all(BUILT_IN.map(async (id) => [id, { deck: await loadDeck(id) }]))),
  ...Object.entries(OWN).map(([id, own]) => [id, { deck: { dice: DICE }, own }]),
]);
const abilities = (game, material, skills) => skills.map((skill) => ({ game, material, skill }));
const ABILITIES = [
  ...[...DECKS].flatMap(([id, { deck }]) =>
    abilities("specific", id, [...deck.dice, ...(deck.dice[1] ? ["combine"] : []), "explain"]),
  ),
  ...NUMBERS.flatMap((style) => abilities("eeek", style, ["compare", "parity", "order"])),
  ...NUMBERS.flatMap((style) => abilities("eeek", `${style}-to-10`, ["compare", "parity"])),
];
// The games' own words, and pronouns that would give the child a gender.
const UNWANTED = {
  en: "die dice tile tiles deck flip he she him his her",
  de: "würfel kärtchen er ihm ihn sein seine",
  fr: "dé dés tuile tuiles elle",
  es: "dados ficha fichas él ella",
};

async function speak(code) {
  prefs.language = code;
  await loadLanguage();
}

for (const [code, unwanted] of Object.entries(UNWANTED)) {
  test(`every skill has a sentence and an activity in plain words, in ${code}`, async (t) => {
    await speak(code);
    const missing = t.mock.method(console, "error");
    const texts = [0, 1, 30].map((answers) => soFar({ answers, learning: answers > 9 }, "Ana"));
    for (const ability of ABILITIES) {
      const loaded = ability.game === "specific" ? DECKS.get(ability.material) : undefined;
      const { skill, note, activity } = describe(ability, "Ana", loaded);
      assert.match(activity, /Ana/);
      assert.equal(note !== "", ability.game === "eeek" && ability.material !== "numerals");
      if (ability.material.endsWith("-to-10")) {
        assert.match(skill, /\b10\b/);
        assert.equal(Math.max(...`${note} ${activity}`.match(/\d+/g)), 10);
      }
      // In German, a cube and a die are the same word.
      const isOfSolids = ability.material === "solids";
      texts.push(isOfSolids ? skill.replace("Würfel", "") : skill, note, activity);
    }
    const said = texts
      .join(" ")
      .toLowerCase()
      .split(/\P{L}+/u);
    assert.equal(missing.mock.callCount(), 0);
    assert.deepEqual(
      unwanted.split(" ").filter((word) => said.includes(word)),
      [],
    );
  });
}

test("a teacher's groups are listed, unless one has only a picture", async () => {
  await speak("en");
  const said = (own) =>
    describe({ game: "specific", material: "id", skill: "diet" }, "Ana", { own });
  assert.match(said(OWN.words).skill, /solid.*liquid.*gas/);
  assert.match(said(OWN.pictures).skill, /shown here/);
});

test("only a deck with three dice suggests a third clue", async () => {
  await speak("en");
  const ability = { game: "specific", material: "id", skill: "combine" };
  const activity = (dice) => describe(ability, "Ana", { deck: { dice }, own: OWN.words }).activity;
  assert.match(activity(DICE), /three/);
  assert.doesNotMatch(activity(DICE.slice(0, 2)), /three/);
});

test("undated answers from release 0.1.0 are given no date", async () => {
  await speak("en");
  const on = (day, earlier = false) => ({ began: new Date(2024, 4, day, 12) / 1000, earlier });
  assert.equal(datesOf([]), "");
  assert.equal(datesOf([on(1, true)]), "Earlier lessons");
  assert.equal(datesOf([on(1, true), on(8)]), "Up to May 8, 2024");
  assert.equal(datesOf([on(8)]), "May 8, 2024");
  assert.match(datesOf([on(1), on(8)]), /^May 1\s–\s8, 2024$/);
});

test("a deck's title is left out when it only lists the groups again", () => {
  const ability = { game: "specific", material: "words", skill: DICE[0] };
  const noteOf = (title) => describe(ability, "Mia", { own: { ...OWN.words, title } }).note;
  assert.equal(noteOf("solid, liquid, gas"), "");
  assert.match(noteOf("States"), /States/);
});
