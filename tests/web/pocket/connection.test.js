// How the pocket edition's store tells a lost connection from its other failures.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Connection } from "../../../pocket/connection.js";
import { useClock } from "../page.js";

const works = async () => "done";
const hangs = () => new Promise(() => {});
const fails = (name) => () => Promise.reject(new DOMException("", name));
const opens = async () => ({ close() {} });

/** Returns a connection that opens with each of `attempts` in turn, and then with the last. */
const connect = (attempts, probe = works) =>
  new Connection(() => (attempts.length > 1 ? attempts.shift() : attempts[0])(), probe);

/** Returns an object whose `value` becomes the result of `work`, or the fault of its error. */
function watch(connection, work) {
  const outcome = {};
  connection
    .run(work)
    .catch(({ fault }) => fault)
    .then((value) => Object.assign(outcome, { value }));
  return outcome;
}

const [unknown, quota] = [fails("UnknownError"), fails("QuotaExceededError")];

for (const [name, expected, attempts, work, probe] of [
  ["work succeeds", "done", [opens], works],
  ["a new connection works", "failed", [opens], unknown],
  ["work hangs, and a new connection works", "failed", [opens], hangs],
  ["reopening fails", "lost", [opens, fails("InvalidStateError")], unknown],
  ["reopening hangs", "lost", [opens, hangs], unknown],
  ["a new connection opens but cannot read", "lost", [opens], hangs, hangs],
  ["the first opening hangs", "lost", [hangs], works],
  ["the first opening has an internal error", "lost", [unknown], works],
  ["the browser forbids a database", "blocked", [fails("SecurityError")], works],
  ["a write exceeds the quota", "full", [opens, unknown], quota],
  ["reopening exceeds the quota", "full", [opens, quota], unknown],
]) {
  test(`the outcome is "${expected}" when ${name}`, async (context) => {
    const pass = useClock(context);
    const outcome = watch(connect(attempts, probe), work);
    for (let second = 0; second < 12; second++) {
      await pass(0);
      context.mock.timers.tick(1000);
    }
    await pass(0);
    assert.equal(outcome.value, expected);
  });
}

test("a device that sleeps during a write does not time it out", async (context) => {
  let wake;
  const timers = context.mock.method(globalThis, "setTimeout", (callback) => {
    wake = callback;
  });
  let finish;
  const running = connect([opens]).run(() => new Promise((done) => (finish = done)));
  await new Promise(setImmediate);

  wake(); // On waking, an overdue timer fires before the database can answer.
  await new Promise(setImmediate);
  finish("done");

  assert.equal(await running, "done");
  timers.mock.restore();
});
