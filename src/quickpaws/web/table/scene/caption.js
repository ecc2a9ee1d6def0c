// The game's caption: the `story` of the last move and the `prompt` for the next one. It is
// displayed, spoken aloud, and announced to screen readers.

import { fill, h, patch, setText } from "../../core/dom.js";
import { opening, partsOf } from "../../core/i18n.js";
import { scaled } from "../../core/motion.js";
import { isSpeaking, say, stopSpeaking } from "../../core/speech.js";
import { keepFitted } from "./caption-fit.js";

/** @import {Frame, Remark} from "../../board/game.js" */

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
const write = (node, text) => reads(node, text) || fill(node, withNames(opening(text)));

/** @param {Element} node @param {string} text */
const reads = (node, text) => opening(text) === node.textContent;

/**
 * Speak a caption. The prompt waits as a separate text, so that a later caption replaces it if the
 * player acts while the story is still being spoken.
 * @param {string} text
 * @param {string} prompt The end of `text`, if the prompt is spoken.
 * @param {boolean} after True to wait for the current speech.
 */
function speak(text, prompt, after) {
  const story = prompt && text.endsWith(prompt) ? text.slice(0, -prompt.length).trim() : "";
  if (!story || (after && isSpeaking())) return say(text, { after });
  say(story);
  say(prompt, { after: true });
}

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
  const pinned = h("span", { class: "scene-pinned" });
  words.prepend(pinned);
  /** @type {Remark | null} */
  let remark = null;
  let unpinning = 0;
  const node = h("div", { class: "scene-caption" }, words);
  const fit = unseen ? () => {} : keepFitted(node, words);

  /**
   * Display a remark in place of the story, for at most `PINNED_FOR` ms. Null removes it.
   * @param {Remark | null} next
   */
  function pin(next) {
    const repeated = next?.text === remark?.text;
    remark = next;
    clearTimeout(unpinning);
    if (next) unpinning = setTimeout(() => pin(null), scaled(PINNED_FOR));
    if (repeated) return;
    // Screen readers have already read a remark that is part of the story.
    patch(pinned, { "aria-hidden": !next?.aloud });
    write(pinned, next?.text ?? "");
    story.classList.toggle("unseen", next !== null);
    fit();
    if (next?.aloud && !silent) say(next.text);
  }

  /** End the remark, and its speech, if it is not true of `frame`. @param {Frame} frame */
  function follow(frame) {
    if (!remark || remark.holds(frame)) return;
    pin(null);
    if (!silent) stopSpeaking();
  }

  /**
   * @param {string | null} storyText The story of the last move, or null to keep the current story.
   * @param {string} promptText
   * @param {string} more
   * @param {boolean} quiet
   * @param {string} [spoken] The text to speak instead of `storyText` and `promptText`.
   */
  function show(storyText, promptText, more, quiet, spoken = `${storyText ?? ""} ${promptText}`) {
    const changed = !reads(prompt, promptText);
    const isNews = storyText !== null && !reads(story, storyText);
    if (!isNews && !changed) return;
    // Queue the new story's speech after the previous story, which may be explaining a mistake.
    const after = Boolean(storyText && story.textContent);
    if (storyText !== null) write(story, storyText);
    write(prompt, promptText);
    setText(aside, more);
    fit();
    if (quiet || silent || !(changed || storyText)) return;
    speak(`${spoken} ${more}`.trim(), `${promptText} ${more}`.trim(), after);
  }
  return { node, show, pin, follow };
}
