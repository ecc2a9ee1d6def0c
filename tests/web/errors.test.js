import assert from "node:assert/strict";
import { test } from "node:test";
import { client } from "./page.js";

const { prefs } = await client("core/prefs.js");
const { loadLanguage } = await client("core/i18n.js");
const { messageOf } = await client("core/api.js");
const { readRecord } = await client("replay/frames.js");

async function refusedRecord(context, language, fault) {
  prefs.language = language;
  await loadLanguage();
  const body = { error: "the game is over", line: 7, ...fault };
  context.mock.method(globalThis, "fetch", async () => Response.json(body, { status: 400 }));
  return readRecord("").catch((error) => error);
}

for (const [language, kind, check, detail] of [
  ["en", "unplayable", "rules", "Line 7: the game is over"],
  ["de", "unplayable", "rules", "Zeile 7: Die Regeln erlauben diesen Zug nicht."],
  ["es", "cut", "action", "Línea 7: el archivo termina a mitad de esta línea."],
]) {
  test(`a record that is ${kind} is explained in ${language}`, async (context) => {
    assert.equal((await refusedRecord(context, language, { kind, check })).detail, detail);
  });
}

test("the browser's own English message never reaches the page", async (context) => {
  const translated = await refusedRecord(context, "de", { kind: "cut" });
  context.mock.method(console, "error", () => {});
  assert.equal(messageOf(translated), "Dieses Spiel ist unvollständig.");
  assert.match(messageOf(new TypeError("Failed to fetch")), /Verbindung/);
});
