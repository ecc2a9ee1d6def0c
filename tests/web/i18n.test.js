import assert from "node:assert/strict";
import { test } from "node:test";
import { client } from "./page.js";

const { prefs } = await client("core/prefs.js");
const PHRASES = {
  en: {
    "only-english": "Hello",
    "cards.one": "{count} card",
    "cards.other": "{count} cards",
    took: "{name} takes {animal.the}. {animal.the} is gone.",
    cow: "cow",
    "cow.the": "the cow",
    bat: "bat",
    seconds: "{seconds} s",
    "error.full": "The table is full.",
    "error.other": "No: {reason}",
  },
  fr: { "cards.one": "{count} carte", "cards.other": "{count} cartes" },
  es: { took: "¡{animal.the}!", "cow.the": "la vaca" },
  de: { "error.unexplained": "Nein." },
};

/** Start afresh on a device with these languages, and with the phrases above. */
async function open(context, languages, chosen = "") {
  navigator.languages = languages;
  prefs.language = chosen;
  const { mock } = context.mock.method(globalThis, "fetch", async (url) => {
    const listed = Object.keys(PHRASES).map((code) => ({ code }));
    return Response.json(PHRASES[/(\w+)\.json$/.exec(url)?.[1]] ?? listed);
  });
  const i18n = await client("core/i18n.js", { fresh: true });
  await i18n.loadLanguage();
  mock.restore();
  return i18n;
}

for (const [languages, chosen, code] of [
  [["fr-CA", "en"], "", "fr"],
  [["nl", "de-AT", "fr"], "", "de"],
  [["nl"], "", "en"],
  [["fr"], "es", "es"],
  [["fr"], "xx", "fr"],
]) {
  test(`a browser in ${languages} with "${chosen}" chosen gets ${code}`, async (context) => {
    const { language } = await open(context, languages, chosen);
    assert.deepEqual([language(), document.documentElement.lang], [code, code]);
  });
}

test("each language counts in its own way", async (context) => {
  const counted = async (code) => {
    const { t } = await open(context, [code]);
    return [0, 1, 2, 1e6].map((count) => t("cards", { count }).replace(/\s/g, " "));
  };
  assert.deepEqual(await counted("en"), ["0 cards", "1 card", "2 cards", "1,000,000 cards"]);
  assert.deepEqual(await counted("fr"), ["0 carte", "1 carte", "2 cartes", "1 000 000 cartes"]);
});

test("a word takes the form asked for, and a capital where a sentence opens", async (context) => {
  const { t, word } = await open(context, ["en"]);
  const took = (animal) => t("took", { name: "Ana", animal: word(animal) });
  assert.equal(took("cow"), "Ana takes the cow. The cow is gone.");
  assert.equal(took("bat"), "Ana takes bat. Bat is gone.");
  assert.equal((await open(context, ["es"])).t("took", { animal: word("cow") }), "¡La vaca!");
});

test("a name is never read as a placeholder, and cannot reorder the sentence", async (context) => {
  const { t, word, isolate } = await open(context, ["en"]);
  assert.match(t("took", { name: "{animal}$&", animal: word("cow") }), /^\{animal\}\$& takes/);
  assert.equal(isolate("a\u2069\u202eb"), "\u2068a\u202eb\u2069");
});

test("a missing phrase falls back on English, and an unknown key is reported", async (context) => {
  const { t } = await open(context, ["de"]);
  const { mock } = context.mock.method(console, "error", () => {});
  assert.equal(t("only-english"), "Hello");
  assert.equal(mock.callCount(), 0);
  assert.equal(t("nonsense"), "nonsense");
  assert.match(mock.calls[0].arguments[0], /nonsense/);
});

test("times and lists are written as the language writes them", async (context) => {
  const { seconds, list } = await open(context, ["de"]);
  assert.deepEqual([seconds(1250), list(["A", "B", "C"])], ["1,25 s", "A, B und C"]);
});

test("a refusal with no phrase of its own gives its reason, in English only", async (context) => {
  const { explain } = await open(context, ["en"]);
  assert.equal(explain({ cause: "full", reason: "why" }), "The table is full.");
  assert.equal(explain({ cause: "new", reason: "why" }), "No: why");
  assert.equal((await open(context, ["de"])).explain({ cause: "new", reason: "why" }), "Nein.");
});

test("the real phrases load in every language", async () => {
  const { loadLanguage, languages, t } = await client("core/i18n.js", { fresh: true });
  const known = await languages();
  assert.ok(known.length >= 4);
  for (const { code, name } of known) {
    prefs.language = code;
    await loadLanguage();
    assert.equal(t("language"), name);
  }
});
