// When the pocket edition may reload by itself to get its store back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { client, provide, useClock } from "../page.js";

let loads = 0;

/** Imports the module as a page would that was opened by a navigation of this `type`. */
function load(context, type, { onLine = true, dialog = null } = {}) {
  useClock(context);
  context.mock.method(performance, "getEntriesByType", () => [{ type }]);
  navigator.onLine = onLine;
  document.querySelector = () => dialog;
  return import(`../../../pocket/page/recovery.js?${++loads}`);
}

test("a page that was just reloaded does not reload again until later", async (context) => {
  const { mayReload } = await load(context, "reload");
  context.mock.timers.tick(120_000); // The slowest start, and then a store that hangs.
  assert.equal(mayReload(true), false);
  context.mock.timers.tick(3_600_000);
  assert.equal(mayReload(true), true);
});

test("with no network, only a page that has an offline copy reloads", async (context) => {
  const { mayReload } = await load(context, "navigate", { onLine: false });
  assert.deepEqual([mayReload(true), mayReload(false)], [true, false]);
});

test("text in an open dialog prevents a reload", async (context) => {
  const field = { value: "" };
  const dialog = { querySelectorAll: () => [field] };
  const { mayReload } = await load(context, "navigate", { dialog });
  assert.equal(mayReload(true), true);
  field.value = "Zoé";
  assert.equal(mayReload(true), false);
});

test("a picture whose write never ends prevents a reload until it is deleted", async (context) => {
  const { mayReload } = await load(context, "navigate");
  const { saveLarge } = await client("core/large-storage.js");
  provide({ indexedDB: { open: () => ({}) } });
  saveLarge("picture", "data:");
  assert.equal(mayReload(true), false);
  saveLarge("picture", "");
  assert.equal(mayReload(true), true);
});
