import assert from "node:assert/strict";
import { test } from "node:test";
import { client } from "../page.js";
import {
  assertInOrder,
  assertOnlyFit,
  facesOf,
  LANGUAGES,
  loadDeck,
  mistakes,
  numbersIn,
  numeralOn,
  questionFor,
  read,
  speak,
} from "./reading.js";

const { inWords } = await client("games/eeek/numbers/in-words.js");
const deck = await loadDeck("clocks");

// How each language says a time, by the minutes after the hour that it names, here written H.
const GRAMMAR = {
  en: { 0: "H o’clock", 15: "quarter past H", 30: "half past H" },
  de: { 0: "H Uhr", 15: "Viertel nach H", "-30": "halb H" },
  fr: { 0: "H heures(?! et)", 15: "H heures et quart", 30: "H heures et demie" },
  es: { 0: "las H en punto", 15: "las H y cuarto", 30: "las H y media" },
};
const WORDS = {
  en: { hands: "hands", digits: "digits", words: "words", short: "short", long: "long" },
  de: { hands: "Zeigern", digits: "Ziffern", words: "Worten", short: "kurze", long: "lange" },
  fr: { hands: "aiguilles", digits: "chiffres", words: "lettres", short: "petite", long: "grande" },
  es: { hands: "agujas", digits: "cifras", words: "palabras", short: "corta", long: "larga" },
};

/** List the times that a text has in words, as minutes after midnight. */
const spelledIn = (text, language) =>
  Object.entries(GRAMMAR[language]).flatMap(([minutes, pattern]) =>
    Array.from({ length: 12 }, (_, at) => at + 1)
      .filter((hour) => new RegExp(pattern.replace("H", inWords(hour, language)), "i").test(text))
      .map((hour) => hour * 60 + Number(minutes)),
  );

/** List the times that a text has in digits. */
const digitsIn = (text) =>
  [...text.matchAll(/(\d+):(\d\d)/g)].map(([, hour, minutes]) => hour * 60 + Number(minutes));

/** Return a point's direction from `centre`, as a fraction of a turn clockwise from the top. */
const turnsTo = ([x, y], centre = [100, 100]) =>
  (Math.atan2(x - centre[0], centre[1] - y) / (2 * Math.PI) + 1) % 1;

/** Return the length and direction of each hand, shortest first. A hand starts at the centre. */
function handsOn({ shapes }) {
  const reach = ([x, y]) => Math.hypot(x - 100, y - 100);
  return shapes
    .filter(({ d, points }) => d?.endsWith("Z") && reach(points[0]) < 10)
    .map(({ points }) => points.reduce((a, b) => (reach(a) > reach(b) ? a : b)))
    .map((tip) => ({ length: reach(tip), turns: turnsTo(tip) }))
    .sort((a, b) => a.length - b.length);
}

const kindOf = (art) =>
  handsOn(art).length ? "hands" : /\p{L}/u.test(art.text) ? "words" : "digits";

/** Return the minutes that are coloured on a face's dial. */
function minutesOn(face) {
  const wedge = read(deck.faceArt(face)).shapes.find(({ d }) => d?.includes("A"));
  const end = wedge?.d
    .match(/(-?[\d.]+),(-?[\d.]+)Z$/)
    .slice(1)
    .map(Number);
  return end ? Math.round(60 * turnsTo(end, [0, 0])) : 0;
}

/** Read the time from a tile. The hour hand alone gives it, and the minute hand must agree. */
function tell(tile, language) {
  const art = read(deck.tileArt(tile));
  const [kind, [short, long]] = [kindOf(art), handsOn(art)];
  const times = short
    ? [Math.round(short.turns * 720)]
    : [...digitsIn(art.text), ...spelledIn(art.text, language)];
  assert.equal(times.length, 1);
  const [time] = times;
  if (short) {
    assert.equal(Math.round(long.turns * 60) % 60, time % 60);
    assert.ok(long.length > 1.3 * short.length && Math.abs(long.turns - short.turns) > 1 / 12);
    assert.equal(art.lines.length, 12);
    for (const { text, at } of art.lines)
      assert.equal(Math.round(turnsTo(at) * 12) % 12, text % 12);
  }
  return { kind, time, hour: Math.floor(time / 60), minutes: time % 60 };
}

for (const language of LANGUAGES) {
  test(`in ${language}, the time on each tile fits one face of each die`, async () => {
    await speak(language);
    for (const tile of deck.tiles) {
      const { kind, hour, minutes } = tell(tile, language);
      assertOnlyFit(deck, tile, 0, (face) => numeralOn(deck, face) === hour);
      // A hand that is on its way to the next hour, or "halb fünf", must not fit that hour's face.
      assertOnlyFit(deck, tile, 0, (face) => [hour, hour + 1].includes(numeralOn(deck, face)));
      assertOnlyFit(deck, tile, 1, (face) => minutesOn(face) === minutes);
      assertOnlyFit(deck, tile, 2, (face) => kindOf(read(deck.faceArt(face))) === kind);
    }
  });

  test(`in ${language}, a clock's name, note and questions give its time`, async () => {
    await speak(language);
    const { short, long } = WORDS[language];
    for (const tile of deck.tiles) {
      const { kind, time, hour, minutes } = tell(tile, language);
      const [name, note, question] = [
        deck.tileName(tile),
        deck.note(tile),
        questionFor(deck, tile, 0, 1, 2),
      ];
      assert.deepEqual([...digitsIn(name), ...spelledIn(name, language)], [time]);
      assert.deepEqual([...digitsIn(note), ...spelledIn(note, language)], [time, time]);
      assertInOrder(note, short, ` ${hour}\\b`, long, ` ${minutes / 5 || 12}\\b`);
      // The question never writes the time as the tile does.
      assert.deepEqual(kind === "words" ? digitsIn(question) : spelledIn(question, language), [
        time,
      ]);
      assert.deepEqual(numbersIn(questionFor(deck, tile, 0)), [hour, hour, hour + 1]);
    }
  });

  test(`in ${language}, each explanation of a wrong clock is true`, async () => {
    await speak(language);
    const words = WORDS[language];
    for (const tile of deck.tiles) {
      const { kind, time, hour, minutes } = tell(tile, language);
      for (const [, why] of [0, 1].flatMap((die) => mistakes(deck, tile, die))) {
        assert.deepEqual([...new Set([...digitsIn(why), ...spelledIn(why, language)])], [time]);
      }
      for (const [face, why] of mistakes(deck, tile, 0)) {
        assert.deepEqual(numbersIn(why.replace(/\d+:\d+/, "")), [hour, numeralOn(deck, face)]);
        if (kind !== "hands") continue;
        assertInOrder(why, words.short);
        assert.equal(/gone past|vorbei|dépassé|pasado/.test(why), minutes > 0);
      }
      const clue = (past) => (kind === "hands" ? past / 5 || 12 : past);
      for (const [face, why] of mistakes(deck, tile, 1)) {
        assert.deepEqual(numbersIn(why), [minutes, minutesOn(face)].map(clue));
        assertInOrder(why, kind === "hands" ? words.long : "", deck.faceName(face));
      }
      for (const [face, why] of mistakes(deck, tile, 2)) {
        assertInOrder(why, words[kind], words[kindOf(read(deck.faceArt(face)))]);
      }
    }
  });

  test(`in ${language}, each minutes face is named as the times with its minutes are said`, async () => {
    await speak(language);
    const names = {
      0: /o’clock|volle|pile|punto/,
      15: /quart|Viertel|cuarto/,
      30: /half|halb|demie|media/,
    };
    for (const face of facesOf(deck, 1)) {
      assert.match(deck.faceName(face), names[minutesOn(face)]);
      assert.match(deck.riddle({ [deck.dice[1]]: face }), names[minutesOn(face)]);
    }
  });
}
