// The grid of 36 cards, and the mouse figurine that moves over them.

import { followArrows } from "../../../board/input.js";
import { art, icon } from "../../../core/art.js";
import { h, patch, whenChanged } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { animate } from "../../../core/motion.js";
import { sound } from "../../../core/sound.js";
import { numberOn } from "../numbers/range.js";
import { createCard, description, FACE_DOWN, SIDE } from "./card.js";
import { cardLabel } from "./number.js";
import { walkTime } from "./walking.js";

/** @import {Frame} from "./card.js" */

/** @type {Record<string, string>} */
const SIGNS = { move: "pieces/paw", flip: "learn", point: "learn", enlarge: "magnifier" };

/** @param {number} cell */
const standingOn = (cell, hop = 0) =>
  `translate(${(cell % SIDE) * 100}%, ${Math.floor(cell / SIDE) * 100 - hop}%)`;

/** Return a cell's card and place in words. @param {number} cell @param {number | null} card @param {number} highest */
export function cellLabel(cell, card, highest) {
  const blank = t(card === null ? "eeek.empty" : "eeek.face-down");
  const place = t("eeek.cell", { row: Math.floor(cell / SIDE) + 1, column: (cell % SIDE) + 1 });
  return `${card ? cardLabel(numberOn(card, highest)) : blank} ${place}`;
}

/** @param {import("../../../board/game.js").Kit} kit @param {(cell: number) => void} onTap */
export function createGrid({ pictures, later }, onTap) {
  const cards = Array.from({ length: SIDE * SIDE }, () => createCard(pictures));
  const cells = cards.map((card, cell) =>
    h(
      "button",
      { type: "button", class: "eeek-cell", "data-cell": cell, onclick: () => onTap(cell) },
      card.node,
    ),
  );
  const figurine = h("span", { class: "eeek-figurine" }, art("pieces/mouse"));
  const node = h(
    "div",
    { class: "eeek-cards", role: "group", "aria-label": t("eeek.cards") },
    cells,
    figurine,
  );
  /** @type {(string | null)[]} */
  const signs = [];
  followArrows(cells);

  /**
   * @param {number} cell
   * @param {{card: number | null, highest: number, lit: boolean, offer: string | null, figurine: boolean,
   *   things: string, picture?: number}} state `offer` is what a tap on this device would do.
   */
  function drawCell(cell, { card, highest, lit, offer, figurine, things }) {
    cards[cell].set(card ?? FACE_DOWN, highest, false);
    const label = [
      offer && t(`eeek.offer.${offer}`),
      cellLabel(cell, card, highest),
      figurine && t("eeek.figurine"),
      things,
    ];
    if (signs[cell] !== offer) {
      signs[cell] = offer;
      cells[cell].querySelector(".icon")?.remove();
      if (offer) cells[cell].append(icon(SIGNS[offer]));
    }
    patch(cells[cell], {
      "aria-label": label.filter(Boolean).join(" "),
      "data-empty": card === null,
      "data-down": card === FACE_DOWN,
      "data-lit": lit,
      "data-offer": offer === "move" ? null : offer,
      "data-stand": offer === "move",
      // Tab stops at the playable cells and the figurine's cell. The arrow keys reach every cell.
      tabindex: offer || figurine ? 0 : -1,
    });
  }
  const showCell = cells.map(() => whenChanged(drawCell));

  /**
   * @param {Frame} frame
   * @param {Map<number, string>} offers The action for each highlighted cell.
   * @param {number | null} [goal] The cell that the figurine is walking to flip.
   */
  function show({ view, mine, picking, players }, offers, goal = null) {
    const acting = mine.includes(picking?.seat ?? view.turn);
    patch(node, { "data-choosing": acting && (offers.size > 0 || goal !== null) });
    view.grid.forEach((held, cell) => {
      // During a look, the flipped card is shown enlarged, so its cell in the grid is left empty.
      const card = cell === view.look ? null : held;
      const offer = offers.get(cell) ?? null;
      showCell[cell](cell, {
        card,
        highest: view.highest,
        lit: cell === goal || (offer !== null && offer !== "move"),
        offer: acting || offer === "enlarge" ? offer : null,
        figurine: cell === view.figurine,
        things: description(card ?? FACE_DOWN, pictures),
        // The picture's length stands for the picture, which may arrive after the card is shown.
        picture: pictures.get(card ?? FACE_DOWN)?.url.length,
      });
    });
    patch(figurine, {
      hidden: view.figurine === null,
      "data-colour": players[view.turn].colour,
      "data-aside": Boolean(view.grid[view.figurine ?? 0]),
    });
    figurine.style.transform = standingOn(view.figurine ?? 0);
  }

  /** @param {number} from @param {number[]} path */
  function walk(from, path) {
    const stops = [from, ...path].map((cell) => standingOn(cell));
    const step = walkTime(path.length) / path.length;
    animate(figurine, { transform: stops }, step * path.length, { easing: "linear" });
    const hop = { transform: ["none", "translateY(-30%) rotate(-6deg)", "none"] };
    animate(figurine.children[0], hop, step, { iterations: path.length });
    path.forEach((cell, index) => {
      later(() => sound("step"), step * (index + 1));
      const delay = step * (index + 0.6);
      animate(cards[cell].node, { transform: ["none", "scale(0.84)", "none"] }, 320, { delay });
    });
  }

  return { node, cells, cards, show, walk };
}
