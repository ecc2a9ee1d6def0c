import assert from "node:assert/strict";
import { test } from "node:test";
import { client, provide } from "./page.js";

const spoken = [];
const voices = ["en-GB", "fr-FR", "de-DE", "es-ES"].map((lang) => ({
  lang,
  voiceURI: lang,
  localService: true,
}));
provide({
  SpeechSynthesisUtterance: class {
    constructor(text) {
      this.text = text;
    }
  },
  speechSynthesis: {
    getVoices: () => voices,
    speak: ({ text, lang }) => text && spoken.push([lang, text]),
  },
});

const { inLanguage, isolate, loadLanguage, t } = await client("core/i18n.js");
const { setPrefs } = await client("core/prefs.js");
const { say } = await client("core/speech.js");
const { ANIMALS, DICE } = await client("generated/animals.js");
const { useDeck } = await client("decks/in-play.js");
const { animals } = await client("decks/animals.js");
const { fitted } = await client("decks/parts/fitting.js");
const { asProduct, asSum } = await client("games/eeek/numbers/arithmetic.js");
const { inWords } = await client("games/eeek/numbers/in-words.js");
const { loadDeck } = await client("decks/decks.js");
const [shapes, sums, fractions] = await Promise.all(["shapes", "sums", "fractions"].map(loadDeck));

const TILES = Object.keys(ANIMALS);
const CARDS = Array.from({ length: 100 }, (_, at) => at + 1);
const plain = (text) => text.replace(/\u00a0/g, " ").replace(/\u00ad/g, "");

async function speak(language) {
  setPrefs({ language });
  await loadLanguage();
}

/** Work out a sum with at most one times sign. */
function workOut(sum) {
  const terms = plain(sum).replace("− ", "+ -").split(" + ");
  const product = (term) => term.split(" × ").reduce((a, b) => a * b, 1);
  return terms.reduce((total, term) => total + product(term), 0);
}

for (const language of ["en", "de", "es", "fr"]) {
  test(`in ${language}, every tile has its own name and every mistake a whole sentence`, async (context) => {
    const complaints = context.mock.method(console, "error", () => {});
    await speak(language);
    for (const deck of [animals, shapes, sums, fractions]) {
      assert.equal(new Set(TILES.map(deck.tileName)).size, 27);
      assert.equal(new Set(TILES.map((tile) => deck.riddle(ANIMALS[tile]))).size, 27);
      assert.equal(new Set(DICE.map(deck.dieName)).size, 3);
      for (const tile of TILES) {
        assert.match(deck.note(tile), /[.!]$/);
        for (const wanted of TILES) {
          const lesson = deck.lesson(tile, ANIMALS[wanted]);
          assert.match(lesson, tile === wanted ? /^$/ : /^[\p{Lu}\d][^{}]+\.$/u);
        }
      }
    }
    assert.equal(complaints.mock.callCount(), 0);
  });
}

test("a mistake is explained in the deck's own terms", async () => {
  await speak("en");
  const why = (deck, dice) => plain(deck.lesson("shark", dice));
  assert.equal(why(sums, { environment: "sky" }), "9 + 3 makes 12, and we wanted 18.");
  assert.equal(why(shapes, { diet: "omnivore" }), "That tile has two, and we wanted three.");
  assert.equal(why(fractions, { legs: "4" }), "1 out of 4 is a quarter, and we wanted a half.");
});

test("each sum makes and ends with what its dice say", async () => {
  await speak("en");
  for (const tile of TILES) {
    const [sum, { environment, diet }] = [plain(sums.tileName(tile)), ANIMALS[tile]];
    assert.equal(plain(sums.faceName(environment)), `makes ${workOut(sum)}`);
    assert.equal(plain(sums.faceName(diet)), `ends with ${sum.split(" ")[2]}`);
  }
});

test("phrases stop speaking of animals while another deck is in play", async () => {
  await speak("en");
  const [first, second] = [new AbortController(), new AbortController()];
  useDeck(shapes, first.signal);
  useDeck(sums, second.signal);
  first.abort();
  assert.equal(t("book.count", { count: 3 }), "3 tiles");
  second.abort();
  assert.equal(t("book.count", { count: 3 }), "3 animals");
});

test("a deck's words are spoken in its language, or the sentence is left out", async () => {
  await speak("en");
  dispatchEvent(new Event("click"));
  document.dispatchEvent(new Event("click"));
  const heard = (text) => {
    spoken.length = 0;
    say(text);
    return spoken;
  };
  const [parle, je] = ["parle", "je"].map((word) => inLanguage(word, "fr-CA"));
  assert.deepEqual(heard(`${isolate("Ana")} found ${parle}, ${je}!`), [
    ["en-GB", "Ana found "],
    ["fr-FR", "parle, je!"],
  ]);
  assert.deepEqual(heard(`Ana found ${inLanguage("cath", "cy")}!`), []);
  assert.deepEqual(heard("9 × 5 + 2, 20 − 2"), [["en-GB", "9 times 5 plus 2, 20 minus 2"]]);
  for (const [language, expected] of Object.entries({
    en: "7 times 5 equals 35, 4 o’clock, 10 15",
    de: "7 mal 5 gleich 35, 4 Uhr, 10 Uhr 15",
    fr: "7 fois 5 égale 35, 4 heures, 10 heures 15",
    es: "7 por 5 es igual a 35, 4 en punto, 10 y 15",
  })) {
    await speak(language);
    assert.equal(heard("7\u00a0×\u00a05 =\u00a035, 4:00, 10:15")[0][1], expected);
  }
});

test("any word is set whole inside its box", () => {
  const measure = (text) => [...text].length * 0.6;
  const box = { width: 186, height: 176, largest: 92 };
  for (const text of ["b", "-ed", "ice cream van", "x".repeat(40), "a ".repeat(20), "é-é\u00adé"]) {
    const lines = fitted(text, box, measure);
    const letters = (all) => all.replace(/[\s\u00ad-]/g, "");
    assert.equal(letters(lines.map((line) => line.text).join("")), letters(text));
    for (const { text, size, y, squeeze } of lines) {
      const width = Math.floor(measure(text.trim()) * size * squeeze);
      assert.ok(width <= box.width && Math.abs(y - 100) + size / 2 <= box.height / 2 && size > 20);
    }
  }
  assert.deepEqual(
    fitted("-ed", box, measure).map(({ text }) => text),
    ["-ed"],
  );
});

test("a long word is divided between syllables, so that a phone shows it at 10 px or more", () => {
  const measure = (text) => [...text].length * 0.55;
  const lines = (text) => fitted(text, { width: 186, height: 176, largest: 92 }, measure);
  for (const [word, expected] of [
    ["Schmetterlingen", ["Schmetter-", "lingen"]],
    ["extraordinarily", ["extraor-", "dinarily"]],
    ["caterpillar", ["caterpillar"]],
  ]) {
    const texts = lines(word).map(({ text }) => text);
    assert.deepEqual(texts, expected);
    assert.ok(lines(word)[0].size >= 36, word);
  }
});

test("every card's sum and product come to its number", () => {
  const inTables = (card) => CARDS.slice(0, 10).some((by) => card % by === 0 && card / by <= 10);
  for (const card of CARDS) {
    assert.equal(workOut(asSum(card)), card);
    assert.match(asSum(card), /^([1-9]\d?|100) [+−] [1-9]$/);
    assert.equal(workOut(asProduct(card)), card);
    if (card > 20) assert.equal(!asProduct(card).includes("+"), inTables(card));
  }
  assert.equal(asProduct(47), "9 × 5 + 2");
  for (const parity of [0, 1]) {
    const added = CARDS.filter((card) => card % 2 === parity && asSum(card).includes("+"));
    assert.ok(added.length >= 15 && added.length <= 35, "the sign must not tell odd from even");
  }
});

test("a small number's sum and product stay in its range, and do not give it away", () => {
  for (const highest of [10, 20]) {
    const numbers = CARDS.slice(0, highest);
    for (const written of [asSum, asProduct]) {
      for (const number of numbers) {
        const terms = written(number).match(/\d+/g).map(Number);
        assert.ok(Math.min(...terms) >= 1 && Math.max(...terms) <= highest, written(number));
        // The only product for 1 is 1 × 1.
        assert.ok(!terms.includes(number) || written(number) === "1 × 1", written(number));
      }
      const told = numbers.filter((one) => written(one).includes("+") === (one % 2 === 1));
      assert.ok(Math.abs(told.length - highest / 2) <= highest * 0.15, "a plus must not mean odd");
    }
  }
});

test("numbers are spelled as each language spells them", () => {
  const some = [1, 16, 21, 30, 47, 71, 80, 81, 99, 100];
  const spellings = {
    en: "one,sixteen,twenty-one,thirty,forty-seven,seventy-one,eighty,eighty-one,ninety-nine,one hundred",
    de: "eins,sechzehn,einundzwanzig,dreißig,siebenundvierzig,einundsiebzig,achtzig,einundachtzig,neunundneunzig,einhundert",
    es: "uno,dieciséis,veintiuno,treinta,cuarenta y siete,setenta y uno,ochenta,ochenta y uno,noventa y nueve,cien",
    fr: "un,seize,vingt et un,trente,quarante-sept,soixante et onze,quatre-vingts,quatre-vingt-un,quatre-vingt-dix-neuf,cent",
  };
  for (const [language, expected] of Object.entries(spellings)) {
    assert.equal(plain(some.map((card) => inWords(card, language)).join()), expected);
    const all = CARDS.map((card) => inWords(card, language));
    assert.equal(new Set(all).size, 100);
    assert.doesNotMatch(all.join(), /undefined/);
  }
});

test("a French question mark is never alone on its line", () => {
  const box = { width: 200, height: 120, largest: 20 };

  const lines = fitted("Qui vit dans le ciel\u00a0?", box, (text) => text.length * 0.6);

  assert.deepEqual(
    lines.map(({ text }) => text.trim()),
    ["Qui vit dans le", "ciel\u00a0?"],
  );
});
