// Shrinks a caption's text to fit its box. The box never grows, as that would move the board.

import { patch } from "../../core/dom.js";

const SIZES = [100, 92, 84, 76, 68];
const SMALLEST_TEXT = "11px";

/**
 * Keep `words` inside the content box of `box`. Return a function to call when the text changes.
 * The text is measured in a ResizeObserver's callback, which runs after the browser's own layout
 * and before it paints. So a change of text forces no layout, unless the text has to shrink.
 * @param {HTMLElement} box
 * @param {HTMLElement} words
 */
export function keepFitted(box, words) {
  let fittedHeight = 0;

  /** @param {string | null} squeeze @param {number} size */
  function setSize(squeeze, size) {
    patch(words, { "data-squeeze": squeeze });
    words.style.fontSize = `max(${size}%, ${SMALLEST_TEXT})`;
  }

  /** @param {number} room The height that the text may take. */
  function shrink(room) {
    // If the smallest font size does not fit, truncate the names further, then hide the prompt.
    for (const squeeze of [null, "names", "prompt"]) {
      for (const size of SIZES) {
        setSize(squeeze, size);
        if (words.offsetHeight <= room + 0.5 && words.scrollWidth <= words.clientWidth) return;
      }
    }
    // Nothing fitted, so use the minimum size to lose the least text.
    words.style.fontSize = SMALLEST_TEXT;
  }

  const boxSize = new ResizeObserver(([{ contentRect }]) => {
    shrink(contentRect.height);
    fittedHeight = words.offsetHeight;
  });

  function refit() {
    setSize(null, SIZES[0]);
    // A newly observed element is reported once, even if its size has not changed.
    boxSize.unobserve(box);
    boxSize.observe(box);
  }

  refit();
  // The text can grow without being changed, such as when a web font finishes loading.
  new ResizeObserver(() => words.offsetHeight > fittedHeight && setTimeout(refit)).observe(words);
  return refit;
}
