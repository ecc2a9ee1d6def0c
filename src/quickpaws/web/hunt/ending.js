// The picture that ends a run: the found mice in their balloon, above their elephants.

import { art, icon } from "../core/art.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { animate, pop } from "../core/motion.js";
import { sound } from "../core/sound.js";
import { BALLOON, BASKET, partyBalloons } from "../park/art/props.js";
import { picture } from "../park/art/svg.js";
import { hop } from "../park/effects.js";

/** @typedef {{card: number, url: string, isNew: boolean}} Find */

const LINE = 1.1;

/** @param {Find} find @param {number} index */
function elephant({ card, url, isNew }, index) {
  const name = t("album.elephant", { number: card });
  function onclick() {
    sound("trumpet");
    hop(node);
  }
  const node = h(
    "button",
    { type: "button", "aria-label": isNew ? t("hunt.new", { name }) : name, onclick },
    h("img", { src: url, alt: "", draggable: "false" }),
    isNew && icon("star"),
  );
  pop(node, 200 + 150 * index);
  return node;
}

/** @param {Find[]} finds @param {number} count All the mice in the person's park. */
export function createEnding(finds, count) {
  const mice = finds.map(() => art("pieces/mouse"));
  function cheer(delay = 0) {
    for (const [index, mouse] of mice.entries()) hop(mouse, delay + 90 * index);
  }
  function onclick() {
    sound("eeek");
    cheer();
  }
  const balloon = h(
    "button",
    { type: "button", class: "hunt-balloon", "aria-label": t("park.mice", { count }), onclick },
    picture(partyBalloons(count) + BALLOON, "art", LINE),
    h("span", {}, mice),
    picture(BASKET, "art", LINE),
    h("b", {}, `${count}`),
  );
  const rising = ["translateY(45%) scale(0.6)", "translateY(-3%) rotate(3deg)", "none"];
  animate(balloon, { transform: rising }, 1400);
  cheer(1400);
  const elephants = h("div", { class: "hunt-elephants" }, finds.map(elephant));
  return h("div", { class: "hunt-ending" }, balloon, elephants);
}
