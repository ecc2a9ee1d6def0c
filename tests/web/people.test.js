import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { client } from "./page.js";

const { load, save } = await client("core/storage.js");
const store = await client("people/store.js");
const { addPerson, changePerson, findPerson, forgetPerson, knownPeople, MOST_PEOPLE } = store;
const { MOST_DECKS, otherDecksOf, stageOf, stamp, stampsOf } = await client("people/album.js");
const { loadUnclaimed } = await client("practice/progress/unclaimed.js");
const { recentTables } = await client("table/session/recent.js");

beforeEach(() => localStorage.clear());

/** Fill the storage as that release left it, and return the same by short key. */
function restore(release) {
  const file = new URL(`../fixtures/released/web/${release}/storage.json`, import.meta.url);
  const stored = Object.entries(JSON.parse(readFileSync(file)));
  for (const [key, value] of stored) localStorage.setItem(key, JSON.stringify(value));
  return Object.fromEntries(stored.map(([key, value]) => [key.replace("quickpaws/", ""), value]));
}

const looks = () => knownPeople().map(({ name, face, colour }) => [name, face, colour]);

test("what 0.1.0 remembered opens whole, and its looks become the first person", () => {
  const before = restore("0.1.0");
  assert.deepEqual(store.usualLooks(), { name: "Zoé", face: "owl", colour: "green" });
  addPerson({ face: "pig", colour: "pink" });

  assert.deepEqual(looks(), [
    ["Zoé", "owl", "green"],
    ["", "pig", "pink"],
  ]);
  assert.deepEqual(recentTables(), before.tables);
  assert.deepEqual(loadUnclaimed("animals").runs, before.practice.runs);
  for (const [key, value] of Object.entries(before)) assert.deepEqual(load(key), value);
});

test("someone forgotten leaves no name behind, and is not brought back from 0.1.0", () => {
  restore("0.1.0");
  forgetPerson(knownPeople()[0].id);

  assert.deepEqual(knownPeople(), []);
  assert.doesNotMatch(JSON.stringify([load("looks"), load("people")]), /Zoé/);
});

test("what 0.2.0 remembered opens whole", () => {
  const { people, tables } = restore("0.2.0");

  // The streak of wins in `form` is now the place on the path of rivals. See rivals.test.js.
  const kept = ({ form, rivals, park, hunt, latest: { step, grown, ...latest }, ...rest }) => ({
    ...rest,
    latest,
  });
  assert.deepEqual(knownPeople().map(kept), people.people.map(kept));
  assert.deepEqual(Object.keys(knownPeople()[0].rivals), Object.keys(people.people[0].form));
  assert.equal(store.usualPerson().id, people.usual);
  assert.deepEqual(recentTables(), tables);
});

test("what 0.3.0 remembered opens whole", () => {
  const { people, tables } = restore("0.3.0");
  const [child] = knownPeople();

  assert.deepEqual(knownPeople(), people.people);
  assert.deepEqual(recentTables(), tables);
  assert.deepEqual(otherDecksOf(child), ["sums"]);
  assert.ok(stampsOf(child, "elephants").length && Object.keys(child.park.seen).length);
  assert.ok(Object.keys(child.rivals).length && child.latest.grown.length);
  for (const animal of child.latest.grown) assert.equal(stageOf(child, animal), 2);
});

test("whatever is put in place of any one part, the other people and parts are kept", () => {
  restore("0.2.0");
  const people = { version: 1, people: knownPeople() };
  for (const part of Object.keys(people.people[0]).filter((part) => part !== "id")) {
    for (const junk of [null, 7, "x".repeat(5000), [null], { animals: 3, specific: null }]) {
      const [first, ...others] = people.people;
      save("people", { ...people, people: [null, { ...first, [part]: junk }, 5, ...others] });

      const [mended, ...rest] = knownPeople();
      assert.deepEqual([{ ...mended, [part]: first[part] }, ...rest], people.people);
      assert.ok(JSON.stringify(mended).length < 2000);
      stamp(first.id, { game: "NEW 1", deck: "animals", stamps: ["new"] });
      assert.deepEqual(findPerson(first.id).latest, { game: "NEW 1", stamps: ["new"], grown: [] });
    }
  }
});

test("a later release's people are left as they are", () => {
  const later = { version: 2, people: [{ id: "a", other: true }] };
  save("people", later);
  addPerson({ face: "pig" });

  assert.deepEqual(load("people"), later);
  assert.deepEqual(looks(), [["", "pig", "red"]]);
});

test("a full device pushes nobody out, and all its albums take under 80 kB", () => {
  const cards = Array.from({ length: 100 }, (_, card) => `${card + 1}`);
  const tiles = Array(27)
    .fill()
    .map((_, tile) => `animal-${tile}`);
  const ids = Array.from({ length: MOST_PEOPLE }, () => addPerson({}));
  for (const id of ids) {
    stamp(id, { game: "", deck: "elephants", stamps: cards });
    for (const deck of ["animals", ...cards.slice(0, 20).map((n) => `deck-${n}`)]) {
      stamp(id, { game: deck, deck, stamps: tiles });
    }
  }

  assert.equal(addPerson({}), null);
  assert.deepEqual(
    knownPeople().map(({ id }) => id),
    ids,
  );
  const decks = Object.keys(findPerson(ids[0]).album);
  assert.deepEqual(
    [decks.length, ...decks.slice(0, 3)],
    [MOST_DECKS, "elephants", "animals", "deck-7"],
  );
  assert.ok(localStorage.getItem("quickpaws/people").length < 80_000);
});

test("a stamp is new once, for one person and one deck, and only then is anything written", (t) => {
  const [ana, ben] = [addPerson({}), addPerson({})];
  stamp(ana, { game: "A 1", deck: "animals", stamps: ["cow"] });
  stamp(ana, { game: "A 2", deck: "animals", stamps: ["cow", "bat"] });
  stamp(ben, { game: "A 2", deck: "shapes", stamps: ["cow"] });
  const write = t.mock.method(localStorage, "setItem");
  stamp(ana, { game: "A 2", deck: "animals", stamps: ["cow", "bat"] });

  assert.equal(write.mock.callCount(), 0);
  assert.deepEqual(findPerson(ana).album, { animals: ["cow", "bat"] });
  assert.deepEqual(findPerson(ana).latest.stamps, ["bat"]);
  assert.deepEqual(stampsOf(findPerson(ben), "animals"), []);
});

test("with storage full, an album lasts for the tab and is stored once there is room", (t) => {
  const id = addPerson({});
  t.mock.method(localStorage, "setItem", () => assert.fail("full"), { times: 1 });
  stamp(id, { game: "A 1", deck: "animals", stamps: ["cow"] });
  assert.deepEqual(findPerson(id).album, { animals: ["cow"] });

  changePerson(id, (person) => Object.assign(person, { size: "big" }));
  assert.match(localStorage.getItem("quickpaws/people"), /"cow"/);
});

test("a newcomer looks like nobody else, and is saved only once she has something to keep", async () => {
  const { keepPerson, whoseTurn } = await client("people/switcher.js");
  const turn = (query) => whoseTurn(new URLSearchParams(query));
  const first = turn("");
  assert.deepEqual(knownPeople(), []);
  keepPerson(first);
  keepPerson(first);
  assert.deepEqual([knownPeople(), turn(""), turn("person=gone")], [[first], first, first]);

  const brother = turn("person=leo&new");
  assert.ok(brother.face !== first.face && brother.colour !== first.colour);
  assert.equal(knownPeople().length, 1);
  keepPerson(brother);
  assert.deepEqual([turn("person=leo&new"), turn("")], [brother, brother]);
  assert.deepEqual(turn(`person=${first.id}`), first);

  forgetPerson(brother.id);
  keepPerson(brother);
  assert.deepEqual(knownPeople(), [first]);
});
