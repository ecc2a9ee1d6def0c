// One card, large enough to find a mouse on: in a look, with its verdict, or under the magnifier.

import { onPress } from "../../../board/input.js";
import { fill, h, patch } from "../../../core/dom.js";
import { timeOf } from "../../../core/events.js";
import { t } from "../../../core/i18n.js";
import { animate, scaled, transformOnto } from "../../../core/motion.js";
import { sound } from "../../../core/sound.js";
import { button } from "../../../ui/button.js";
import { createCard, description, FACE_DOWN } from "./card.js";
import { createHop } from "./hop.js";
import { cardLabel } from "./number.js";

// A touch on the card is a grab, so ignore taps left over from those that brought the card up.
const FIRST_SIGHT = 300; // Nobody finds a mouse and reaches it sooner.
const RUN_OF_TAPS = 700;
const VERDICTS = ["matched", "missed", "caught"];

/**
 * @param {import("../../../board/game.js").Kit} kit
 * @param {object} handlers
 * @param {() => void} handlers.onClose The close button was tapped, or the board round the card.
 * @param {(at: number) => void} handlers.onTouch The card itself was touched, on purpose.
 */
export function createZoom({ pictures, signal }, { onClose, onTouch }) {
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
  const node = h("div", { class: "eeek-zoom", hidden: true }, holder);
  /** @type {Animation | null} */
  let lifting = null;
  let [shownAt, lastTouchAt] = [0, Number.NEGATIVE_INFINITY];

  /** @param {number} at */
  const isMeant = (at) => at - shownAt >= FIRST_SIGHT && at - lastTouchAt >= RUN_OF_TAPS;
  onPress(picture, (at) => isMeant(at) && onTouch(at));
  node.addEventListener("click", ({ target }) => {
    if (target === node && lastTouchAt - shownAt >= FIRST_SIGHT) onClose();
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
    face.set(card, judged);
    hop.show(spot);
    patch(banner, { "data-above": spot ? spot[1] > 0.5 : null });
    fill(banner, words);
    reverse.node.hidden = mode !== "lift";
    closer.hidden = mode !== "enlarged";
    const label = `${cardLabel(card, judged)} ${description(card, pictures)}`;
    patch(picture, { "aria-label": card ? label.trim() : null, "aria-hidden": !card });
    patch(node, { hidden: !mode, "data-mode": mode });
  }

  /** Raise a card's back, with its picture made ready beneath. @param {number} card @param {Element} from @param {number} ms */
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
