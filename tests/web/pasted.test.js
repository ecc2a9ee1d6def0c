import assert from "node:assert/strict";
import { test } from "node:test";
import { client } from "./page.js";

const { readCode, secretIn } = await client("ui/pasted.js");
const TOKEN = "0123456789abcdef-_AB";
const TAILS = ["", ".", ",", ")", ").", "!", "…", "\u200b", "\u2060", "\ufeff", "\u200f"];

test("a code is found whatever a chat app leaves after it", () => {
  for (const tail of TAILS) {
    for (const text of [
      "bcd-fgh",
      "ＢＣＤ ＦＧＨ",
      "BCD\u200bFGH",
      "Come! (http://a.test/t/BCDFGH",
    ]) {
      assert.deepEqual(readCode(text + tail), { code: "BCDFGH", hash: "" }, text + tail);
    }
  }
  for (const text of ["", "hello.", "BCDFG.", "BCDFGHJ"]) assert.equal(readCode(text), null);
});

test("so is the secret of a personal link", () => {
  for (const tail of TAILS) {
    const link = `http://a.test/t/BCDFGH#seat=${TOKEN}${tail}`;
    assert.equal(readCode(link).hash, `#seat=${TOKEN}`);
    assert.equal(secretIn(new URL(link).hash, "seat"), TOKEN);
  }
  assert.equal(secretIn(`#key=${TOKEN}`, "seat"), undefined);
});
