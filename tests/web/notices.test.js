import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { client, useClock } from "./page.js";

const { watchEnding, watchPresses, watchSeats } = await client("table/session/notices.js");
await (await client("core/i18n.js")).loadLanguage();

const PLAYERS = [0, 1].map((id) => ({ id, name: ["Mia", "Leo"][id], gone: null }));

beforeEach(() => localStorage.clear());

/** A visit to a table. `told` collects the messages, without their bidi isolates. */
function visit({ holds = [0], hosting = false, tv = false } = {}) {
  const [listeners, told] = [[], []];
  const session = {
    ...{ code: "BCDFGH", seated: PLAYERS, you: { players: [] }, hosting, socket: {} },
    holds: ({ id }) => session.you.players.includes(id),
    listen: (listener) => listeners.push(listener),
    send: () => true,
  };
  const tell = (text) => told.push(text.replace(/[\u2068\u2069]/g, ""));
  function receive(news) {
    for (const listener of listeners) listener(news);
  }
  function table(status, number = 1) {
    session.you = { players: holds };
    session.table = { status, number, players: PLAYERS };
    receive({ type: "table" });
  }
  function cut() {
    session.socket.state = "lost";
    receive({ type: "socket" });
  }
  watchEnding(session, tell, { tv });
  if (!tv) watchSeats(session, tell, (_, text) => tell(text));
  return { told, receive, table, cut, send: watchPresses(session, tell) };
}

const [BY_HOST, MEANWHILE] = ["The host ended the game.", "That game ended while you were away."];

for (const [who, options, told] of [
  ["a player", {}, [BY_HOST]],
  ["a TV", { holds: [], tv: true }, [BY_HOST]],
  ["the host", { hosting: true }, []],
]) {
  test(`when the host ends a game, ${who} is told ${JSON.stringify(told)}`, () => {
    const device = visit(options);
    for (const status of ["lobby", "playing", "playing", "lobby", "lobby"]) device.table(status);
    assert.deepEqual(device.told, told);
  });
}

test("a game that was won needs no notice", () => {
  const { table, told } = visit();
  for (const status of ["playing", "over", "lobby"]) table(status);
  table("playing", 2);
  visit().table("over", 2);
  assert.deepEqual(told, []);
});

test("a device that was away is told once that the game ended, and not who ended it", () => {
  const first = visit();
  first.table("playing");
  first.cut();
  first.table("playing", 2);
  const [second, third] = [0, 1].map(() => {
    const device = visit();
    device.table("lobby", 2);
    return device;
  });
  assert.deepEqual([first.told, second.told, third.told], [[MEANWHILE], [MEANWHILE], []]);
});

for (const [holds, words] of [
  [[0], /already plays as Mia\.$/],
  [[], /Ask for a new one\.$/],
]) {
  test(`a used link on a device with seats [${holds}] says ${words}`, () => {
    const { receive, table, told } = visit({ holds });
    table("lobby");
    receive({ type: "refused", cause: "dead-link" });
    assert.equal(told.length, 1);
    assert.match(told[0], words);
  });
}

for (const [delay, outcome, count] of [
  [1500, "late", 1],
  [200, "late", 0],
  [1500, "held", 0],
]) {
  test(`a press that is ${outcome} after ${delay} ms gives ${count} notices`, async (context) => {
    const pass = useClock(context);
    const { send, receive, cut, told } = visit();
    send({ type: "press", seat: 0 });
    await pass(delay);
    receive({ type: "heard", seat: 0, outcome });
    cut();
    assert.equal(told.filter((text) => text.includes("too late")).length, count);
    assert.equal(told.length, count);
  });
}

test("a press with no reply when the connection closes may not count", () => {
  const { send, cut, told } = visit();
  send({ type: "press", seat: 0 });
  cut();
  cut();
  assert.deepEqual(told, ["The connection broke, so your tap may not count."]);
});
