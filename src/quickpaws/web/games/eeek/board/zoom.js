// The enlarged card. It is shown while players search it for a mouse, with its verdict, and when a
// player uses the magnifier.

import { onPress } from "../../../board/input.js";
import { fill, h, patch } from "../../../core/dom.js";
import { timeOf } from "../../../core/events.js";
import { t } from "../../../core/i18n.js";
import { animate, scaled, transformOnto } from "../../../core/motion.js";
import { sound } from "../../../core/sound.js";
import { button } from "../../../ui/button.js";
import { numberOn } from "../numbers/range.js";
import { createCard, description, FACE_DOWN } from "./card.js";
import { createHop } from "./hop.js";
import { cardLabel } from "./number.js";

// Touching the enlarged card claims a mouse, so stray taps must be ignored. A touch counts only
// `MIN_REACTION` ms after the card appears and `MIN_TAP_GAP` ms after the previous touch.
const MIN_REACTION = 300; // Nobody can spot a mouse and touch the card in fewer ms than this.
const MIN_TAP_GAP = 700;
const VERDICTS = ["matched", "missed", "caught"];

/**
 * @param {import("../../../board/game.js").Kit} kit
 * @param {() => number} highest Returns the game's highest number.
 * @param {object} handlers
 * @param {() => void} handlers.onClose Called for a tap on the close button or outside the card.
 * @param {(at: number) => void} handlers.onTouch Called for a deliberate touch on the card.
 */
export function createZoom({ pictures, signal }, highest, { onClose, onTouch }) {
  const face = createCard(pictures);
  const reverse = createCard(pictures);
  const hop = createHop();
  const banner = h("div", { class: "eeek-banner", "data-keep-clear": true });
  const closer = button({
    label: t("common.close"),
    icon: "close",
    kind: "round",
    onPress: onClose,
  });
  const picture = h("div", { class: "eeek-zoom-face", role: "img" }, face.node);
  const holder = h(
    "div",
    { class: "eeek-zoom-card" },
    picture,
    reverse.node,
    hop.node,
    banner,
    closer,
  );
  const node = h("div", { class: "eeek-zoom", "data-tappable": true, hidden: true }, holder);
  /** @type {Animation | null} */
  let lifting = null;
  let [shownAt, lastTouchAt] = [0, Number.NEGATIVE_INFINITY];

  /** @param {number} at */
  const isDeliberate = (at) => at - shownAt >= MIN_REACTION && at - lastTouchAt >= MIN_TAP_GAP;
  onPress(picture, (at) => isDeliberate(at) && onTouch(at));
  node.addEventListener("click", ({ target }) => {
    if (target === node && lastTouchAt - shownAt >= MIN_REACTION) onClose();
  });
  addEventListener(
    "pointerdown",
    (event) => {
      lastTouchAt = timeOf(event);
    },
    { signal },
  );

  /** @param {string | null} mode @param {number} card @param {import("../../../core/dom.js").Child[]} words */
  function show(mode, card, ...words) {
    lifting?.cancel();
    if (mode !== node.dataset.mode) shownAt = performance.now();
    const spot = mode === "caught" ? pictures.get(card)?.spot : null;
    const judged = mode !== null && VERDICTS.includes(mode);
    face.set(card, highest(), judged);
    hop.show(spot);
    patch(banner, { "data-above": spot ? spot[1] > 0.5 : null });
    fill(banner, words);
    reverse.node.hidden = mode !== "lift";
    closer.hidden = mode !== "enlarged";
    const label = `${cardLabel(numberOn(card, highest()), judged)} ${description(card, pictures)}`;
    patch(picture, { "aria-label": card ? label.trim() : null, "aria-hidden": !card });
    patch(node, { hidden: !mode, "data-mode": mode });
  }

  /**
   * Animate a face-down card rising from the grid. Return a promise that resolves once the card's
   * picture, still hidden, has been decoded.
   * @param {number} card
   * @param {Element} from
   * @param {number} ms
   */
  function lift(card, from, ms) {
    show("lift", FACE_DOWN);
    patch(face.picture, { src: pictures.get(card)?.url });
    sound("flip");
    const start = transformOnto(holder.getBoundingClientRect(), from.getBoundingClientRect());
    const frames = [
      { transform: start, easing: "ease-out" },
      { transform: "none", offset: 0.6 },
      { transform: "none", offset: 0.75, easing: "ease-in" },
      { transform: "scale(0.04, 1.04)" },
    ];
    lifting = animate(holder, frames, ms / scaled(1), { easing: "linear", fill: "both" });
    return face.picture.decode().catch(() => {});
  }

  return {
    node,
    holder,
    closer,
    show,
    lift,
    hide: () => show(null, FACE_DOWN),
    mode: () => node.dataset.mode,
  };
}
