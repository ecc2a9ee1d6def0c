// Random presses, touches and double taps round one screen, against a small model of the table.

import assert from "node:assert/strict";
import { test } from "node:test";
import { client } from "./page.js";

const { createPlayerActions } = await client("table/session/actions.js");
const { createPositions, seenBy } = await client("table/scene/sharing.js");
const { createPicker } = await client("games/specific/picker.js");
const { arranged } = await client("games/specific/arrangement.js");

const TILES = ["cow", "tiger", "shark", "ant"];
const SEEDS = Array.from({ length: 400 }, (_, seed) => seed + 1);
const [WINDOW, GAP, DOUBLE_TAP] = [1200, 500, 500];

function random(seed) {
  let state = Math.imul(seed, 0x9e3779b1) >>> 0;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** One race at a table `lag` ms away, where a claim waits out a head start of `wait` ms. */
function screen({ count, each, lag = 10, wait = 0 }) {
  let now = 1000;
  const due = [];
  const after = (ms, run) => due.push({ at: now + ms, run });
  performance.now = () => now;

  const mine = [...Array(count).keys()];
  const table = { claimers: mine, picking: null, line: [], opensAt: 0 };
  const [sent, strays, signs] = [[], [], []];
  let shown;

  function publish() {
    const play = { race: { id: 1 }, moves: [], claimers: table.claimers, picking: table.picking };
    after(lag, () => {
      shown = play;
      own.take(play);
      redraw();
    });
  }
  function settle(seat) {
    table.claimers = table.claimers.filter((other) => other !== seat);
    publish();
  }
  function openPick() {
    if (table.picking || now < table.opensAt || !table.line.length) return;
    const picking = { seat: table.line.shift(), picks: TILES.map((at) => ({ at })) };
    table.picking = picking;
    after(WINDOW, () => table.picking === picking && closePick());
    publish();
  }
  function closePick() {
    const { seat } = table.picking;
    Object.assign(table, { picking: null, opensAt: now + GAP });
    publish();
    after(GAP, openPick);
    after(wait, () => settle(seat));
  }
  function receive({ type, seat, pick }) {
    if (type === "pick") return table.picking?.seat === seat && closePick();
    if (pick.at) return after(wait, () => settle(seat));
    table.line.push(seat);
    openPick();
  }

  function send(request) {
    if (request.type === "stray") return strays.push(request.pick.at) > 0;
    sent.push(request);
    return after(lag, () => receive(request)) > 0;
  }
  const own = createPlayerActions({ send, cues: { reaction: (_, at) => at }, redraw });
  const seats = each ? mine.map((seat) => [seat]) : [mine];
  const boards = seats.map(() =>
    createPicker(own.playerActions, (tile, why) => signs.push({ tile, why })),
  );
  function redraw() {
    boards.forEach((board, at) => {
      board.show(seenBy({ ...shown, ...own.pending }, seats[at]));
    });
  }
  function pass(ms) {
    const end = now + ms;
    while (due.sort((one, other) => one.at - other.at)[0]?.at <= end) {
      const next = due.shift();
      now = next.at;
      next.run();
    }
    now = end;
  }
  publish();
  pass(lag);
  const picks = () => sent.flatMap(({ seat, pick }) => (pick.at ? [[seat, pick.at]] : []));
  const pad = (seat) => boards[0].pad(seat, now);
  const touch = (tile, board = 0) => boards[board].touch(tile, now);
  const { pressed } = own.pending;
  return { pad, touch, pass, picks, signs, sent, strays, pressed, picker: boards[0].seat };
}

test("with pads, every touch goes to the seat shown as picking, or gets a sign and is reported", () => {
  let [counted, doubles] = [0, 0];
  for (const seed of SEEDS) {
    const roll = random(seed);
    const count = 2 + roll(5);
    const at = screen({ count, lag: [1, 20, 300][roll(3)], wait: [0, 2250][roll(2)] });
    const taken = [];
    let [touches, sincePad] = [0, 0];
    function touch(tile) {
      const [seat, signs] = [at.picker(), at.signs.length];
      touches++;
      at.touch(tile);
      if (at.signs.length === signs) taken.push([seat, tile]);
      else if (at.pressed.size) assert.ok(at.strays.includes(tile, sincePad), `seed ${seed}`);
      return at.signs.length === signs;
    }
    for (let turn = 0; turn < 25; turn++) {
      const [kind, tile] = [roll(5), TILES[roll(TILES.length)]];
      if (kind < 2) {
        const seat = roll(count);
        if (!at.pressed.has(seat)) sincePad = at.strays.length;
        at.pad(seat);
      } else if (touch(tile) && kind === 4) {
        at.pass(roll(DOUBLE_TAP));
        doubles++;
        assert.equal(touch(tile), false, `seed ${seed}: a double tap counted`);
      }
      at.pass([0, roll(100), roll(700)][roll(3)]);
    }
    at.pass(20_000);

    assert.deepEqual(at.picks(), taken, `seed ${seed}`);
    assert.equal(taken.length + at.signs.length, touches, `seed ${seed}`);
    const presses = at.sent.filter(({ type }) => type === "press").map(({ seat }) => seat);
    assert.equal(new Set(presses).size, presses.length, `seed ${seed}: a pad pressed twice`);
    counted += taken.length;
  }
  assert.ok(counted > 2 * SEEDS.length && doubles > SEEDS.length / 2, `${counted}, ${doubles}`);
});

test("with a board each, a player's first touch counts for them, and no other does", () => {
  for (const seed of SEEDS) {
    const roll = random(seed);
    const count = 2 + roll(3);
    const at = screen({ count, each: true, lag: 1 + roll(300), wait: roll(2250) });
    const first = new Map();
    for (let turn = 0; turn < 12; turn++) {
      const [seat, tile] = [roll(count), TILES[roll(TILES.length)]];
      if (!first.has(seat)) first.set(seat, tile);
      at.touch(tile, seat);
      at.pass([0, roll(400)][roll(2)]);
    }
    assert.deepEqual(at.picks(), [...first], `seed ${seed}`);
  }
});

test("a touch counts for the first pad, though a second was pressed and a head start runs", () => {
  const at = screen({ count: 3, wait: 2250 });
  at.pad(0);
  at.pass(450);
  at.pad(1);
  at.pass(150);
  at.touch("cow");
  assert.deepEqual([at.picks(), at.signs], [[[0, "cow"]], []]);
});

test("a touch that beats the table's answer to the pad is kept for that seat", () => {
  const at = screen({ count: 2, lag: 300 });
  at.pad(1);
  at.pass(200);
  at.pad(0);
  assert.equal(at.picker(), 1);
  at.touch("cow");
  at.pass(400);
  assert.deepEqual(at.picks(), [[1, "cow"]]);
});

test("drumming on a wrong tile never becomes the next player's pick", () => {
  const at = screen({ count: 2 });
  at.pad(0);
  at.pad(1);
  for (let tap = 0; tap < 4; tap++) {
    at.pass(250);
    at.touch("tiger");
  }
  at.touch("cow");
  assert.deepEqual(at.picks(), [
    [0, "tiger"],
    [1, "cow"],
  ]);
});

test("a refused tile is reported once, and only with a pad down or about to go down", () => {
  const at = screen({ count: 2 });
  at.touch("ant");
  at.pass(1000);
  at.touch("cow");
  at.pass(50);
  at.pad(0);
  at.pass(600);
  for (const tile of ["tiger", "shark", "shark", "shark"]) at.touch(tile);
  assert.deepEqual([at.picks(), at.strays], [[[0, "tiger"]], ["cow", "shark"]]);
});

test("two players who give a tile back together both do", () => {
  const sent = [];
  const { playerActions, take } = createPlayerActions({
    send: (one) => sent.push(one),
    cues: {},
    redraw() {},
  });
  const moves = [0, 1].map((seat) => ({ do: "give-back", seat, tile: TILES[seat] }));
  take({ step: 7, moves });
  for (const move of [...moves, ...moves]) playerActions.move(move);
  take({ step: 8, moves: [{ ...moves[1] }] });
  assert.deepEqual(sent, [
    { type: "move", step: 7, seat: 0, index: 0 },
    { type: "move", step: 8, seat: 1, index: 0 },
  ]);
});

test("a move counts from a board that has not yet drawn the latest position", () => {
  const sent = [];
  const table = { send: (one) => sent.push(one), cues: {}, redraw() {} };
  const { playerActions, take } = createPlayerActions(table);
  const moves = [0, 1].map((seat) => ({ do: "give-back", seat, tile: TILES[seat] }));
  take({ step: 8, moves: [{ ...moves[1] }] });
  for (const move of moves) playerActions.move(move);
  assert.deepEqual(sent, [{ type: "move", step: 8, seat: 1, index: 0 }]);
});

test("a pupil's board does not show that the pupil beside them is naming someone", () => {
  const frame = { race: {}, picking: { seat: 0 }, pressed: new Map([[0, { at: "?" }]]) };
  assert.equal(seenBy({ ...frame, inClass: true }, [1]).picking, null);
  assert.equal(seenBy({ ...frame, inClass: true }, [0]).picking, frame.picking);
  assert.equal(seenBy(frame, [1]).picking, frame.picking);
  assert.equal(seenBy(frame, [1]).pressed.size, 0);
});

test("players keep their places when one leaves, after a reload too", () => {
  const players = [7, 3, 5].map((id) => ({ id }));
  const seatsByPosition = createPositions("ABC 1");
  assert.deepEqual(seatsByPosition({ players, mine: [0, 1, 2] }), [1, 2, 0]);
  assert.deepEqual(seatsByPosition({ players, mine: [0, 2] }), [null, 2, 0]);
  assert.deepEqual(createPositions("ABC 1")({ players, mine: [0, 2] }), [null, 2, 0]);
  assert.deepEqual(seatsByPosition({ players, mine: [2] }), [2], "the last one gets the screen");
  assert.deepEqual(createPositions("ABC 2")({ players, mine: [0, 2] }), [2, 0]);
});

test("every board has every tile, and none in the same place as on another", () => {
  const dealt = [...Array(27).keys()];
  const boards = [0, 1, 2, 3].map((board) => arranged(dealt, board));
  for (const board of boards) assert.equal(new Set(board).size, 27);
  for (const place of dealt) assert.equal(new Set(boards.map((board) => board[place])).size, 4);
});
