// A pasted list of words, in any order: the tray asks for each tile in turn, and a tap answers.

import { h, keyedList, setText } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button } from "../ui/button.js";

/** @param {{place: (words: string[]) => void, putAway: () => void}} actions */
export function createTray({ place, putAway }) {
  /** @type {string[]} */
  let waiting = [];
  const question = h("b", { "aria-live": "polite" });
  const chips = h("div", { class: "tray-words" });
  const showChips = keyedList(chips, String, (/** @type {string} */ word) => {
    const onPress = () => {
      // The button goes, so a keyboard needs somewhere else to be.
      const next = node.nextElementSibling ?? node.previousElementSibling;
      if (next instanceof HTMLElement) next.focus({ preventScroll: true });
      place([word]);
    };
    const node = button({ label: word, kind: "small", onPress });
    return { node };
  });
  const top = h(
    "div",
    { class: "tray-top" },
    question,
    button({ label: t("editor.in-order"), kind: "small sun", onPress: () => place(waiting) }),
    button({ label: t("editor.put-away"), icon: "close", kind: "round small", onPress: putAway }),
  );
  const node = h("div", { class: "editor-tray" }, top, chips);

  /** @param {string[]} words @param {string} wanted The faces of the tile to fill, if there is one. */
  function show(words, wanted) {
    waiting = words;
    node.hidden = !(words.length && wanted);
    setText(question, t("editor.which", { faces: wanted }));
    showChips(words);
  }

  return { node, show };
}
