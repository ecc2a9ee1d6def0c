// The editor's tray of pasted words. It shows the faces of each empty tile in turn, and the teacher
// taps the word that belongs on that tile.

import { h, keyedList, patch, setText } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button } from "../ui/button.js";

/** @param {{place: (words: string[]) => void, putAway: () => void}} actions */
export function createTray({ place, putAway }) {
  /** @type {string[]} */
  let waiting = [];
  const question = h("b", { "aria-live": "polite" });
  const chips = h("div", { class: "editor-tray-words" });
  // A used word's button is disabled, not removed, so that a double tap cannot hit the next word.
  const showChips = keyedList(chips, String, (/** @type {string} */ word) => {
    const onPress = () => waiting.includes(word) && place([word]);
    const node = button({ label: word, kind: "small", onPress });
    return { node, update: () => patch(node, { "aria-disabled": !waiting.includes(word) }) };
  });
  const top = h(
    "div",
    { class: "editor-tray-top" },
    question,
    button({ label: t("editor.in-order"), kind: "small sun", onPress: () => place(waiting) }),
    button({ label: t("editor.put-away"), icon: "close", kind: "round small", onPress: putAway }),
  );
  const node = h("div", { class: "editor-tray" }, top, chips);

  /**
   * @param {string[]} words @param {string[]} unplaced
   * @param {string} wanted The names of the die faces that the next word must fit. An empty string
   *   hides the tray.
   */
  function show(words, unplaced, wanted) {
    waiting = unplaced;
    node.hidden = !wanted;
    setText(question, t("editor.which", { faces: wanted }));
    showChips(words);
  }

  return { node, show };
}
