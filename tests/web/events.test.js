import assert from "node:assert/strict";
import { test } from "node:test";
import { client } from "./page.js";

const { timeOf } = await client("core/events.js");

for (const [what, timeStamp, now, expected] of [
  ["a sound stamp is kept, however busy the page was", 58_000, 60_000, 58_000],
  ["a stamp of 0 means now", 0, 3000, 3000],
  ["a negative stamp means now", -12.5, 3000, 3000],
  ["a stamp by the calendar's clock means now", 1.7e12, 60_000, 60_000],
  ["a stamp by a clock that stopped during sleep means now", 5000, 600_000, 600_000],
  ["a missing stamp means now", undefined, 3000, 3000],
]) {
  test(what, (t) => {
    t.mock.method(performance, "now", () => now);
    assert.equal(timeOf({ timeStamp }), expected);
  });
}
