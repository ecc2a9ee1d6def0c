// Lays out a word or phrase at the largest font size that fits in a box.

const LEADING = 1.08;
const MOST_SQUEEZE = 1.22;
const MOST_LINES = 4;
// Below this font size, a long word is split across lines instead of being shrunk further.
const SMALLEST_WHOLE = 24;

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
 * @param {string} text
 * @param {{width: number, height: number, largest: number, y?: number}} box The box to fill. `y` is
 *   its vertical centre, and `largest` is the maximum font size.
 * @returns {import("./figure.js").Writing[]}
 */
export function fitted(text, { width, height, largest, y = 100 }, measure = widthOf) {
  const words = text.match(/[^\s\u00ad]+?(?:[\s\u00ad]+|-(?=\S)|$)/gu) ?? [];
  // Split into characters, keeping combining accents and emoji sequences together.
  const letters = text.match(/.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gsu) ?? [];
  if (!words.length) return [];
  for (let size = largest; ; size *= 0.95) {
    const room = (width * MOST_SQUEEZE) / size;
    const tooLong = words.some((word) => measure(shown(word).trim()) > room);
    const lines = wrap(tooLong && size < SMALLEST_WHOLE ? letters : words, room, measure);
    const fits =
      lines.length <= Math.min(MOST_LINES, height / (size * LEADING)) &&
      lines.every((line) => measure(line.trim()) <= room);
    if (!fits && size > 1) continue;
    return lines.map((line, at) => ({
      text: line,
      size,
      y: y + (at - (lines.length - 1) / 2) * size * LEADING,
      squeeze: Math.min(1, width / (measure(line.trim()) * size)),
    }));
  }
}
