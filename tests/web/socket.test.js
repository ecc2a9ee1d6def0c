import assert from "node:assert/strict";
import { test } from "node:test";
import { client, provide, useClock } from "./page.js";

const { Socket } = await client("core/socket.js");

/** A socket whose every wire is played by the test. `wires.at(-1)` is the present one. */
function connect(t, { pagesLoad = true, refused = false } = {}) {
  const pass = useClock(t);
  const wires = [];
  class Wire {
    static OPEN = 1;
    sent = [];
    constructor(url) {
      Object.assign(this, { url, made: Date.now() });
      wires.push(this);
      if (refused) setTimeout(() => this.drop(), 1);
    }
    send = (text) => this.sent.push(JSON.parse(text));
    close = () => Object.assign(this, { readyState: 3 });
    say = (message) => this.onmessage?.({ data: JSON.stringify(message) });
    drop = (code = 1006) => this.onclose?.({ code });
    open(ping = {}) {
      this.readyState = Wire.OPEN;
      this.onopen();
      this.say({ type: "ping", id: 1, sent_at: 0, offset: null, ...ping });
    }
  }
  provide({ WebSocket: Wire });
  t.mock.method(
    globalThis,
    "fetch",
    async () => new Response(null, { status: pagesLoad ? 200 : 502 }),
  );
  const [heard, states, left] = [[], [], new AbortController()];
  const socket = new Socket("api/tables/BCDFGH/socket", {
    hello: () => ({ tokens: ["mine"] }),
    onMessage: (message) => heard.push(message),
    onState: (state) => states.push(state),
    signal: left.signal,
  });
  t.after(() => left.abort());
  return { socket, wires, heard, states, pass, leave: () => left.abort() };
}

const types = (wire) => wire.sent.map(({ type }) => type);

test("it greets, answers pings itself and passes the rest on", (t) => {
  const { wires, heard, states } = connect(t);
  wires[0].open({ id: 7 });
  wires[0].say({ type: "table" });

  assert.equal(wires[0].url, "ws://family.test/api/tables/BCDFGH/socket");
  assert.deepEqual(wires[0].sent, [
    { type: "hello", protocol: 1, tokens: ["mine"] },
    { type: "pong", id: 7, at: 0 },
  ]);
  assert.deepEqual([heard, states], [[{ type: "table" }], ["open"]]);
});

test("the first ping gives a guess at the server's clock, until the server knows better", async (t) => {
  const { socket, wires, pass } = connect(t);
  await pass(30);
  wires[0].open({ sent_at: 5000 });
  assert.equal(socket.local(5100), 130);
  wires[0].say({ type: "ping", id: 2, sent_at: 5000, offset: -4990 });
  assert.equal(socket.local(5100), 110);
});

test("a message goes now or never, and each has its own number", async (t) => {
  const { socket, wires, pass } = connect(t);
  assert.equal(socket.send({ type: "early" }), false);
  wires[0].open();
  assert.equal(socket.send({ type: "first" }), true);
  wires[0].drop();
  assert.equal(socket.send({ type: "old" }), false);
  await pass(150);
  wires[1].open();
  socket.send({ type: "second" });

  assert.deepEqual(wires[0].sent.slice(2), [{ type: "first", n: 1 }]);
  assert.deepEqual(wires[1].sent.slice(2), [{ type: "second", n: 2 }]);
});

test("a wire that says nothing for eight seconds is replaced", async (t) => {
  const { wires, states, heard, pass } = connect(t);
  wires[0].open();
  await pass(8000);
  assert.deepEqual(states, ["open"]);
  await pass(700);
  wires[0].say({ type: "table" });
  assert.deepEqual([states, wires.length, heard], [["open", "lost"], 2, []]);
});

test("a phone that wakes drops its old wire before it sends anything", (t) => {
  const { socket, wires } = connect(t);
  wires[0].open();
  t.mock.timers.setTime(5 * 60_000);
  assert.equal(socket.send({ type: "press" }), false);
  assert.deepEqual(types(wires[0]), ["hello", "pong"]);
});

test("it tries again quickly at first, then about once a second", async (t) => {
  t.mock.method(Math, "random", () => 0);
  const { wires, pass } = connect(t, { refused: true, pagesLoad: false });
  await pass(2200);
  const waits = wires.slice(1).map(({ made }, index) => made - wires[index].made - 1);
  assert.deepEqual(waits, [100, 200, 400, 700, 700]);
});

test("it does not wait when the network comes back", (t) => {
  const { wires } = connect(t);
  wires[0].drop();
  dispatchEvent(new Event("online"));
  assert.equal(wires.length, 2);
});

for (const [pagesLoad, state] of [
  [true, "blocked"],
  [false, "lost"],
]) {
  test(`if sockets fail and pages ${pagesLoad ? "load" : "fail too"}, it is ${state}`, async (t) => {
    const { socket, pass } = connect(t, { refused: true, pagesLoad });
    await pass(2500);
    assert.equal(socket.state, state);
  });
}

for (const [state, end] of Object.entries({
  gone: (wire) => wire.drop(4404),
  outdated: (wire) => wire.say({ type: "refused", cause: "old-protocol" }),
})) {
  test(`once it is ${state}, it tries no more`, async (t) => {
    const { socket, wires, pass } = connect(t);
    end(wires[0]);
    dispatchEvent(new Event("online"));
    await pass(1200);
    assert.deepEqual([socket.state, wires.length], [state, 1]);
  });
}

test("leaving the page cancels a try that was due", async (t) => {
  const { wires, pass, leave } = connect(t);
  wires[0].drop();
  leave();
  await pass(1200);
  assert.equal(wires.length, 1);
});
