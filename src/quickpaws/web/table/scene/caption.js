// What just happened and what to do next: written, spoken, and told to screen readers.

import { fill, h, patch, setText } from "../../core/dom.js";
import { partsOf } from "../../core/i18n.js";
import { scaled } from "../../core/motion.js";
import { say } from "../../core/speech.js";

const SIZES = [100, 92, 84, 76, 68];
const SMALLEST_TEXT = "11px";
const PINNED_FOR = 3000;

/**
 * A sentence with each name in a <bdi>, where a long one can be cut short. A deck's words are
 * never cut, and tell a screen reader their language.
 * @param {string} sentence
 */
export const withNames = (sentence) =>
  partsOf(sentence).map(({ text, isolated, tag }) => {
    if (tag !== undefined) return h("span", { lang: tag || null }, text);
    return isolated ? h("bdi", {}, text) : text;
  });

/** @param {Element} node @param {string} text */
const write = (node, text) => text === node.textContent || fill(node, withNames(text));

/** A `silent` caption is only for the eye, and an `unseen` one only for the ear. */
export function createCaption({ silent = false, unseen = false } = {}) {
  const story = h("span", { class: "scene-story" });
  const prompt = h("b", { class: "scene-prompt" });
  const aside = h("span", { class: "unseen" });
  const words = h("p", { role: "status", "aria-atomic": false }, story, " ", prompt, " ", aside);
  if (silent) patch(words, { role: null, "aria-atomic": null });
  // Screen readers have it from the story already.
  const pinned = h("span", { class: "scene-pinned", "aria-hidden": true });
  words.prepend(pinned);
  let unpinning = 0;
  const node = h("div", { class: "scene-caption" }, words);

  /** The box keeps its size, so that the board never moves under a finger. */
  function fit() {
    if (unseen) return;
    // If small text does not fit, cut names shorter, and then drop the prompt.
    for (const squeeze of [null, "names", "prompt"]) {
      patch(words, { "data-squeeze": squeeze });
      for (const size of SIZES) {
        words.style.fontSize = `max(${size}%, ${SMALLEST_TEXT})`;
        const wide = words.scrollWidth > words.clientWidth;
        if (!wide && words.offsetHeight <= node.clientHeight) return;
      }
    }
    words.style.fontSize = SMALLEST_TEXT; // Small words are better than cut ones.
  }

  // The words can also outgrow the box by themselves, as when a font arrives late.
  new ResizeObserver(() => {
    if (words.offsetHeight > node.clientHeight) setTimeout(fit);
  }).observe(words);

  /** Show this in the story's place for a while, whatever is told meanwhile. @param {string} text */
  function pin(text) {
    write(pinned, text);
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
    if (told !== null) write(story, told);
    write(prompt, asked);
    setText(aside, more);
    fit();
    if (!quiet && !silent && (changed || told)) say(`${spoken} ${more}`.trim(), { after });
  }

  return { node, show, pin, fit };
}
