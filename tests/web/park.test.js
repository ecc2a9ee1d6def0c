// A park's growth, layout and diets.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { client } from "./page.js";

const { addPerson, findPerson } = await client("people/store.js");
const { miceOf, stageOf } = await client("people/album.js");
const { awardAfterGame, stampAlbums } = await client("table/results/stamps.js");
const { ANIMALS } = await client("generated/animals.js");
const { BANDS, layOut, nearest } = await client("park/art/layout.js");
const { headOf } = await client("park/art/hats.js");
const { eats } = await client("park/meals.js");

const VARIANTS = [null, "first-steps", "intermediate", "standard"];

beforeEach(() => localStorage.clear());

/** Show a person's device one frame of a game in which she holds the cow. */
function show(id, game, dice, touches) {
  const seating = { personOf: () => findPerson(id) };
  const session = { gameId: game, table: { game: "specific" }, seating };
  const events = touches.map((touch) => ({ type: "touched", seat: 0, tile: "cow", ...touch }));
  const view = { variant: VARIANTS[dice], held: [["cow"], []] };
  stampAlbums(session, { mine: [0], players: [{}, {}], view, events });
  return stageOf(findPerson(id), "cow");
}
const TAKEN = [{ outcome: "taken" }];

for (const [dice, stages] of [
  ["1 2 3 3", "1 2 3 3"],
  ["3 3 3 3", "1 2 3 3"],
  ["1 1 2 2 1 3", "1 1 2 2 2 3"],
  ["1 3 2 3", "1 2 2 3"],
]) {
  test(`wins with ${dice} dice lead to the stages ${stages}`, () => {
    const id = addPerson({});
    const reached = dice.split(" ").map((count, game) => show(id, `A ${game}`, count, TAKEN));
    assert.equal(reached.join(" "), stages);
  });
}

test("only a win of her own grows an animal, and only once in a game", () => {
  const id = addPerson({});
  assert.deepEqual([show(id, "A 1", 3, TAKEN), show(id, "A 1", 3, TAKEN)], [1, 1]);

  const notWins = [[], [{ outcome: "protected" }], [{ outcome: "wrong-tile" }]];
  for (const touches of [...notWins, [{ outcome: "taken", seat: 1 }]]) {
    assert.equal(show(id, "A 2", 3, touches), 1);
  }
  assert.equal(show(id, "A 2", 3, [{ outcome: "stolen" }]), 2);
  assert.equal(show(id, "A 2", 3, TAKEN), 2);
  assert.deepEqual(findPerson(id).latest, { game: "A 2", stamps: [], grown: ["cow"] });
  // She reopens the first game, in which she still holds the cow.
  assert.equal(show(id, "A 1", 3, []), 2);
});

test("tiles that look the same share one stamp", async () => {
  const { useDeck } = await client("decks/in-play.js");
  const { layOut: layOutDeck } = await client("decks/parts/places.js");
  const [id, page] = [addPerson({}), new AbortController()];
  const deck = { id: "own", ...layOutDeck(1, [1, 1, 1]) };
  useDeck(deck, page.signal);
  const session = {
    gameId: "A 1",
    table: { game: "specific" },
    seating: { personOf: () => ({ id }) },
  };
  const view = { variant: "first-steps", held: [["cow", "tiger", "shark"]] };
  stampAlbums(session, { mine: [0], players: [{}], view, events: [] });
  page.abort();

  assert.deepEqual(findPerson(id).album.own, [deck.tiles[1], deck.tiles[0]]);
});

test("a tile of another deck does not grow the animal in its place", async () => {
  const { useDeck } = await client("decks/in-play.js");
  const id = addPerson({});
  show(id, "A 1", 3, TAKEN);
  const page = new AbortController();
  useDeck({ id: "sums", sameAs: (tile) => tile }, page.signal);
  const stages = ["A 2", "A 3"].map((game) => show(id, game, 3, TAKEN));
  page.abort();

  assert.deepEqual(stages, [1, 1]);
  assert.deepEqual(findPerson(id).album.sums, ["cow"]);
});

test("a mouse that is caught in a game, or found after it, counts once in that game", () => {
  const [mia, leo] = [addPerson({}), addPerson({})];
  const seating = { personOf: ({ id }) => findPerson(id) };
  const frame = { mine: [0], players: [{ id: mia }, { id: leo }, { id: "a bot" }] };
  const mice = () => [mia, leo].map((id) => miceOf(findPerson(id)));
  for (const [gameId, expected] of [
    ["A 1", [2, 1]],
    ["A 2", [4, 2]],
  ]) {
    const session = { gameId, table: { game: "eeek" }, seating };
    for (const _ of ["one tab", "another"]) {
      stampAlbums(session, { ...frame, events: [{ type: "caught", seat: 0, card: 7 }] });
      awardAfterGame(session, frame)("9");
    }
    assert.deepEqual(mice(), expected);
    assert.equal(awardAfterGame(session, { players: [{ id: "a pupil" }] }), null);
  }
  assert.deepEqual(findPerson(mia).album, { elephants: ["7", "9"] });
});

test("each animal lives in its habitat, has a head for a hat, and eats as its die says", () => {
  const menus = { herbivore: ["plants"], carnivore: ["meat"], omnivore: ["plants", "meat"] };
  for (const [animal, { environment, diet }] of Object.entries(ANIMALS)) {
    assert.ok(BANDS[environment].includes(animal), animal);
    assert.ok(headOf(animal).y < 0.5, animal);
    assert.deepEqual(
      ["plants", "meat"].filter((food) => eats(animal, food)),
      menus[diet],
    );
  }
  assert.equal(new Set(Object.values(BANDS).flat()).size, 31);
});

test("on any screen the spots are a finger wide, in their bands, and clear of each other", () => {
  for (let width = 310; width < 2000; width += 97) {
    for (let height = width < 480 ? 350 : 250; height < 1300; height += 89) {
      const layout = layOut({ left: 5, top: 60, width, height });
      const { size, spots } = layout;
      const names = Object.keys(spots);
      assert.ok(size >= 48, `${size} at ${width}x${height}`);
      for (const [index, name] of names.entries()) {
        const { x, y } = spots[name];
        const band = Object.values(BANDS).findIndex((one) => one.includes(name));
        const middle = 60 + ((band + 0.5) * height) / 3;
        assert.ok(Math.abs(x - 5 - width / 2) <= (width - size) / 2 + 0.01);
        assert.ok(Math.abs(y - middle) <= (height / 3 - size) / 2 + 0.01);
        for (const other of names.slice(0, index)) {
          assert.ok(Math.hypot(x - spots[other].x, y - spots[other].y) > size - 0.01);
        }
        assert.equal(nearest(layout, names, { x: x + size / 3, y }), name);
      }
      assert.equal(nearest(layout, names, { x: width / 2, y: 60 + height + size }), undefined);
    }
  }
});
