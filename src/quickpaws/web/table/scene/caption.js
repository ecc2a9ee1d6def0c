// The game's caption: the `story` of the last move and the `prompt` for the next one. It is
// displayed, spoken aloud, and announced to screen readers.

import { fill, h, patch, setText } from "../../core/dom.js";
import { partsOf } from "../../core/i18n.js";
import { scaled } from "../../core/motion.js";
import { say } from "../../core/speech.js";
import { keepFitted } from "./caption-fit.js";

const PINNED_FOR = 3000;

/**
 * Split a sentence into nodes. Each player's name goes in a <bdi>, so that CSS can truncate it.
 * Words from a deck are never truncated, and get a `lang` attribute for screen readers.
 * @param {string} sentence
 */
export const withNames = (sentence) =>
  partsOf(sentence).map(({ text, isolated, tag }) => {
    if (tag !== undefined) return h("span", { lang: tag || null }, text);
    return isolated ? h("bdi", {}, text) : text;
  });

/** @param {Element} node @param {string} text */
const write = (node, text) => text === node.textContent || fill(node, withNames(text));

/**
 * Create a caption. A `silent` caption is displayed but not spoken or announced. An `unseen`
 * caption is spoken and announced but not displayed.
 */
export function createCaption({ silent = false, unseen = false } = {}) {
  const story = h("span", { class: "scene-story" });
  const prompt = h("b", { class: "scene-prompt" });
  const aside = h("span", { class: "unseen" });
  const words = h("p", { role: "status", "aria-atomic": false }, story, " ", prompt, " ", aside);
  if (silent) patch(words, { role: null, "aria-atomic": null });
  // The pinned text is hidden from screen readers, which already read the caption's story.
  const pinned = h("span", { class: "scene-pinned", "aria-hidden": true });
  words.prepend(pinned);
  let unpinning = 0;
  const node = h("div", { class: "scene-caption" }, words);
  const fit = unseen ? () => {} : keepFitted(node, words);

  /**
   * Display `text` in place of the story for `PINNED_FOR` ms, even if the story changes meanwhile.
   * @param {string} text
   */
  function pin(text) {
    write(pinned, text);
    story.classList.toggle("unseen", text !== "");
    clearTimeout(unpinning);
    if (text) unpinning = setTimeout(() => pin(""), scaled(PINNED_FOR));
    fit();
  }

  /**
   * @param {string | null} storyText The story of the last move, or null to keep the current story.
   * @param {string} promptText
   * @param {string} more
   * @param {boolean} quiet
   * @param {string} [spoken] The text to speak instead of `storyText` and `promptText`.
   */
  function show(storyText, promptText, more, quiet, spoken = `${storyText ?? ""} ${promptText}`) {
    const changed = promptText !== prompt.textContent;
    if (storyText === null && !changed) return;
    // Queue the new story's speech after the previous story, which may be explaining a mistake.
    const after = Boolean(storyText && story.textContent);
    if (storyText !== null) write(story, storyText);
    write(prompt, promptText);
    setText(aside, more);
    fit();
    if (!quiet && !silent && (changed || storyText)) say(`${spoken} ${more}`.trim(), { after });
  }

  return { node, show, pin };
}
