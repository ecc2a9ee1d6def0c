import assert from "node:assert/strict";
import { test } from "node:test";
import { client } from "./page.js";

const { planStations } = await client("table/scene/layout.js");
const { findRoom } = await client("board/clearing.js");

const overlap = (one, other) =>
  Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x) > 0.01 &&
  Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y) > 0.01;

function onScreen({ edge, x, y, ...size }) {
  const sideways = edge === "left" || edge === "right";
  const [width, height] = sideways ? [size.height, size.width] : [size.width, size.height];
  return { edge, x: x - width / 2, y: y - height / 2, width, height };
}

test("boards lie apart, each against the edge that it faces", () => {
  let planned = 0;
  for (let width = 500; width < 2000; width += 37) {
    for (let height = 500; height < 2000; height += 41) {
      for (const count of [2, 3, 4]) {
        const boxes = planStations({ width, height, rem: 16 }, count, false)?.stations.map(
          onScreen,
        );
        for (const box of boxes ?? []) {
          const gaps = { left: box.x, right: width - box.x - box.width };
          Object.assign(gaps, { top: box.y, bottom: height - box.y - box.height });
          assert.ok(Math.min(...Object.values(gaps)) > -0.01 && gaps[box.edge] < 0.01);
          assert.ok(!boxes.some((other) => other !== box && overlap(box, other)));
          planned++;
        }
      }
    }
  }
  assert.ok(planned > 10_000);
});

test("on a laptop the boards are all alike, lie apart and face the front", () => {
  for (const [width, height] of [
    [1366, 650],
    [1920, 970],
    [900, 1440],
  ]) {
    for (const count of [2, 3, 4]) {
      const boxes = planStations({ width, height, rem: 16 }, count, true).stations.map(onScreen);
      assert.equal(boxes.length, count);
      for (const box of boxes) {
        assert.deepEqual(
          [box.edge, box.width, box.height],
          ["bottom", boxes[0].width, boxes[0].height],
        );
        assert.ok(
          Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height) > -0.01,
        );
        assert.ok(!boxes.some((other) => other !== box && overlap(box, other)));
      }
    }
  }
});

test("a tablet has room for two to four boards, and a phone has none", () => {
  const counts = (width, height) =>
    [1, 2, 3, 4, 5].filter((count) => planStations({ width, height, rem: 16 }, count, false));
  for (const [long, short] of [
    [1024, 768],
    [962, 601],
    [1280, 593],
  ]) {
    assert.deepEqual(counts(long, short), [2, 3, 4]);
    assert.deepEqual(counts(short, long), [2, 3, 4]);
  }
  assert.deepEqual(counts(844, 390), []);
});

test("a panel keeps off the first box whatever it costs, and off the others if it can", () => {
  const [room, panel] = [400, 300].map((side) => ({ width: side, height: side }));
  const middle = { x: 150, y: 150, width: 100, height: 100 };
  const found = findRoom(room, [middle], panel, 0.9);
  assert.deepEqual([overlap(found, middle), found.scale, found.covers], [false, 0.5, 0]);

  const corner = { x: 0, y: 0, width: 100, height: 100 };
  const crowded = findRoom(room, [corner, middle], panel, 0.9);
  assert.deepEqual([overlap(crowded, corner), crowded.scale, crowded.covers], [false, 1, 1]);
});
