// Setting a word or phrase as large as a box allows.

const LEADING = 1.08;
const MOST_SQUEEZE = 1.22;
const MOST_LINES = 4;
// Below this size, breaking a word reads better than shrinking it.
const SMALLEST_WHOLE = 24;

/** @type {CanvasRenderingContext2D | null | undefined} */
let ruler;

/** Fetch the letters that `text` needs, so that it can be measured. @param {string} text */
export const loadLetters = (text) => document.fonts.load("700 1em Andika", text).catch(() => {});

/** In ems. @param {string} text */
function widthOf(text) {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (!ruler) return text.length * 0.6;
  ruler.font = `700 100px ${getComputedStyle(document.body).getPropertyValue("font-family")}`;
  return ruler.measureText(text).width / 100;
}

/** A soft hyphen shows only at the end of a line. @param {string} line */
const shown = (line) => line.replace(/\u00ad$/, "-").replace(/\u00ad/g, "");

/**
 * Fill lines of at most `room` ems, or of one piece where that is longer.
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
 * @param {{width: number, height: number, largest: number, y?: number}} box `y` is its middle.
 * @returns {import("./figure.js").Writing[]}
 */
export function fitted(text, { width, height, largest, y = 100 }, measure = widthOf) {
  const words = text.match(/[^\s\u00ad]+?(?:[\s\u00ad]+|-(?=\S)|$)/gu) ?? [];
  // An accent, or the parts of an emoji, stay with what they belong to.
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
