// Specific's grid of 27 tiles round the "?" tile, with paw marks on the tiles that players touch.

import { onPress } from "../../board/input.js";
import { art, icon } from "../../core/art.js";
import { fill, h, patch, whenChanged } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { pop, scaled, shake } from "../../core/motion.js";
import { arranged } from "./arrangement.js";
import { tileKeys } from "./keys.js";
import { front, QUESTION, tileLabel } from "./tile.js";

/**
 * @import {PlayerView} from "../../generated/protocol.js"
 * @import {Frame} from "./tile.js"
 */

const [LONG, SHORT] = [7, 4];
const QUESTION_PLACE = 2 * LONG + 3;
const MOST_OBLONG = 1.3;
const REFUSAL_SHOWN = 900;
// The grid's possible shapes. `merit` weights the choice between them. A small phone gets five
// columns, because with seven the animals' legs would be too small to count.
const SHAPES = [
  { name: "flat", columns: LONG, rows: SHORT, merit: 1.2 },
  { name: "upright", columns: SHORT, rows: LONG, merit: 1.05 },
  { name: "square", columns: 5, rows: 6, merit: 1 },
];

/**
 * @param {(tile: string, at: number, event: Event) => void} onTouch
 * @param {{arrangement?: number, onGap?: (tile: string) => void}} [options]
 */
export function createGrid(onTouch, { arrangement = 0, onGap } = {}) {
  /** @type {string[]} */
  let tiles = [];
  /** @type {unknown[]} The tiles that have a paw mark. */
  let pawed = [];
  let typing = true;
  /** @type {Set<Element>} */
  const refusals = new Set();
  /** @type {Element[]} */
  let mistakes = [];
  /** @type {HTMLElement[]} */
  const places = Array.from({ length: LONG * SHORT }, (_, index) => {
    const place = h("button", { type: "button", class: "specific-place" });
    onPress(place, (at, event) =>
      place.hasAttribute("data-gap") ? onGap?.(tiles[index]) : onTouch(tiles[index], at, event),
    );
    return place;
  });
  const node = h(
    "div",
    { class: "specific-tiles", role: "group", "aria-label": t("specific.tiles") },
    places,
  );
  const tabStop = tileKeys(node, places, QUESTION_PLACE, () => typing);
  const placeOf = (/** @type {unknown} */ tile) => places[tiles.indexOf(`${tile}`)];

  /**
   * Return a function that calls `mark` for each tile that has joined or left a set of tiles. A
   * screen may have 112 tiles, which are too many to visit on every move.
   * @param {(place: HTMLElement, inSet: boolean, tile: string) => void} mark
   */
  function marker(mark) {
    let last = { tiles, set: /** @type {readonly string[]} */ ([]) };
    return (/** @type {readonly string[]} */ set) => {
      const differs = (/** @type {string} */ tile) =>
        set.includes(tile) !== last.set.includes(tile);
      const changed = last.tiles === tiles ? [...set, ...last.set].filter(differs) : tiles;
      for (const tile of changed) mark(placeOf(tile), set.includes(tile), tile);
      last = { tiles, set: [...set] };
    };
  }

  const showGaps = marker((place, gap, tile) => {
    const label = gap ? { "aria-label": t("specific.gap"), lang: null } : tileLabel(tile);
    patch(place, { "data-gap": gap, ...label });
  });
  const lightUp = marker((place, lit) => patch(place, { "data-answer": lit }));
  /** Mark these tiles so that the verdict and photo finish panels do not cover them. */
  const keepClear = marker((place, clear) => patch(place, { "data-keep-clear": clear }));

  const deal = whenChanged((/** @type {string[]} */ dealt) => {
    const layout = arranged(dealt, arrangement);
    tiles = [...layout.slice(0, QUESTION_PLACE), QUESTION, ...layout.slice(QUESTION_PLACE)];
    places.forEach((place, index) => {
      fill(place, front(tiles[index]), h("span", { class: "specific-paws" }));
      place.dataset.tile = tiles[index];
    });
  });

  /** @param {Pick<Frame, "view" | "mine">} frame */
  function show({ view, mine }) {
    if (!view.layout.length) return;
    deal(view.layout);
    typing = mine.length < 2;
    showGaps(view.held.flat());
  }

  /** @param {{at: unknown, player: PlayerView, overtook?: boolean}[]} paws */
  function showPaws(paws) {
    const before = pawed;
    pawed = paws.map(({ at }) => at);
    for (const tile of tiles.filter((one) => pawed.includes(one) || before.includes(one))) {
      const here = paws.filter(({ at }) => at === tile);
      const spot = /** @type {HTMLElement} */ (placeOf(tile).lastChild);
      const key = here.map(({ player, overtook }) => `${player.id} ${overtook}`).join();
      if (key === (spot.dataset.key ?? "")) continue;
      if (!spot.dataset.key) pop(spot);
      spot.dataset.key = key;
      const prints = here
        .slice(0, 3)
        .map(({ player, overtook }) =>
          h(
            "span",
            { class: "specific-paw", "data-colour": player.colour, "aria-hidden": true },
            art("pieces/paw"),
            overtook && icon("head-start"),
          ),
        );
      fill(spot, prints);
    }
  }

  /**
   * Shake a tile and overlay an icon, to show that a touch did not count. The icon also informs
   * users who prefer reduced motion, and so see no shake.
   * @param {string} tile
   * @param {string} picture
   */
  function refuse(tile, picture) {
    const sign = h("span", { class: "specific-refusal" }, art(picture));
    placeOf(tile).prepend(sign);
    shake(placeOf(tile));
    refusals.add(sign);
    setTimeout(() => refusals.delete(sign) && sign.remove(), scaled(REFUSAL_SHOWN));
  }

  function clearRefusals() {
    for (const sign of refusals) sign.remove();
    refusals.clear();
  }

  /** @param {{tile: string, mark: HTMLElement, colour: string}[]} marks */
  function showMistakes(marks) {
    for (const mark of mistakes) mark.remove();
    mistakes = marks.map(({ tile, mark, colour }) => {
      mark.dataset.colour = colour;
      placeOf(tile).prepend(mark);
      return mark;
    });
  }

  /** @param {number} width @param {number} height */
  function resize(width, height) {
    const [{ name, x, y }] = SHAPES.map(({ name, columns, rows, merit }) => {
      const [x, y] = [width / columns, height / rows];
      return { name, x, y, worth: Math.min(x, y) * merit };
    }).sort((one, other) => other.worth - one.worth);
    const [across, down] = [Math.min(x, y * MOST_OBLONG), Math.min(y, x * 1.15)];
    node.dataset.layout = name;
    node.style.setProperty("--across", `${Math.floor(across)}px`);
    node.style.setProperty("--down", `${Math.floor(down)}px`);
    node.style.fontSize = `${Math.floor(Math.min(across, down))}px`;
  }

  return {
    node,
    show,
    showPaws,
    lightUp,
    keepClear,
    refuse,
    clearRefusals,
    showMistakes,
    resize,
    placeOf,
    tabStop,
  };
}
