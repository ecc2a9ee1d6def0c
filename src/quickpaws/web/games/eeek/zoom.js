// One card, large enough to find a mouse on: in a look, with its verdict, or under the magnifier.

import { fill, h, patch } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { animate, scaled, transformOnto } from "../../core/motion.js";
import { sound } from "../../core/sound.js";
import { button } from "../../ui/button.js";
import { createCard, description, FACE_DOWN } from "./card.js";

/** @param {import("../../table/pictures.js").Pictures} pictures @param {() => void} onClose @param {() => void} onTap */
export function createZoom(pictures, onClose, onTap) {
  const face = createCard(pictures);
  const reverse = createCard(pictures);
  const banner = h("div", { class: "banner" });
  const closer = button({
    label: t("common.close"),
    icon: "close",
    kind: "round",
    onPress: onClose,
  });
  const picture = h("div", { class: "zoom-face", role: "img" }, face.node);
  const holder = h("div", { class: "zoom-card" }, picture, reverse.node, banner, closer);
  const node = h("div", { class: "zoom", hidden: true, onclick: onTap }, holder);
  /** @type {Animation | null} */
  let lifting = null;

  /** @param {string | null} mode @param {number} card @param {import("../../core/dom.js").Child[]} words */
  function show(mode, card, ...words) {
    lifting?.cancel();
    face.set(card);
    fill(banner, words);
    reverse.node.hidden = mode !== "lift";
    closer.hidden = mode !== "enlarged";
    const label = `${t("eeek.card", { number: card })} ${description(card, pictures)}`;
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
