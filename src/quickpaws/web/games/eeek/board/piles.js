// The pile of won cards shown at each player's seat.

import { h, patch, setText } from "../../../core/dom.js";
import { numberOn } from "../numbers/range.js";
import { createCard } from "./card.js";
import { cardLabel } from "./number.js";

/**
 * Return a function that draws each player's top card and their progress to the winning score.
 * @param {import("../../../board/game.js").Kit} kit
 */
export function createPiles({ shelf, pictures }) {
  /** @param {number} seat */
  function createPile(seat) {
    const [top, count, target, bar] = [createCard(pictures), h("b"), h("small"), h("i")];
    const tally = h(
      "span",
      { class: "eeek-tally", "aria-hidden": true },
      count,
      target,
      h("span", { class: "meter" }, bar),
    );
    shelf(seat).append(top.node, tally);
    return { top, count, target, bar };
  }

  /** @type {ReturnType<typeof createPile>[]} */
  const piles = [];
  return (/** @type {import("../../../generated/eeek.js").View} */ view) => {
    view.piles.forEach((pile, seat) => {
      piles[seat] ??= createPile(seat);
      const { top, count, target, bar } = piles[seat];
      top.set(pile.top, view.highest);
      patch(top.node, {
        role: "img",
        "aria-label": cardLabel(numberOn(pile.top, view.highest), true),
      });
      setText(count, pile.count);
      setText(target, `/${view.target}`);
      bar.style.width = `${Math.min(100, (100 * pile.count) / view.target)}%`;
    });
  };
}
