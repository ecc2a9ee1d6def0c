// Reads a deck's art as a player sees it: its shapes, where they lie, and its lines of text.

import assert from "node:assert/strict";
import { client } from "../page.js";

class Element {
  attributes = {};
  children = [];
  getAttribute = (name) => this.attributes[name] ?? null;
  setAttribute = (name, value) => Object.assign(this.attributes, { [name]: value });
  replaceChildren = (...children) => Object.assign(this, { children });
  appendChild(child) {
    this.children.push(child);
    return child;
  }
}
document.createElement = document.createElementNS = () => new Element();

const { loadLanguage } = await client("core/i18n.js");
const { setPrefs } = await client("core/prefs.js");
const { ANIMALS, FACES } = await client("generated/animals.js");
export const { loadDeck } = await client("decks/decks.js");

export const LANGUAGES = ["en", "de", "fr", "es"];
export const plain = (text) => text.replaceAll("\u00a0", " ").replaceAll("\u00ad", "");
/** List the whole numbers in a text, or in a path's data. */
export const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);
/** Return `count` multiples of `step`, which begin after `start`. */
export const counted = (count, step = 1, start = 0) =>
  Array.from({ length: count }, (_, at) => start + (at + 1) * step);

export async function speak(language) {
  setPrefs({ language });
  await loadLanguage();
}

/** Move a point by an SVG `transform` attribute. */
function transformed(point, transform = "") {
  return [...transform.matchAll(/(\w+)\((.*?)\)/g)].reduceRight(([x, y], [, kind, values]) => {
    const [a, b, c] = values.split(" ").map(Number);
    if (kind === "translate") return [x + a, y + b];
    if (kind === "scale") return [x * a, y * (b ?? a)];
    const [sin, cos] = [Math.sin, Math.cos].map((of) => of((a * Math.PI) / 180));
    const [cx, cy] = [b ?? 0, c ?? 0];
    return [cx + (x - cx) * cos - (y - cy) * sin, cy + (x - cx) * sin + (y - cy) * cos];
  }, point);
}

/** Return the ends of a path's straight lines, as one list for each stroke of the pen. */
function strokesOf(data) {
  const strokes = [];
  let [x, y] = [0, 0];
  for (const [, command, values] of data.matchAll(/([a-z])([^a-z]*)/gi)) {
    const numbers = (values.match(/-?\d*\.?\d+/g) ?? []).map(Number);
    if (/m/i.test(command)) strokes.push([]);
    while (numbers.length) {
      const [fromX, fromY] = command > "Z" ? [x, y] : [0, 0];
      if (!/v/i.test(command)) x = fromX + numbers.shift();
      if (!/h/i.test(command)) y = fromY + numbers.shift();
      strokes.at(-1).push([x, y]);
    }
  }
  return strokes;
}

/**
 * Return a picture's `svg`, its `shapes` and its `lines` of text. A shape has its attributes, its
 * `tag`, and its `points` on the tile: a circle's centre, a rectangle's top left and bottom right
 * corners, or a path's points. A path also has them as `strokes`.
 */
export function read(art) {
  const source = art.children.find(({ attributes }) => attributes.src)?.attributes.src ?? "";
  const svg = decodeURIComponent(source.replace(/^.*?,/, ""));
  const [groups, shapes] = [[], []];
  for (const [, closing, tag, text] of svg.matchAll(/<(\/?)(\w+)([^>]*)>/g)) {
    const pairs = [...text.matchAll(/([\w-]+)="(.*?)"/g)].map((match) => match.slice(1));
    const own = Object.fromEntries(pairs);
    if (closing) groups.pop();
    else if (!text.endsWith("/")) groups.push(own.transform ?? "");
    else {
      const onTile = (point) => transformed(point, groups.join("") + (own.transform ?? ""));
      const [x, y] = [Number(own.x ?? own.cx ?? 0), Number(own.y ?? own.cy ?? 0)];
      const corners = own.width ? [[x + Number(own.width), y + Number(own.height)]] : [];
      const drawn = own.d ? strokesOf(own.d) : [[[x, y], ...corners]];
      const strokes = drawn.map((stroke) => stroke.map(onTile));
      shapes.push({ ...own, tag, strokes, points: strokes.flat() });
    }
  }
  const lines = art.children
    .flatMap(({ children }) => children)
    .map(({ attributes, textContent }) => ({
      text: textContent,
      at: transformed([0, -0.35 * attributes["font-size"]], attributes.transform),
    }));
  return { svg, shapes, lines, text: lines.map(({ text }) => text).join(" ") };
}

/** Return the smallest upright box that holds a shape's points. */
export function boxOf({ points }) {
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

/** Return whether the first point of `inner` lies in the box of `outer`. */
export function holds(outer, inner) {
  const [{ left, top, width, height }, [[x, y]]] = [boxOf(outer), inner.points];
  return x > left && x < left + width && y > top && y < top + height;
}

/** Return the arithmetic sign that a shape is, from the directions of its two strokes, or "". */
export function signOf({ strokes, fill }) {
  if (fill || strokes.length !== 2 || strokes.some((stroke) => stroke.length !== 2)) return "";
  const slopes = strokes.map(([[x, y], [toX, toY]]) => {
    return (Math.round((Math.atan2(toY - y, toX - x) * 180) / Math.PI) + 180) % 180;
  });
  return { "0,90": "+", "45,135": "×", "0,0": "=" }[slopes.join()] ?? "";
}

/** Return the number that is written on a die's face. */
export const numeralOn = (deck, face) => Number(read(deck.faceArt(face)).text);

/**
 * Assert that exactly one face of a die fits a tile, and that the rules accept that face.
 * `fits` is given each face in turn.
 */
export function assertOnlyFit(deck, tile, die, fits) {
  const name = deck.dice[die];
  assert.deepEqual(FACES[name].filter(fits), [ANIMALS[tile][name]], deck.tileName(tile));
}

/** List a die's faces. */
export const facesOf = (deck, die) => FACES[deck.dice[die]];

/** List the two faces of a die that do not fit a tile, each with the explanation of the mistake. */
export function mistakes(deck, tile, die) {
  const name = deck.dice[die];
  const wrong = FACES[name].filter((face) => face !== ANIMALS[tile][name]);
  return wrong.map((face) => [face, plain(deck.lesson(tile, { [name]: face }))]);
}

/** Return the question for a roll of some of a tile's own faces. */
export function questionFor(deck, tile, ...dice) {
  const rolled = dice.map((die) => [deck.dice[die], ANIMALS[tile][deck.dice[die]]]);
  return plain(deck.riddle(Object.fromEntries(rolled)));
}

/** Assert that a text has each pattern, in this order. */
export function assertInOrder(text, ...patterns) {
  assert.match(text, new RegExp(patterns.map((pattern) => `(${pattern})`).join(".*"), "i"));
}

/** Assert that a text has an equation, and that each one is true. */
export function assertEquations(text) {
  const equations = plain(text).match(/\d+( [+−×] \d+)* = \d+( [+−×] \d+)*/g);
  assert.ok(equations, text);
  const value = (side) =>
    side
      .replaceAll("− ", "+ -")
      .split(" + ")
      .reduce((sum, term) => sum + term.split(" × ").reduce((a, b) => a * b, 1), 0);
  for (const equation of equations) assert.equal(...equation.split(" = ").map(value), equation);
}
