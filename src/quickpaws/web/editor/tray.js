// A pasted list of words, in any order: the tray asks for each tile in turn, and a tap answers.

import { h, keyedList, patch, setText } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button } from "../ui/button.js";

/** @param {{place: (words: string[]) => void, putAway: () => void}} actions */
export function createTray({ place, putAway }) {
  /** @type {string[]} */
  let waiting = [];
  const question = h("b", { "aria-live": "polite" });
  const chips = h("div", { class: "editor-tray-words" });
  // A word that has been placed keeps its place, so that a second tap cannot hit its neighbour.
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
   * @param {string} wanted The faces of the tile to fill, if there is one.
   */
  function show(words, unplaced, wanted) {
    waiting = unplaced;
    node.hidden = !wanted;
    setText(question, t("editor.which", { faces: wanted }));
    showChips(words);
  }

  return { node, show };
}
