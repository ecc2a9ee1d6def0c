// What just happened and what to do next: written, spoken, and told to screen readers.

import { h, setText } from "../core/dom.js";
import { scaled } from "../core/motion.js";
import { say } from "../core/speech.js";

const SIZES = [100, 92, 84, 76, 68];
const PINNED_FOR = 3000;

export function createCaption() {
  const story = h("span", { class: "story" });
  const prompt = h("b", { class: "prompt" });
  const aside = h("span", { class: "unseen" });
  const words = h("p", { role: "status", "aria-atomic": false }, story, " ", prompt, " ", aside);
  // Screen readers have it from the story already.
  const pinned = h("span", { class: "pinned", "aria-hidden": true });
  words.prepend(pinned);
  let unpinning = 0;
  const node = h("div", { class: "caption" }, words);

  /** The box keeps its size, so that the board never moves under a finger. */
  function fit() {
    for (const size of SIZES) {
      words.style.fontSize = `${size}%`;
      if (words.offsetHeight <= node.clientHeight) return;
    }
  }

  /** Show this in the story's place for a while, whatever is told meanwhile. @param {string} text */
  function pin(text) {
    setText(pinned, text);
    story.classList.toggle("unseen", text !== "");
    clearTimeout(unpinning);
    if (text) unpinning = setTimeout(() => pin(""), scaled(PINNED_FOR));
    fit();
  }

  /**
   * @param {string | null} told Null keeps the story.
   * @param {string} asked @param {string} more @param {boolean} quiet
   * @param {string} [spoken] Said in place of `told` and `asked`.
   */
  function show(told, asked, more, quiet, spoken = `${told ?? ""} ${asked}`) {
    const changed = asked !== prompt.textContent;
    if (told === null && !changed) return;
    // One story does not cut another short: the first may be explaining a mistake.
    const after = Boolean(told && story.textContent);
    if (told !== null) setText(story, told);
    setText(prompt, asked);
    setText(aside, more);
    fit();
    if (!quiet && (changed || told)) say(`${spoken} ${more}`.trim(), { after });
  }

  return { node, show, pin, fit };
}
