// The tracks that say how the parts and props of an action move.

import assert from "node:assert/strict";
import { test } from "node:test";
import { keyframes, readTrack } from "../../src/quickpaws/web/actions/track.js";

const turns = ({ keys }) => keys.map(({ time, pose }) => `${time}:${pose.r}`).join(" ");
const opacities = (track) =>
  keyframes(track, { a: 1, b: 0 }).flatMap((frame) =>
    "opacity" in frame ? [`${frame.offset}:${frame.opacity}`] : [],
  );

test("a part rests before and after its poses, which may be held or alternate", () => {
  const track = readTrack("10-20 r5; 30-50*3 r1 / r2", false);
  assert.equal(turns(track), "0:0 10:5 20:5 30:1 40:2 50:1 100:0");
});

test("a prop shows only from its first pose to its last, and never in the first frame", () => {
  const track = readTrack("in head; at 3 4; 20 r5; 60 r9", true);
  assert.deepEqual(
    [track.place, track.at],
    [
      ["in", "head"],
      [3, 4],
    ],
  );
  assert.equal(turns(track), "0:5 20:5 60:9 100:9");
  assert.equal(opacities(track).join(" "), "0:0 0:0 0.2:0 0.2:1 0.6:1 0.6:0 1:0 1:0");
});

test("a mistyped track is an error", () => {
  assert.throws(() => readTrack("20 q5", false), /"q5" is not part of a pose/);
  assert.throws(() => readTrack("20 r5; 10", false), /out of order/);
  assert.throws(() => readTrack("hiden 20-30", false), /not part of a pose/);
});
