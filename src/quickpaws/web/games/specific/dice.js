// Draws the deck's dice and animates their roll.

import { tumble } from "../../board/tumble.js";
import { h, patch, whenChanged } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { deck } from "../../decks/in-play.js";
import { FACES } from "../../generated/animals.js";

/** @import {Dice} from "../../generated/specific.js" */

export function createDice() {
  // All the dice's faces are in the DOM from the start, so that no image loads when a race begins.
  const dice = deck.dice.map((die) => {
    const faces = FACES[die].map((face) => ({ face, picture: deck.faceArt(face) }));
    const blank = deck.dieArt(die);
    blank.classList.add("specific-blank");
    const pictures = faces.map(({ picture }) => picture);
    const node = h("span", { class: "scene-die", role: "img", "data-die": die }, blank, pictures);
    patch(node, { lang: deck.language || null });
    for (const image of node.querySelectorAll("img")) image.decode().catch(() => {});
    return { die, faces, node };
  });
  let stop = () => {};

  const draw = whenChanged(
    /** @param {Dice | null} rolled @param {readonly string[]} used */
    (rolled, used) => {
      for (const { die, faces, node } of dice) {
        const up = rolled?.[die];
        for (const { face, picture } of faces) patch(picture, { hidden: face !== up });
        const label = up
          ? t("specific.die", { die: deck.dieName(die), face: deck.faceName(up) })
          : deck.dieName(die);
        patch(node, { "data-face": up, "aria-label": label, hidden: !used.includes(die) });
      }
    },
  );

  /** @param {Dice | null} rolled @param {readonly string[]} [used] */
  function show(rolled, used = deck.dice.filter((die) => !rolled || rolled[die])) {
    stop();
    draw(rolled, used);
  }

  /**
   * Animate the dice rolling for `ms`, with their faces hidden.
   * @param {Dice} coming
   * @param {number} ms
   */
  function roll(coming, ms) {
    show(
      null,
      deck.dice.filter((die) => coming[die]),
    );
    stop = tumble(
      dice.map(({ node }) => node),
      ms,
    );
  }

  return {
    node: h(
      "div",
      { class: "scene-dice specific-dice" },
      dice.map(({ node }) => node),
    ),
    show,
    roll,
  };
}
