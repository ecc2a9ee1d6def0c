// What this device stores for a deck follows the deck when an edit gives it a new id.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { beforeEach, test } from "node:test";
import { client } from "./page.js";

const { edition } = await client("core/edition.js");
const { save } = await client("core/storage.js");
const { myDecks } = await client("decks/mine.js");
const { newTile, removeTiles } = await client("editor/draft/draft.js");
const { boardOf, draftOfGroups } = await client("editor/draft/formats.js");
const { deleteDraft, publish } = await client("editor/draft/publishing.js");
const { listDrafts } = await client("editor/draft/store.js");
const { chooseDeck, chosenDeck } = await client("games/picks.js");
const { stamp, stampsOf } = await client("people/album.js");
const { addPerson, findPerson } = await client("people/store.js");
const { changeProgress, deckLevel, loadProgress } = await client("practice/progress/store.js");

edition.request = async (_, { body }) =>
  Response.json({ id: createHash("sha256").update(Buffer.from(body)).digest("hex").slice(0, 24) });
beforeEach(() => localStorage.clear());

const GROUPS = [
  ["wood", "log", "plnak", "pencil"],
  ["metal", "nail", "key"],
  ["glass", "jar"],
];
const tile = (draft, word) => draft.tiles.find((one) => one.word === word);
const placeOf = (draft, word) =>
  Object.entries(boardOf(draft)).find(([, one]) => one.word === word)[0];

/** Publishes a deck and chooses it, and gives a child a stamp for each of `words`. */
async function played(words) {
  const [draft, child] = [draftOfGroups(GROUPS, "en"), addPerson({})];
  chooseDeck(await publish(draft));
  const stamps = words.map((word) => placeOf(draft, word));
  stamp(child, { game: "A 1", deck: draft.id, stamps });
  const album = (one = draft) =>
    stampsOf(findPerson(child), one.id).map((place) => one.published[place].word);
  return { draft, child, album };
}

for (const [edit, change, expected] of [
  ["mended", (draft) => Object.assign(tile(draft, "plnak"), { word: "plank" }), ["plank", "key"]],
  ["added", (draft) => draft.tiles.unshift(newTile("stick", [0])), ["plnak", "key"]],
  ["removed", (draft) => removeTiles(draft, ({ word }) => word === "plnak"), ["key"]],
  ["moved", (draft) => Object.assign(tile(draft, "key"), { faces: [2] }), ["plnak", "key"]],
  [
    "retyped in another row",
    (draft) => {
      const [nail, key] = [tile(draft, "nail"), tile(draft, "key")];
      [nail.word, key.word] = ["key", "coin"];
    },
    ["plnak", "key"],
  ],
]) {
  test(`the album and the choice of deck are kept when a word is ${edit}`, async () => {
    const { draft, child, album } = await played(["plnak", "key"]);
    const old = draft.id;
    change(draft);
    const id = await publish(draft);
    assert.notEqual(id, old);
    assert.deepEqual(album(), expected);
    assert.deepEqual([chosenDeck(), Object.keys(findPerson(child).album)], [id, [id]]);
    assert.deepEqual(myDecks(), [{ id, title: "wood, metal, glass" }]);
  });
}

test("what a child has mastered in practice follows its word", async () => {
  const { draft, child } = await played([]);
  changeProgress(child, deckLevel(draft.id, 1), ({ scores }) => {
    scores[placeOf(draft, "key")] = 2;
  });
  draft.tiles.unshift(newTile("coin", [1]));
  const { scores } = loadProgress(child, deckLevel(await publish(draft), 1));
  assert.deepEqual(scores, { [placeOf(draft, "key")]: 2 });
});

test("a deck that two drafts share keeps its album when one of them is edited", async () => {
  const { draft, album } = await played(["key"]);
  const copy = draftOfGroups(GROUPS, "en");
  await publish(copy);
  draft.title = "Edited";
  await publish(draft);
  assert.deepEqual([album(draft), album(copy), myDecks().length], [["key"], ["key"], 2]);
});

test("a deck that 0.2.0 published keeps its album", async () => {
  const faces = ["a", "b", "c"].map((word) => ({ word }));
  const tiles = Array.from({ length: 27 }, (_, at) => ({ word: `word ${at}` }));
  const deck = { title: "", language: "", dice: Array(3).fill({ name: "", faces }), tiles };
  save("deck-drafts", [{ key: "a", id: "old", words: [], deck }]);
  const [[draft], child] = [listDrafts(), addPerson({})];
  const place = placeOf(draft, "word 5");
  stamp(child, { game: "A 1", deck: "old", stamps: [place] });
  tile(draft, "word 5").word = "mended";
  const id = await publish(draft);
  assert.deepEqual(findPerson(child).album, { [id]: [place] });
});

test("deleting the chosen deck chooses the animals, and editing another does not choose it", async () => {
  const { draft } = await played([]);
  chooseDeck("sums");
  draft.title = "Edited";
  await publish(draft);
  assert.equal(chosenDeck(), "sums");
  chooseDeck(draft.id);
  await deleteDraft(draft);
  assert.deepEqual([chosenDeck(), myDecks(), listDrafts()], ["animals", [], []]);
});
