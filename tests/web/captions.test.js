import assert from "node:assert/strict";
import { test } from "node:test";
import { client } from "./page.js";

const { inLanguage, isolate, loadLanguage, opening, partsOf } = await client("core/i18n.js");
await loadLanguage();
const { nameOf } = await client("ui/badge.js");
const { tellApart } = await client("ui/namesakes.js");
const { prompt, story, voice } = await client("games/specific/words.js");
const eeek = await client("games/eeek/board/words.js");

const FACES = ["fox", "owl", "cat"];
const seat = (...players) => tellApart(players.map((one, at) => ({ face: FACES[at], ...one })));
const called = (...names) => seat(...names.map((name) => ({ name })));

function caption(players, touch) {
  const events = [{ type: "touched", seat: 0, tile: null, names: null, ...touch }];
  return plain(story({ view: { dice: null }, players, events }));
}

const plain = (text) => text.replace(/[\u2068\u2069]/g, "");

test("players whose names sound alike are told apart by their pictures", () => {
  const names = (...typed) => called(...typed).map(nameOf);
  assert.deepEqual(names("Sam", "Ana", "sam!"), ["Sam (Fox)", "Ana", "sam! (Cat)"]);
  assert.deepEqual(names("Zoé", "Zoe"), ["Zoé (Fox)", "Zoe (Owl)"]);
  assert.deepEqual(names("", "Fox"), ["Fox", "Fox (Owl)"]);
  assert.deepEqual(names("🦊", "🦉"), ["🦊", "🦉"]);
  assert.equal(called("Sam", "Sam")[1].name, "Sam");
});

test("those with one picture too are numbered", () => {
  const [bot, sam] = [{ level: "easy" }, { name: "Sam", face: "fox" }];
  assert.deepEqual(seat(bot, bot, bot).map(nameOf), ["Pip", "Pip 2", "Pip 3"]);
  assert.deepEqual(seat(sam, sam).map(nameOf), ["Sam (Fox)", "Sam (Fox) 2"]);
});

test("a caption says which namesake it means", () => {
  const told = caption(called("Sam", "Sam"), { outcome: "stolen", tile: "cow", names: 1 });
  assert.equal(told, "Sam (Fox) steals the cow from Sam (Owl)!");
});

test("naming the wrong player is not the same as naming nobody", () => {
  const told = (names) => caption(called("Ana", "Ben", "Cy"), { outcome: "wrong-name", names });
  assert.equal(told(2), "Ana picked Cy, but someone else has it.");
  assert.equal(told(null), "Someone has it, but Ana did not say who.");
});

const goldfish = { type: "touched", seat: 0, outcome: "wrong-tile", tile: "goldfish", names: null };
const shark = { type: "touched", seat: 1, outcome: "taken", tile: "shark", names: null };
const LESSON = "A goldfish eats plants and meat, and we wanted only meat.";

/** Ana has touched the goldfish for "only meat", and Ben has just found the shark. */
const afterMistake = ({ mine, phase = "give-back", owes = true, owing = owes ? [0] : [] }) => ({
  ...{ players: called("Ana", "Ben"), mine, claimers: [], live: true, picking: null },
  view: { phase, owing, turn: 1, dice: { diet: "carnivore" } },
  events: [shark],
  mistakes: [{ ...goldfish, owes }],
});

test("no question is true of an animal that is a wrong answer", () => {
  const asked = (dice) => prompt({ mine: [], claimers: [], view: { phase: "race", dice } });
  assert.equal(asked({ diet: "carnivore" }), "Who eats only meat?");
  assert.equal(asked({ diet: "herbivore" }), "Who eats only plants?");
  assert.equal(asked({ environment: "land" }), "Who lives mostly on land?");
});

test("a child's board tells of her own mistake until she has paid, and no other board does", () => {
  const told = (how) => plain(story(afterMistake(how)));
  for (const phase of ["race", "give-back"]) {
    assert.equal(told({ mine: [0], phase }), LESSON);
    assert.equal(told({ mine: [0, 1], phase }), LESSON);
    assert.equal(told({ mine: [1], phase }), "Ben found the shark!");
  }
  assert.equal(voice(afterMistake({ mine: [0] })), `${LESSON} Give a tile back.`);
  assert.equal(told({ mine: [0], phase: "choose", owing: [] }), "Ben found the shark!");
  assert.equal(told({ mine: [0], phase: "choose", owes: false }), LESSON);
});

test("a false grab is told of until another card, a roll, a catch or a sibling's miss", () => {
  const grab = { type: "false-grab", seat: 0, cell: 9 };
  const frame = (look, ...events) => ({
    ...{ players: called("Ana", "Ben"), mine: [0, 1], picking: null },
    ...{ view: { look }, events },
  });
  const { holds } = eeek.falseGrabRemark(grab, frame(9, grab));
  const [caught, missed, rolled] = ["caught", "missed", "rolled"].map((type) => ({
    type,
    seat: 1,
  }));

  assert.ok(holds(frame(9)) && holds(frame(null, { ...missed, seat: 0 })));
  for (const later of [frame(10), ...[caught, missed, rolled].map((one) => frame(null, one))]) {
    assert.equal(holds(later), false);
  }
  assert.doesNotMatch(eeek.story(frame(null, grab, caught)), /No mouse/);
});

test("a player who cannot grab is not asked whether a mouse is hiding", () => {
  const view = { look: 0, grid: [53], sitting_out: [1, 0], highest: 100 };
  const asked = (mine) => eeek.prompt({ view, mine, race: {}, passed: new Set() });
  assert.equal(asked([0]), "53! Waiting for the others…");
  assert.equal(asked([0, 1]), "53! Is a mouse hiding?");
});

test("a caption opens with a capital, unless it opens with a name", () => {
  const once = opening(`¡${inLanguage("once", "es")}! ¿Se esconde un ratón?`);
  assert.equal(plain(once), "¡Once! ¿Se esconde un ratón?");
  assert.equal(partsOf(once)[1].tag, "es");
  assert.equal(opening("élan"), "Élan");
  assert.equal(plain(opening(`${isolate("de Vries")} rolls next.`)), "de Vries rolls next.");
});
