// Lays out a word or phrase at the largest font size that fits in a box.

const LEADING = 1.08;
const MOST_SQUEEZE = 1.22;
const MOST_LINES = 4;
// A tile is 200 units wide, and about 60 px on a phone, where this font size is 10 px.
export const SMALLEST_LEGIBLE = 36;
// A word is divided only if that makes its letters at least this much larger.
const WORTH_DIVIDING = 1.2;
const FEWEST_IN_A_PART = 3;
const HYPHENATED = /[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]/u;
// Two letters between which a syllable is likely to begin, followed by what comes after them.
const SYLLABLE =
  /^(?![cgpstw]h|ck|qu|[bcdfgpt]r|[bcfgp]l).(?:s?ch|[gpstw]h|ck|[bcdfgpt]r|[bcfgp]l|[^aeiouy])[aeiouy]/;

/** @type {CanvasRenderingContext2D | null | undefined} */
let measuringContext;

/**
 * Loads the font files that `text` needs, so that the text can be measured.
 * @param {string} text
 */
export const loadFontFor = (text) => document.fonts.load("700 1em Andika", text).catch(() => {});

/** Returns the width of `text` in ems. @param {string} text */
function widthOf(text) {
  measuringContext ??= document.createElement("canvas").getContext("2d");
  if (!measuringContext) return text.length * 0.6;
  measuringContext.font = `700 100px ${getComputedStyle(document.body).getPropertyValue("font-family")}`;
  return measuringContext.measureText(text).width / 100;
}

/**
 * Turns a soft hyphen at the end of a line into "-", and removes all other soft hyphens.
 * @param {string} line
 */
const shown = (line) => line.replace(/\u00ad$/, "-").replace(/\u00ad/g, "");

/**
 * Joins `pieces` into lines at most `room` ems wide. A wider piece gets a line to itself.
 * @param {string[]} pieces @param {number} room @param {(text: string) => number} measure
 */
function wrap(pieces, room, measure) {
  const lines = [pieces[0]];
  for (const piece of pieces.slice(1)) {
    const longer = lines[lines.length - 1] + piece;
    if (measure(shown(longer).trim()) <= room) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.map(shown);
}

/**
 * Divides a word into parts of about equal length, between syllables where that is near.
 * @param {string} word @param {number} longest The number of letters that a part should have at most.
 */
function divide(word, longest) {
  // Split into characters, keeping combining accents and emoji sequences together.
  const letters = word.match(/.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gsu) ?? [];
  const plain = letters.map((letter) => letter.normalize("NFD")[0].toLowerCase()).join("");
  const length = plain.replace(/[\s\u00ad]+$/, "").length;
  const count = Math.ceil(length / longest);
  if (count < 2 || length < count * FEWEST_IN_A_PART) return [word];
  const cuts = Array.from({ length: count - 1 }, (_, at) => {
    const even = Math.round(((at + 1) * length) / count);
    const near = [even, even - 1, even + 1];
    return near.find((cut) => SYLLABLE.test(plain.slice(cut - 1))) ?? even;
  });
  return [0, ...cuts].map((cut, at) => {
    const hyphen = at < cuts.length && HYPHENATED.test(letters[cuts[at]]) ? "\u00ad" : "";
    return letters.slice(cut, cuts[at]).join("") + hyphen;
  });
}

/**
 * Keeps each width, because fitting a long word measures the same lines at hundreds of sizes.
 * @param {(text: string) => number} measure @returns {(text: string) => number}
 */
function memoised(measure) {
  const widths = new Map();
  return (text) => {
    if (!widths.has(text)) widths.set(text, measure(text));
    return widths.get(text);
  };
}

/** @typedef {{width: number, height: number, largest: number, y?: number}} Box */

/**
 * Returns the largest font size at which `pieces` fit in a box, and their lines at that size.
 * @param {string[]} pieces @param {Box} box @param {(text: string) => number} measure
 */
function largestFit(pieces, { width, height, largest }, measure) {
  for (let size = largest; ; size *= 0.95) {
    const room = (width * MOST_SQUEEZE) / size;
    const lines = wrap(pieces, room, measure);
    const fits =
      lines.length <= Math.min(MOST_LINES, height / (size * LEADING)) &&
      lines.every((line) => measure(line.trim()) <= room);
    if (fits || size <= 1) return { size, lines };
  }
}

/**
 * @param {string} text
 * @param {Box} box The box to fill. `y` is its vertical centre, and `largest` is the maximum font
 *   size.
 * @returns {import("./figure.js").Writing[]}
 */
export function fitted(text, box, measureAfresh = widthOf) {
  const measure = memoised(measureAfresh);
  // French punctuation follows a no-break space, and stays with the word before it.
  const words = text.match(/[^\s\u00ad]+?(?:\u00a0[?!:;])?(?:[\s\u00ad]+|-(?=\S)|$)/gu) ?? [];
  if (!words.length) return [];
  let best = largestFit(words, box, measure);
  // Try ever shorter parts of the long words, until the text is legible.
  for (let longest = 20; longest > 4 && best.size < SMALLEST_LEGIBLE; longest--) {
    const parts = words.flatMap((word) => divide(word, longest));
    if (parts.length === words.length) continue;
    const divided = largestFit(parts, box, measure);
    if (divided.size >= best.size * WORTH_DIVIDING) best = divided;
  }
  const { size, lines } = best;
  return lines.map((line, at) => ({
    text: line,
    size,
    y: (box.y ?? 100) + (at - (lines.length - 1) / 2) * size * LEADING,
    squeeze: Math.min(1, box.width / (measure(line.trim()) * size)),
  }));
}
