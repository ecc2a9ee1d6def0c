// Shows a name so that, when it is cut short, the part that tells it from similar names remains.

import { fill, h } from "../core/dom.js";

const ALWAYS_FITS = 12; // A name of this many letters is left whole.
const SHOWN_OF_A_WORD = 6; // About this many letters of each part stay visible.

/**
 * Splits `name` into the start that it shares with the most similar of `names`, and the rest. The
 * cut is at the start of a word, unless that word's own difference comes late. Returns the whole
 * name as one part if it is short, or if no other name begins alike.
 * @param {string} name @param {readonly string[]} names @returns {string[]}
 */
export function splitName(name, names) {
  const letters = name.match(/\P{M}\p{M}*/gu) ?? [];
  if (letters.length <= ALWAYS_FITS) return [name];
  const lengths = names.map((other) => {
    let start = "";
    for (const letter of letters) {
      if (!other.startsWith(start + letter)) return start.length;
      start += letter;
    }
    return 0;
  });
  const shared = name.slice(0, Math.max(0, ...lengths));
  const word = shared.split(/[\s-]/).pop() ?? "";
  // Arabic letters change shape when a word is split.
  const whole = word.length <= SHOWN_OF_A_WORD || /\p{Script=Arabic}/u.test(word);
  const cut = shared.length - (whole ? word.length : 0);
  return cut ? [name.slice(0, cut), name.slice(cut)] : [name];
}

/**
 * Writes a name into a <bdi>. Each part of a split name gets its own ellipsis.
 * @param {HTMLElement} node @param {string} name @param {readonly string[]} names
 */
export function showName(node, name, names) {
  const parts = splitName(name, names);
  const split = parts.length > 1;
  if (node.textContent === name && node.firstChild?.textContent === parts[0]) return;
  node.toggleAttribute("data-split", split);
  fill(node, split ? parts.map((part) => h("span", {}, part)) : name);
}
