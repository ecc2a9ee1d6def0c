// The park's one speech bubble. Its words are shown, spoken, and announced to screen readers.

import { fill, h, patch, setText } from "../core/dom.js";
import { pop, scaled } from "../core/motion.js";
import { say } from "../core/speech.js";

// A bubble goes below a spot that has less room than this above it, in px.
const HEADROOM = 130;

/** @param {AbortSignal} signal */
export function createBubble(signal) {
  const balloon = h("p", {});
  const bubble = h("div", { class: "park-bubble", "aria-hidden": true, hidden: true }, balloon);
  const status = h("p", { class: "unseen", role: "status" });
  let timer = 0;

  function hide() {
    clearTimeout(timer);
    bubble.hidden = true;
    setText(status, "");
  }

  /**
   * @param {import("./art/layout.js").Layout} layout @param {string} name The spot that speaks.
   * @param {string} words @param {(HTMLElement | false)[]} pictures
   */
  function show({ spots, size, field }, name, words, pictures) {
    const { x, y } = spots[name];
    const under = y - size / 2 < HEADROOM;
    // The bubble lies as far along itself as the spot lies along the screen, so it always fits.
    bubble.style.setProperty("--along", `${(100 * x) / (field.width + 2 * field.left)}%`);
    bubble.style.left = `${x}px`;
    bubble.style.top = `${y + size * (under ? 0.5 : -0.64)}px`;
    patch(bubble, { "data-under": under, hidden: false });
    const drawn = pictures.some(Boolean) && h("span", { class: "park-pictures" }, pictures);
    fill(balloon, drawn, h("span", {}, words));
    pop(balloon);
    fill(status, words);
    say(words);
    clearTimeout(timer);
    timer = setTimeout(hide, scaled(2200 + 60 * words.length));
  }

  signal.addEventListener("abort", hide);
  return { nodes: [bubble, status], show, hide, isShowing: () => !bubble.hidden };
}
