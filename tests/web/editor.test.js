import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { client } from "./page.js";

const { blankDeck, deckFile, facesAt, gapsIn, unplaced, wordsIn } = await client("editor/draft.js");

const FILE = new URL("../fixtures/released/decks/0.2.0/verbs.deck.json", import.meta.url);
const released = () => JSON.parse(readFileSync(FILE));
const causes = (deck) => gapsIn(deck).map(({ cause }) => cause);

test("the editor writes the released deck file", () => {
  assert.deepEqual(JSON.parse(deckFile(released())), released());
});

test("a tile is labelled with the faces that the rules give it", () => {
  const deck = released();
  const faces = facesAt(14).map((face, die) => deck.dice[die].faces[face].word);
  assert.deepEqual([deck.tiles[14].word, faces], ["chanterons", ["chanter", "nous", "futur"]]);
});

test("a deck is whole when nothing is empty, too long or there twice", () => {
  assert.equal(causes(blankDeck("en")).length, 36);
  const deck = released();
  assert.deepEqual(causes(deck), []);
  deck.dice[2].faces[1].word = " pre\u0301sent";
  deck.tiles[5].word = " ";
  deck.tiles[6].word = "x".repeat(41);
  deck.tiles[7].word = deck.tiles[8].word;
  const expected = ["same-face", "same-face", "tile", "long", "same-tile", "same-tile"];
  assert.deepEqual(causes(deck), expected);
});

test("a list is read as it is copied from a page or a document", () => {
  assert.deepEqual(wordsIn("1. cat\r\n\r\n2. ice  cream\n3) cat\n"), ["cat", "ice cream"]);
  assert.deepEqual(wordsIn("cat, dog; -ed"), ["cat", "dog", "-ed"]);
  assert.deepEqual(wordsIn("- 5\n1,5\nyes, please"), ["- 5", "1,5", "yes, please"]);
});

test("a word leaves the list when a tile has it", () => {
  assert.deepEqual(unplaced(["parlons", "chat"], released()), ["chat"]);
});
