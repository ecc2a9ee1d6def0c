import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { client } from "./page.js";

const { loadLanguage, loadPhrases } = await client("core/i18n.js");
const { save } = await client("core/storage.js");
const drafts = await client("editor/draft/draft.js");
const { deckFile, draftOf, draftOfGroups } = await client("editor/draft/formats.js");
const { capitalTwins, gapsIn } = await client("editor/draft/gaps.js");
const { findEarlier, isStale, listDrafts, saveWords } = await client("editor/draft/store.js");
const { addToList, boxesOf, nextBox, place, placeInOrder, removeDie, waitingIn } = drafts;

await loadLanguage();
await loadPhrases("editor");
beforeEach(() => localStorage.clear());

const fixture = (path) =>
  JSON.parse(readFileSync(new URL(`../fixtures/released/${path}`, import.meta.url)));
const released = () => fixture("decks/0.2.0/verbs.deck.json");
const WORDS = released().tiles.map(({ word = "parlerai" }) => word); // One has only a picture.
const wordsOf = (tiles) => tiles.map(({ word }) => word);
const faults = (draft) => gapsIn(draft).map(({ text }) => text.replace(/[\u2068\u2069]/g, ""));
const groups = (...lines) =>
  draftOfGroups(
    lines.map((line) => line.split(" ")),
    "en",
  );
const materials = () => groups("wood log plank", "metal nail", "glass jar");

/** Returns the released deck's dice, with `words` waiting in the list. */
function withList(words) {
  const draft = { ...draftOf(released()), tiles: [] };
  addToList(draft, words);
  return draft;
}

const DECK_FILES = new URL("../fixtures/released/decks", import.meta.url);
for (const path of readdirSync(DECK_FILES, { recursive: true })) {
  if (!path.endsWith(".json")) continue;
  test(`the released deck file ${path} has no fault, and is written back unchanged`, () => {
    const draft = draftOf(fixture(`decks/${path}`));
    assert.deepEqual([faults(draft), JSON.parse(deckFile(draft))], [[], fixture(`decks/${path}`)]);
  });
}

test("a tile has the faces that the rules give it", () => {
  const { dice, tiles } = draftOf(released());
  const faces = tiles[14].faces.map((face, die) => dice[die].faces[face].word);
  assert.deepEqual([tiles[14].word, faces], ["chanterons", ["chanter", "nous", "futur"]]);
});

test("a deck with one die is saved as version 2, and opens again", () => {
  const file = JSON.parse(deckFile(materials()));
  assert.deepEqual([file.version, file.title, file.groups], [2, "wood, metal, glass", [2, 1, 1]]);
  assert.deepEqual(wordsOf(file.tiles), ["log", "plank", "nail", "jar"]);
  assert.deepEqual(JSON.parse(deckFile(draftOf(file))), file);
});

for (const release of readdirSync(new URL("../fixtures/released/pocket", import.meta.url))) {
  test(`the draft in ${release} makes the file that its release uploaded`, () => {
    const { local, databases } = fixture(`pocket/${release}`).stored;
    const stored = JSON.parse(local["quickpaws/family/games/deck-drafts"]);
    const rows = databases.flatMap(({ stores }) => stores.texts?.rows ?? []);
    const [, uploaded] = rows.find(([key]) => key === `deck/${stored[0].id}`);
    save("deck-drafts", stored);
    const [draft] = listDrafts();
    assert.equal(isStale(draft), false);
    saveWords(draft);
    assert.deepEqual([deckFile(listDrafts()[0]), draft.id], [uploaded, stored[0].id]);
  });
}

test("a half-placed list from 0.2.0 goes on in order, without the typo that was mended", () => {
  const deck = released();
  deck.tiles = WORDS.map((word, at) => (at < 12 ? { word } : {}));
  const words = WORDS.map((word, at) => (at === 4 ? "typo" : word));
  save("deck-drafts", [{ key: "a", id: "", words, deck }]);
  const [draft] = listDrafts();
  placeInOrder(draft, 0);
  assert.deepEqual(wordsOf(boxesOf(draft).flat()), WORDS);
});

test("after a placed word is mended, the rest follow on from any box", () => {
  for (const from of [0, 4, 12, 20]) {
    const draft = withList(WORDS.map((word, at) => (at === 4 ? "typo" : word)));
    for (let box = 0; box < 12; box++) place(draft, waitingIn(draft)[0], box);
    boxesOf(draft)[4][0].word = WORDS[4];
    placeInOrder(draft, from);
    assert.deepEqual(wordsOf(boxesOf(draft).flat()), WORDS);
  }
});

test("a word that is twice in a list moves no other, and is named", () => {
  const words = WORDS.map((word, at) => (at === 1 ? WORDS[0] : word));
  const draft = withList(words);
  placeInOrder(draft, 0);
  addToList(draft, words);
  assert.deepEqual([wordsOf(boxesOf(draft).flat()), waitingIn(draft)], [words, []]);
  assert.equal(faults(draft)[0], "“parle” is also in parler · je · imparfait.");
});

test("a word that is typed in a box leaves the list, with its emoji", () => {
  const draft = withList(["cat", "dog"]);
  draft.tiles[0].emoji = "🐈";
  const typed = drafts.newTile("cat ", [0, 0, 0]);
  draft.tiles.push(typed);
  drafts.tickOff(draft, typed);
  assert.deepEqual([wordsOf(waitingIn(draft)), typed.emoji], [["dog"], "🐈"]);
});

test("each fault names its word or its group", () => {
  assert.deepEqual(faults(materials()), []);
  const long = "x".repeat(41);
  assert.deepEqual(faults(groups("a 1 2 3 4 5 6 7 8 9 ten", `b 1 ${long} y y`, "c")), [
    "“1” is also in b.",
    "“ten” is too many: there is room for 9 words.",
    "“1” is also in a.",
    `“${long}” has 41 characters, and a tile holds 40.`,
    "“y” is twice in b.",
    "“y” is twice in b.",
    "c needs a word.",
  ]);
  assert.deepEqual(faults(groups("é 1", "e\u0301 2", " 3")), [
    "Two groups are called “é”.",
    "Two groups are called “é”.",
    "This group needs a name.",
  ]);
});

test("words in two groups that differ only in capitals are found, and are no fault", () => {
  const draft = groups("wood log Key Log", "metal key nail", "glass jar NAIL");
  assert.deepEqual(capitalTwins(draft).map(wordsOf), [
    ["Key", "key"],
    ["nail", "NAIL"],
  ]);
  assert.deepEqual([faults(draft), capitalTwins(materials())], [[], []]);
});

test("with a new die, words wait for a box within their own group", () => {
  const draft = { ...materials(), count: 2 };
  assert.deepEqual(wordsOf(waitingIn(draft)), ["log", "plank", "nail", "jar"]);
  for (const tile of waitingIn(draft).slice(0, 2)) place(draft, tile, 1);
  assert.equal(nextBox(draft, 1), 3);
  removeDie(draft, 1);
  assert.equal(deckFile(draft), deckFile(materials()));
});

test("any dice can be removed and added again, and every word keeps its faces", () => {
  for (const removed of [[0], [1], [2], [0, 0], [0, 1], [1, 0], [1, 1], [2, 0], [2, 1]]) {
    const draft = draftOf(released());
    const described = () =>
      draft.tiles.map(({ word, faces }) => [
        word,
        faces.map((face, die) => draft.dice[die].faces[face].word).sort(),
      ]);
    const before = described();
    for (const die of removed) removeDie(draft, die);
    assert.deepEqual([faults(draft), boxesOf(draft).flat().length], [[], 27]);
    draft.count = 3;
    assert.deepEqual([faults(draft), described()], [[], before]);
  }
});

test("a typed comma ends a word, but not a number", () => {
  assert.deepEqual(drafts.splitTyped("cat, ice cream;dog,"), ["cat", "ice cream", "dog", ""]);
  assert.deepEqual(drafts.splitTyped("1,5, 2,"), ["1,5", "2,"]);
});

test("a corrected file is recognised by its title and most of its words", () => {
  const first = draftOf(released());
  saveWords(first);
  const corrected = draftOf(released());
  corrected.tiles[3].word = "mended";
  assert.equal(findEarlier(corrected).key, first.key);
  assert.equal(findEarlier({ ...materials(), title: first.title }), undefined);
});
