import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { client } from "./page.js";

const { Seating } = await client("table/session/seating.js");
const { addPerson, findPerson, forgetPerson, knownPeople, MOST_PEOPLE, makeUsual } =
  await client("people/store.js");
const { keepCompany, likelyCompany } = await client("people/company.js");

const MIA = { name: "Mia", face: "owl", colour: "green", size: "little", learned: "slow" };

beforeEach(() => localStorage.clear());

/** A visit to a table. `show` is the table saying which players this device holds. */
function visit(table = {}, keys = {}) {
  const wishes = [];
  let tell;
  const session = {
    ...{ code: "BCDFGH", table, keys, seated: [], you: { players: [] } },
    holds: ({ id }) => session.you.players.includes(id),
    listen: (listener) => (tell = listener),
    send: (wish) => wishes.push(wish),
    sit: (wish, another) => wishes.push({ ...wish, another }),
  };
  const seating = new Seating(session);
  function show(...players) {
    session.seated = players.map((one, id) => ({ id, name: "", size: null, seat: null, ...one }));
    session.you.players = session.seated.map(({ id }) => id);
    tell({ type: "table" });
  }
  return { seating, wishes, show, tell };
}

test("a person brings all that is known of them, once, however often they tap", () => {
  const mia = findPerson(addPerson(MIA));
  const { seating, wishes, show } = visit();
  seating.sit(mia);
  seating.sit(mia);
  show(MIA);
  seating.sit(mia);

  assert.deepEqual(wishes, [{ ...MIA, another: false }]);
});

test("after a refusal they can ask again", () => {
  const mia = findPerson(addPerson(MIA));
  const { seating, wishes, tell } = visit();
  seating.sit(mia);
  tell({ type: "refused" });
  seating.sit(mia);

  assert.deepEqual(wishes, Array(2).fill({ ...MIA, another: false }));
});

test("newcomers who sit together look like nobody else, and are kept once they pick a size", () => {
  addPerson({ face: "fox", colour: "red" });
  const { seating, wishes, show } = visit();
  seating.sitNew();
  seating.sitNew();
  assert.deepEqual(wishes, [
    { face: "panda", colour: "blue", another: false },
    { face: "owl", colour: "yellow", another: true },
  ]);

  show(...wishes);
  show(wishes[0], { ...wishes[1], size: "big" });
  assert.deepEqual(
    knownPeople().map(({ face, size }) => `${face} ${size}`),
    ["fox null", "owl big"],
  );
});

test("a picture that was taken at one table is not lost, and what is learned there is kept", () => {
  const id = addPerson(MIA);
  const { seating, show } = visit();
  seating.sit(findPerson(id));
  show({ ...MIA, face: "fox" });
  show({ ...MIA, face: "fox", learned: "quicker" });

  const afterReload = visit();
  afterReload.show({ ...MIA, face: "fox" });
  const { face, learned } = afterReload.seating.personOf({ id: 0 });
  assert.deepEqual([face, learned, knownPeople().length], ["owl", "quicker", 1]);
});

test("a seat that one person left goes to the next who takes it", () => {
  const [mia, dad] = [MIA, { name: "Dad" }].map((traits) => findPerson(addPerson(traits)));
  const { seating, show } = visit();
  seating.sit(mia);
  show(MIA);
  show();
  seating.sit(dad);
  show({ name: "Dad", face: "fox" });

  assert.equal(seating.personOf({ id: 0 }).id, dad.id);
  assert.deepEqual(findPerson(mia.id), mia);
});

test("a seat from 0.1.0 is recognised by its looks, and stays forgotten once forgotten", () => {
  const id = addPerson(MIA);
  const { seating, show } = visit();
  show({ name: "Mia", face: "owl" });
  assert.equal(seating.personOf({ id: 0 }).id, id);

  forgetPerson(id);
  show({ ...MIA, seat: 0 });
  assert.deepEqual(knownPeople(), []);
});

for (const others of [0, MOST_PEOPLE - 1]) {
  test(`someone new takes a seat and not its person, with ${others} others saved`, () => {
    const mia = findPerson(addPerson({ ...MIA, album: { animals: ["cow"] } }));
    for (let count = 0; count < others; count++) addPerson({ face: "dragon" });
    const { seating, wishes, show } = visit();
    seating.sit(mia);
    show(MIA);
    seating.giveToNew({ id: 0 });
    show(MIA);
    show({ ...wishes[1], seat: 0 });
    show({ ...wishes[1], seat: 0, face: "lion", size: "big" });

    assert.deepEqual(findPerson(mia.id), mia);
    const brother = seating.personOf({ id: 0 });
    assert.deepEqual(brother && [brother.face, brother.album], others ? undefined : ["lion", {}]);
  });
}

test("a seat from another device is matched to a saved person only by name", () => {
  const ids = [addPerson({ face: "fox" }), addPerson(MIA)];
  const { seating, show } = visit({}, { invitation: "secret" });
  show({ face: "fox", seat: 0 }, MIA);

  const owners = [0, 1].map((id) => seating.personOf({ id })?.id);
  assert.deepEqual([owners, knownPeople().length], [[undefined, ids[1]], 2]);
});

test("a class's pupils are not remembered", () => {
  visit({ in_class: true }).show({ ...MIA, seat: 0 });
  assert.deepEqual(knownPeople(), []);
});

for (const [seats, released] of [
  [[{}, {}], [1]],
  [[{}, { size: "grown-up" }], [0]],
  [[{ size: "little" }, { name: "Leo" }], []],
  [[{}], []],
  [[{}, {}, {}], []],
]) {
  test(`of the seats ${JSON.stringify(seats)}, an invitation releases [${released}]`, () => {
    const { seating, wishes, show } = visit();
    show(...seats);
    seating.releaseSpare();

    assert.deepEqual(
      wishes,
      released.map((player) => ({ type: "leave", player })),
    );
  });
}

test("Play together seats the last company, and otherwise makes up a pair", () => {
  assert.deepEqual(likelyCompany(), { seats: 2, people: [] });
  const mia = addPerson(MIA);
  assert.deepEqual(likelyCompany(), { seats: 2, people: [mia] });
  const [leo, dad] = ["Leo", "Dad"].map((name) => addPerson({ name }));
  makeUsual(dad);
  assert.deepEqual(likelyCompany(), { seats: 2, people: [dad, mia] });

  keepCompany([dad]);
  assert.deepEqual(likelyCompany(), { seats: 1, people: [dad] });
  keepCompany([leo, mia, dad]);
  assert.deepEqual(likelyCompany(), { seats: 3, people: [leo, mia, dad] });
  keepCompany([leo, mia, undefined]);
  forgetPerson(leo);
  assert.deepEqual(likelyCompany(), { seats: 2, people: [mia] });
});
