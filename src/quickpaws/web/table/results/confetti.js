// The confetti that falls over the results screen.

import { h } from "../../core/dom.js";
import { animate } from "../../core/motion.js";
import { COLOURS } from "../../generated/table.js";

/** @param {HTMLElement} parent */
export function throwConfetti(parent) {
  const sky = h("div", { class: "results-confetti" });
  parent.append(sky);
  for (let index = 0; index < 60; index++) {
    const scrap = h("i", { "data-colour": COLOURS[index % 8] });
    const [drift, spin] = [Math.random() * 30 - 15, Math.random() * 1400 - 700];
    const transform = ["none", `translate(${drift}vw, 110vh) rotate(${spin}deg)`];
    const options = { delay: Math.random() * 1500, easing: "ease-in" };
    const falling = animate(scrap, { transform }, 2200 + Math.random() * 1500, options);
    if (!falling) return;
    scrap.style.left = `${Math.random() * 100}%`;
    falling.onfinish = () => scrap.remove();
    sky.append(scrap);
  }
}
