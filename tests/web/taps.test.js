// Which pointer movements are taps, and when the screen that ends a game offers its buttons.

import assert from "node:assert/strict";
import { test } from "node:test";
import { client, useClock } from "./page.js";

const { TapRecogniser, DOUBLE_TAP, LONGEST_PRESS, WOBBLE } = await client("ui/tap-recogniser.js");
const { holdBack } = await client("ui/hold-back.js");

const create = () => new TapRecogniser((before, now) => before === now);
const point = (at, x = 0) => ({ x, y: 0, at });

function tap(taps, control, at, { x = 0, ...kind } = {}) {
  taps.down(1, control, point(at, x), kind);
  return taps.up(1, point(at + 50, x), control);
}

for (const [what, control, at, how, counts] of [
  ["a new control just after it is ignored", "start", 200, {}, false],
  ["a new control 0.3 s after it counts", "start", 350, {}, true],
  ["a new control beside it counts", "start", 60, { x: 25 }, true],
  ["the same control counts", "done", 60, {}, true],
  ["a race press counts", "tile", 60, { timed: true }, true],
]) {
  test(`after a tap, ${what}`, () => {
    const taps = create();
    tap(taps, "done", 0);
    assert.equal(tap(taps, control, at, how) !== null, counts);
  });
}

test("a mouse is ignored only for what the system calls a double click", () => {
  for (const count of [1, 2]) {
    const taps = create();
    tap(taps, "done", 0, { mouse: true });
    taps.down(1, "start", point(60), { mouse: true });
    taps.countClicks(1, count);
    assert.equal(taps.up(1, point(9000), "start") !== null, count === 1);
  }
});

for (const [what, strays, over, scrolls, counts] of [
  ["a wobble off the control counts", 30, null, [], true],
  ["a slide across a large control counts", 200, "go", [], true],
  ["a slide to another control does not count", 60, "stop", [], false],
  ["a wobble that nudges the page counts", 20, null, [5, 5], true],
  ["a scroll does not count, even if it ends where it began", 30, "go", [15], false],
  ["a thumb that rests while another finger scrolls does not count", 0, "go", [20, 20, 20], false],
  ["a tap counts just after a jump whose scroll is reported late", 0, "go", [300], true],
]) {
  test(what, () => {
    const taps = create();
    taps.down(1, "go", point(0));
    taps.move(1, point(50, strays));
    for (const px of scrolls) taps.scroll(50, px, () => true);
    assert.equal(taps.up(1, point(100, scrolls.length ? 0 : strays), over) !== null, counts);
  });
}

test("a finger that stops a gliding list taps nothing in it", () => {
  const after = (scrolls, control, at) => {
    const taps = create();
    for (const time of scrolls) taps.scroll(time, 9, (one) => one === "listed");
    return tap(taps, control, at) !== null;
  };
  assert.equal(after([0, 16, 32], "listed", 40), false);
  assert.equal(after([0, 16, 32], "listed", 200), true);
  assert.equal(after([0, 16, 32], "fixed", 40), true);
  assert.equal(after([32], "listed", 40), true);
});

/** Return 30 touches by up to ten fingers, which crowd onto three spots and four controls. */
function randomTouches(seed) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const freeAt = Array(10).fill(0);
  return Array.from({ length: 30 }, (_, index) => {
    const id = below(freeAt.length);
    // The fraction keeps any two events from having the same time.
    const from = Math.ceil(freeAt[id]) + 1 + below(900) + index / 64;
    const to = from + 1 + below([150, 150, 1500, 5000][below(4)]);
    freeAt[id] = to;
    const x = 100 * below(3) + below(30);
    const [start, end] = [point(from, x), point(to, x + below([5, 5, 80][below(3)]))];
    return { id, start, end, control: below(4), timed: !below(6), cancelled: !below(12) };
  });
}

test("among overlapping fingers, exactly the short, steady and well-aimed touches count", () => {
  const seen = { counted: 0, doubled: 0 };
  for (let seed = 1; seed <= 300; seed++) {
    const [taps, touches] = [create(), randomTouches(seed)];
    const events = touches.flatMap((touch) => [touch.start, touch.end].map((p) => [p, touch]));
    const counted = [];
    for (const [now, touch] of events.sort(([one], [other]) => one.at - other.at)) {
      const { id, start, end, control, timed, cancelled } = touch;
      if (now === start) {
        touch.looksPressed = taps.down(id, control, start, { timed });
        continue;
      }
      if (cancelled) taps.cancel(id);
      const before = counted.findLast(
        (one) =>
          one.end.at < start.at &&
          start.at - one.end.at < DOUBLE_TAP.ms &&
          Math.abs(one.end.x - start.x) <= DOUBLE_TAP.px,
      );
      const doubled = !timed && before !== undefined && before.control !== control;
      const steady = end.x - start.x <= WOBBLE.still && end.at - start.at <= LONGEST_PRESS;
      const expected = steady && !doubled && !cancelled ? control : undefined;
      assert.equal(touch.looksPressed, !doubled, `seed ${seed}`);
      assert.equal(taps.up(id, end, null)?.control, expected, `seed ${seed}`);
      assert.equal(taps.up(id, end, control), null, `seed ${seed}: one tap acted twice`);
      if (expected !== undefined) counted.push(touch);
      seen.doubled += doubled;
    }
    seen.counted += counted.length;
  }
  assert.ok(seen.counted > 3000 && seen.doubled > 300, JSON.stringify(seen));
});

for (const [taps, hiddenFor] of [
  [1, 2000],
  [8, 4493],
  [16, 8000],
]) {
  test(`after ${taps} taps on a last screen, its buttons appear at ${hiddenFor} ms`, async (t) => {
    const pass = useClock(t);
    let hidden = false;
    holdBack({ toggleAttribute: (_, on) => (hidden = on) });
    for (let left = taps; left > 0; left--) {
      dispatchEvent(new Event("pointerdown"));
      await pass(499);
    }
    await pass(hiddenFor - 499 * taps - 1);
    assert.equal(hidden, true);
    await pass(1);
    assert.equal(hidden, false);
  });
}
