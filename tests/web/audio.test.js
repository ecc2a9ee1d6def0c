import assert from "node:assert/strict";
import { test } from "node:test";
import { client, provide } from "./page.js";

let now = 0;
performance.now = () => now;
navigator.audioSession = { type: "auto" };
provide({
  AudioContext: class {
    state = "suspended";
    currentTime = 0;
    resume = async () => Object.assign(this, { state: "running" });
    close = async () => Object.assign(this, { state: "closed" });
  },
});
const { liveAudio } = await client("core/audio.js");
const { setPrefs } = await client("core/prefs.js");

const tap = () => dispatchEvent(new Event("click"));

function playing() {
  setPrefs({ sound: true });
  tap();
  return liveAudio();
}

test("nothing plays before a tap, which also asks to be heard in silent mode", () => {
  assert.equal(liveAudio(), null);
  tap();
  assert.equal(liveAudio().state, "running");
  assert.equal(navigator.audioSession.type, "playback");
});

test("a muted page plays nothing, and leaves other apps' music alone", () => {
  playing();
  setPrefs({ sound: false });
  tap();
  assert.deepEqual([liveAudio(), navigator.audioSession.type], [null, "ambient"]);
});

test("a context whose clock runs is kept, and resumed if it was suspended", () => {
  const context = playing();
  now += 60_000;
  Object.assign(context, { currentTime: 60, state: "suspended" });
  assert.equal(liveAudio(), null);
  tap();
  assert.equal(liveAudio(), context);
});

for (const state of ["running", "interrupted"]) {
  test(`a context that is ${state} with its clock stopped is replaced at the next tap`, () => {
    const context = playing();
    context.state = state;
    now += state === "running" ? 1000 : 0;
    assert.equal(liveAudio(), null);
    tap();
    assert.equal(liveAudio().state, "running");
    assert.equal(context.state, "closed");
  });
}
