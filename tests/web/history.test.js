// Back closes a dialog and nothing else, and closed dialogs leave no trace in the way back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { client, provide } from "./page.js";

const settle = () => new Promise(setImmediate);

/** Open a tab at "home", with a history that travels asynchronously, as a browser's does. */
async function openTab() {
  const entries = [{ url: "home", state: null }];
  let [at, module, listeners] = [0, null, []];
  const tab = { page: "home", dialog: null, draws: 0 };
  function travel(by) {
    queueMicrotask(() => {
      if (!entries[at + by]) return;
      at += by;
      for (const listener of listeners) listener();
    });
  }
  provide({
    addEventListener: (type, listener) => type === "popstate" && listeners.push(listener),
    location: Object.defineProperty({}, "href", { get: () => entries[at].url }),
    history: {
      get state() {
        return entries[at].state;
      },
      pushState: (state, _, url) => entries.splice(++at, Infinity, { url, state }),
      replaceState: (state, _, url) => entries.splice(at, 1, { url, state }),
      back: () => travel(-1),
    },
  });
  function close() {
    tab.dialog?.abort();
    tab.dialog = null;
  }
  function show() {
    close();
    tab.page = location.href;
    tab.draws++;
  }
  const actions = {
    close,
    back: () => travel(-1),
    forward: () => travel(1),
    go: (url) => module.enter(url, false, show),
    replace: (url) => module.enter(url, true, show),
    rewrite: (url) => history.replaceState(history.state, "", url),
    open() {
      close();
      tab.dialog = new AbortController();
      module.interceptBack(close, tab.dialog.signal);
    },
    async reload() {
      listeners = [];
      module = await client("core/history.js", { fresh: true });
      module.onTravel(show);
      show();
    },
  };
  tab.do = async (...steps) => {
    for (const [name, url] of steps.map((step) => step.split(" "))) {
      await actions[name](url);
      await settle();
    }
  };
  await tab.do("reload");
  return tab;
}

for (const [steps, page] of [
  [["go book", "open", "back"], "book"],
  [["go book", "open", "open", "back", "back"], "home"],
  [["go book", "open", "close", "back"], "home"],
  [["go book", "open", "close", "back", "forward"], "book"],
  [["go book", "open", "back", "forward", "back"], "home"],
  [["go book", "open", "reload", "back"], "home"],
  [["go book", "open", "go table", "back", "back"], "home"],
  [["go book", "open", "go table", "back", "forward"], "table"],
  [["go book", "open", "replace table", "back"], "home"],
  [["go print", "open", "close", "rewrite print?2", "go table", "back"], "print?2"],
  [["go print", "open", "go table", "back", "rewrite print?2", "forward", "back"], "print?2"],
]) {
  test(`${steps.join(", ")} ends at ${page}`, async () => {
    const tab = await openTab();
    await tab.do(...steps);
    assert.deepEqual([tab.page, location.href, tab.dialog], [page, page, null]);
  });
}

test("whatever came before, Back closes an open dialog, or else shows the previous page", async () => {
  const STEPS = ["open", "open", "close", "back", "back", "reload", "go", "replace"];
  for (let seed = 1; seed <= 30; seed++) {
    const [tab, pages] = [await openTab(), ["home"]];
    for (let count = 0, state = seed; count < 25; count++) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      const [step, url] = [STEPS[state >>> 29], `page${count}`];
      const { dialog, draws } = tab;
      await tab.do(`${step} ${url}`);
      if (step === "replace" || (step === "back" && !dialog && pages.length > 1)) pages.pop();
      if (step === "replace" || step === "go") pages.push(url);
      if (step === "back" && dialog) assert.deepEqual([tab.dialog, tab.draws], [null, draws]);
      assert.deepEqual([tab.page, location.href], [pages.at(-1), pages.at(-1)], `seed ${seed}`);
    }
  }
});
