import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { client } from "./page.js";

const reload = () => client("core/storage.js", { fresh: true });

function refuse() {
  throw new DOMException("denied", "SecurityError");
}

function block(t) {
  for (const name of ["getItem", "setItem"]) t.mock.method(localStorage, name, refuse);
}

beforeEach(() => {
  localStorage.clear();
  history.state = null;
});

test("with storage blocked, a seat outlasts a change of page and a reload", async (t) => {
  block(t);
  const { save, setAddress } = await reload();
  save("tables", ["host"]);
  setAddress("t/BCDFGH");
  assert.deepEqual((await reload()).load("tables", []), ["host"]);
});

test("a tab is told once that nothing is stored", async (t) => {
  block(t);
  const { save, onUnsaved } = await reload();
  const told = t.mock.fn();
  onUnsaved(told);
  save("one", 1);
  save("two", 2);
  (await reload()).save("three", 3);
  assert.equal(told.mock.callCount(), 1);
});

test("what is stored stays out of the history, even if it was once refused", async (t) => {
  const { save } = await reload();
  t.mock.method(localStorage, "setItem", refuse, { times: 1 });
  save("tables", ["old"]);
  save("tables", ["new"]);
  assert.deepEqual(history.state, { unsaved: [] });
  assert.deepEqual((await reload()).load("tables", []), ["new"]);
});

test("if the history refuses too, the page still remembers", async (t) => {
  block(t);
  t.mock.method(history, "replaceState", refuse);
  const { save, load } = await reload();
  save("tables", ["host"]);
  assert.deepEqual(load("tables", []), ["host"]);
});
