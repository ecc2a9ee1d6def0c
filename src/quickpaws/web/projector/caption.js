// The stage's caption: a headline, and a hint under it.

import { h, setText } from "../core/dom.js";

// The headline's sizes in em, from the largest. It takes the first at which the caption fits.
const SIZES = [2, 1.75, 1.5, 1.35, 1.2, 1.1, 1];

/** @param {AbortSignal} signal */
export function createCaption(signal) {
  const [headline, hint] = [h("h1"), h("p")];
  const words = h("div", { "aria-live": "polite", "aria-atomic": true }, headline, hint);
  const node = h("div", { class: "projector-caption" }, words);

  function fit() {
    for (const size of SIZES) {
      headline.style.fontSize = `${size}em`;
      if (words.offsetHeight <= node.clientHeight && words.scrollWidth <= words.clientWidth) return;
    }
  }
  addEventListener("resize", fit, { signal });

  /** @param {string} large @param {string} small */
  function show(large, small) {
    setText(headline, large);
    setText(hint, small);
    fit();
  }

  return { node, show };
}
