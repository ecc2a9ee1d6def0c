import assert from "node:assert/strict";
import { test } from "node:test";
import { client } from "./page.js";

const { splitName } = await client("ui/long-names.js");

/** @param {string[]} names */
const split = (...names) => names.map((name) => splitName(name, names).join("|"));

test("long names that begin alike are split at the word in which they differ", () => {
  assert.deepEqual(split("Alexander Hoffmann", "Alexander Hofmeister", "Alexander von Berg"), [
    "Alexander |Hoffmann",
    "Alexander |Hofmeister",
    "Alexander |von Berg",
  ]);
});

test("a word is split only if its difference comes late, and never at an accent", () => {
  assert.deepEqual(split("Wolfeschlegelstein", "Wolfeschlegelberg"), [
    "Wolfeschlegel|stein",
    "Wolfeschlegel|berg",
  ]);
  assert.equal(split("Wolfeschlegele\u0301", "Wolfeschlegele")[0], "Wolfeschlegel|e\u0301");
});

test("short, unlike and identical names stay whole", () => {
  for (const names of [
    ["Emilia", "Emil"],
    ["Alexander Hoffmann", "Anna Maria Rodríguez"],
    ["Alexander Hoffmann", "Alexander Hoffmann"],
  ]) {
    assert.deepEqual(split(...names), names);
  }
});
