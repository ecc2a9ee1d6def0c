import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { client } from "./page.js";

const { checkTables, listedTables } = await client("home/tables.js");
const { recall, recentTables, remember } = await client("table/session/recent.js");
await (await client("core/i18n.js")).loadLanguage();

const { signal } = new AbortController();
const state = (status) => ({ game: "eeek", summary: status && { status, players: [] } });
const codes = () => listedTables().map(({ code }) => code);

/** Visit tables in order, each given as its code and status. */
function visit(tables) {
  for (const [code, status] of Object.entries(tables)) {
    remember(code, { tokens: ["secret"], ...state(status) });
  }
}

beforeEach(() => localStorage.clear());

test("unfinished games come first, and then tables that may be unfinished", () => {
  visit({ A: "playing", B: undefined, C: "playing", D: "over", E: "lobby" });
  remember("WATCHED", {});
  assert.deepEqual(codes(), ["C", "A", "B", "E", "D"]);
});

test("an unfinished game outlasts newer tables, but never pushes out the newest", () => {
  visit({ OLD: "playing" });
  for (let number = 0; number < 60; number++) visit({ [`over${number}`]: "over" });
  assert.deepEqual([codes()[0], recentTables().length], ["OLD", 40]);

  for (let number = 0; number < 60; number++) visit({ [`left${number}`]: "playing" });
  visit({ LOBBY: "lobby", NEXT: "playing" });
  assert.deepEqual([codes().at(-1), recentTables().length], ["LOBBY", 40]);
});

test("a table that has ended or gone gives its place to the next", async (context) => {
  visit({ E: "over", D: "playing", C: "playing", B: "playing", A: "playing" });
  const answers = { A: { game: null }, B: state("over"), C: state("playing"), D: state("playing") };
  const { mock } = context.mock.method(globalThis, "fetch", async (path) =>
    Response.json(answers[path.split("/")[2]]),
  );
  await checkTables(2, signal);

  assert.deepEqual([codes(), mock.callCount()], [["C", "D", "B", "E"], 4]);
  assert.deepEqual(recall("A").tokens, ["secret"]);
});

for (const [trouble, answer] of [
  ["no network", () => Promise.reject(new TypeError("Failed to fetch"))],
  ["a proxy's 404", async () => new Response("Not found", { status: 404 })],
]) {
  test(`with ${trouble}, every table stays listed`, async (context) => {
    visit({ A: "playing", B: "playing" });
    const { mock } = context.mock.method(globalThis, "fetch", answer);
    await checkTables(2, signal);
    assert.deepEqual([codes(), mock.callCount()], [["B", "A"], 1]);
  });
}
