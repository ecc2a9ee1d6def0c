// The choice after a match, as two pictures of the cards in hand. Keep puts them in a chest. Risk
// balances them on a ball, above the cards that can be flipped next.

import { art, icon } from "../../../core/art.js";
import { fill, h, patch, setText, whenChanged } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { sound } from "../../../core/sound.js";
import { createCard, drawCard, FACE_DOWN } from "../board/card.js";
import { cellLabel } from "../board/grid.js";
import { isHopeless } from "../board/words.js";
import { compares } from "../numbers/line.js";
import { numberOn } from "../numbers/range.js";

/** @import {Frame} from "../board/card.js" */

/**
 * @param {import("../../../board/pictures.js").Pictures} pictures
 * @param {{onKeep: () => void, onFlip: (cell: number) => void}} handlers
 */
export function createChoice(pictures, { onKeep, onFlip }) {
  const [kept, risked] = [0, 1].map(() => h("span", { class: "eeek-stake" }));
  const [keepWords, riskWords] = [h("b"), h("b")];
  const goal = h("span", { class: "eeek-risk-goal" });
  const chest = [art("pieces/chest"), kept, art("pieces/chest")];
  const keep = h(
    "button",
    {
      type: "button",
      class: "button go eeek-stop",
      onclick() {
        sound("tap");
        onKeep();
      },
    },
    h("span", { class: "eeek-chest", "aria-hidden": true }, chest),
    keepWords,
  );
  // Each card's button is a whole column of the picture, so a tap anywhere on Risk flips a card.
  const flips = h("div", { class: "eeek-risk-flips" });
  const scene = h(
    "div",
    { class: "eeek-risk-scene", "aria-hidden": true },
    h("span", { class: "eeek-balance" }, art("pieces/balance"), risked),
    h("span", { class: "eeek-risk-words" }, riskWords, goal),
  );
  const risk = h("div", { class: "eeek-risk", role: "group" }, flips, scene);
  const node = h("div", { class: "eeek-choice", hidden: true }, keep, risk);

  /** @param {number} cell @param {Frame["view"]} view */
  function flipButton(cell, { grid, highest }) {
    const [card, face] = [grid[cell] ?? FACE_DOWN, createCard(pictures)];
    face.set(card, highest, false);
    const label = `${t("eeek.offer.flip")} ${cellLabel(cell, card, highest)}`;
    const attributes = { "data-flips": cell, "aria-label": label, onclick: () => onFlip(cell) };
    const drawn = h("span", {}, face.node, icon("learn"));
    return h("button", { type: "button", "data-down": !card, ...attributes }, drawn);
  }

  const draw = whenChanged(
    /** @param {Frame["view"] | null} view @param {number[]} cells */
    (view, cells) => {
      node.hidden = !view;
      // The cards are removed with the choice, since they may soon be face down again.
      for (const part of [kept, risked, flips, goal]) fill(part);
      if (!view?.dice) return;
      const { hand, highest, dice, to_beat } = view;
      for (const stake of [kept, risked]) {
        fill(stake, ...hand.map((card) => drawCard(pictures, card, highest)));
        patch(stake, { "data-cards": hand.length });
      }
      setText(keepWords, t("eeek.stop", { count: hand.length }));
      setText(riskWords, t("eeek.risk", { count: hand.length }));
      patch(risk, { "aria-label": riskWords.textContent, "data-hopeless": isHopeless(view) });
      const toBeat = compares(dice.category) && `${numberOn(to_beat ?? 0, highest)}`;
      fill(goal, art(`symbols/${dice.category}`), toBeat);
      fill(flips, ...cells.map((cell) => flipButton(cell, view)));
    },
  );

  /** @param {Frame | null} frame Null hides the choice. */
  function show(frame) {
    const cells = frame?.moves.flatMap((move) => (move.do === "flip" ? move.cell : []));
    draw(frame?.view ?? null, cells ?? []);
  }

  return { node, kept, show };
}
