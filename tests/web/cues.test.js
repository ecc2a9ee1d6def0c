import assert from "node:assert/strict";
import { test } from "node:test";
import { client, useClock } from "./page.js";

const { Cues } = await client("table/session/cues.js");
const { setSpeed } = await client("core/motion.js");

const cue = (id, show_at, events = []) => ({ race: { id, show_at }, events });

function stage(t, { speed = 1, offset = 0, paintTakes = 0, hidden = false } = {}) {
  const pass = useClock(t);
  const shown = [];
  const left = new AbortController();
  setSpeed(speed);
  document.hidden = hidden;
  // Node delivers a real channel's message whenever it likes, and not by the stopped clock.
  t.mock.property(
    globalThis,
    "MessageChannel",
    class {
      port1 = { close() {} };
      port2 = { postMessage: () => setTimeout(() => this.port1.onmessage(), paintTakes) };
    },
  );
  const show = (play) => shown.push({ ...play, at: performance.now() });
  const cues = new Cues({ local: (at) => at + offset, lead() {}, show }, left.signal);
  return { cues, shown, pass, leave: () => left.abort() };
}

function withinAFrame(at, due) {
  assert.ok(Math.abs(at - due) <= 17, `painted at ${at}, and due at ${due}`);
}

for (const speed of [0.25, 0.5, 1, 4]) {
  test(`at speed ${speed}, a cue sent with the longest lead waits for its moment`, async (t) => {
    const { cues, shown, pass } = stage(t, { speed });
    cues.take(cue(1, 700 / speed));
    await pass(700 / speed + 50);
    withinAFrame(shown[0].at, 700 / speed);
  });
}

test("the moment is turned into this device's time", async (t) => {
  const { cues, shown, pass } = stage(t, { offset: -9000 });
  cues.take(cue(1, 9300));
  await pass(400);
  withinAFrame(shown[0].at, 300);
});

test("a clock thrown out by sleep cannot keep a cue off the screen", async (t) => {
  const { cues, shown, pass } = stage(t, { offset: 3_600_000 });
  cues.take(cue(1, 100));
  await pass(750);
  withinAFrame(shown[0].at, 700);
});

test("a cue that comes late is painted in the next frame", async (t) => {
  const { cues, shown, pass } = stage(t);
  cues.take(cue(1, -500));
  await pass(20);
  withinAFrame(shown[0].at, 0);
});

test("a hidden tab, which gets no frames, still takes its cue", async (t) => {
  const { cues, shown, pass } = stage(t, { hidden: true });
  t.mock.method(globalThis, "requestAnimationFrame", () => {});
  cues.take(cue(1, 200));
  await pass(200);
  assert.equal(shown.length, 1);
});

test("a reaction is timed from the end of the paint, and nothing before that counts", async (t) => {
  const { cues, shown, pass } = stage(t, { paintTakes: 80 });
  cues.take(cue(1, 100));
  assert.equal(cues.reaction(1, 0), null);
  await pass(300);
  const painted = shown[0].at + 80;
  assert.equal(cues.reaction(1, painted - 1), null);
  assert.equal(cues.reaction(1, painted + 250), 250);
  assert.equal(cues.reaction(2, painted + 250), null);
});

test("news of a race that is held waits with it, and no event is lost", async (t) => {
  const { cues, shown, pass } = stage(t);
  cues.take(cue(1, 200, ["rolled"]));
  cues.take(cue(1, 200, ["touched"]));
  await pass(250);
  assert.deepEqual(shown[0].events, ["rolled", "touched"]);
  cues.take(cue(1, 200, ["later"]));
  assert.deepEqual(shown[1].events, ["later"]);
});

test("a race that ends while it is held is never painted", async (t) => {
  const { cues, shown, pass } = stage(t);
  cues.take(cue(1, 200, ["rolled"]));
  cues.take({ race: null, events: ["paused"] });
  await pass(300);
  assert.deepEqual(shown, [{ race: null, events: ["rolled", "paused"], at: 0 }]);
  assert.equal(cues.reaction(1, 300), null);
});

test("nothing is painted once the table has been left", async (t) => {
  const { cues, shown, pass, leave } = stage(t);
  cues.take(cue(1, 100));
  leave();
  await pass(200);
  assert.deepEqual(shown, []);
});
