import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { client } from "./page.js";

const { has, loadLanguage, loadPhrases } = await client("core/i18n.js");
const { SUBJECTS } = await client("decks/built-in/catalogue.js");
const { BUILT_IN } = await client("generated/decks.js");

const listed = Object.values(SUBJECTS).flatMap(Object.keys);

test("the picker lists each built-in deck once", () => {
  assert.deepEqual(listed.toSorted(), BUILT_IN.toSorted());
});

test("the picker can show every deck without loading it", async () => {
  await loadLanguage();
  await loadPhrases("deck-picker");
  const phrases = [
    ...Object.keys(SUBJECTS).map((subject) => `deck.subject.${subject}`),
    ...listed.flatMap((id) => [`deck.${id}`, `deck.about.${id}`]),
  ];
  assert.deepEqual(
    phrases.filter((key) => !has(key)),
    [],
  );
  const cover = (id) => new URL(`../../src/quickpaws/web/decks/covers/${id}.svg`, import.meta.url);
  assert.deepEqual(
    listed.filter((id) => !existsSync(cover(id))),
    ["animals"],
  );
});
