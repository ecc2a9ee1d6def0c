// Jobs that take turns, one owner's in each frame.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Backlog, framePainted } from "../../src/quickpaws/web/core/frames.js";

/** Return a backlog, the names of the jobs that have run, and a function that paints a frame. */
function setUp() {
  const waiting = [];
  globalThis.document = { hidden: false };
  globalThis.requestAnimationFrame = (run) => waiting.push(run);
  const [backlog, ran] = [new Backlog(), []];
  const add = (...names) => {
    for (const name of names) backlog.add(name[0], () => ran.push(name));
  };
  async function paint() {
    for (const run of waiting.splice(0)) run();
    await framePainted();
    await framePainted();
  }
  return { backlog, ran, add, paint };
}

test("each frame runs the jobs of one owner, in order", async () => {
  const { backlog, ran, add, paint } = setUp();

  add("a1", "b1", "c1", "a2", "b2", "c2");

  assert.deepEqual(ran, ["a1"]);
  await paint();
  assert.deepEqual(ran, ["a1", "b1", "b2"]);
  await paint();
  await paint();
  assert.deepEqual(ran, ["a1", "b1", "b2", "c1", "c2", "a2"]);
  assert.equal(backlog.isWaiting(), false);
});

test("flush runs the waiting jobs at once, and clear drops them", async () => {
  const { backlog, ran, add, paint } = setUp();

  add("a1", "b1", "c1");
  backlog.flush();
  add("a2");
  backlog.clear();
  await paint();

  assert.deepEqual(ran, ["a1", "b1", "c1"]);
});
