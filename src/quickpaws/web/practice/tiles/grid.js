// The grid of tiles in a practice run, sized to fill the available space.

import { onPress } from "../../board/input.js";
import { fill, h, patch } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { tileKeys } from "../../games/specific/keys.js";
import { keepOnly } from "../../games/specific/narrowing.js";
import { front, tileLabel } from "../../games/specific/tile.js";

const MAX_ASPECT_RATIO = 1.3;
const MAX_EMPTY_SHARE = 0.2;

/** @param {number} count @param {(tile: string, at: number, event: Event) => void} onTouch */
export function createGrid(count, onTouch) {
  /** @type {string[]} */
  let tiles = [];
  const places = Array.from({ length: count }, (_, index) => {
    const place = h("button", { type: "button", class: "specific-place" });
    onPress(place, (at, event) => onTouch(tiles[index], at, event));
    return place;
  });
  const label = t("specific.tiles");
  const node = h("div", { class: "specific-tiles", role: "group", "aria-label": label }, places);
  const tabStop = tileKeys(node, places, 0);

  /** @param {string[]} dealt */
  function show(dealt) {
    places.forEach((place, index) => {
      const tile = dealt[index];
      if (tile !== tiles[index]) fill(place, front(tile));
      patch(place, { "data-tile": tile, ...tileLabel(tile) });
      patch(place, { "data-answer": false, "data-keep-clear": false });
    });
    tiles = dealt;
    keepOnly(byTile(), dealt);
    const pictures = [...node.querySelectorAll("img")];
    return Promise.all(pictures.map((picture) => picture.decode().catch(() => {})));
  }

  /** @param {number} width @param {number} height */
  function resize(width, height) {
    let best = { side: 0, columns: 1, rows: count };
    for (let columns = 1; columns <= count; columns++) {
      const rows = Math.ceil(count / columns);
      const side = Math.floor(Math.min(width / columns, height / rows));
      if (side > best.side && columns * rows <= Math.max(count + 1, count * (1 + MAX_EMPTY_SHARE)))
        best = { side, columns, rows };
    }
    const across = Math.floor(Math.min(width / best.columns, best.side * MAX_ASPECT_RATIO));
    node.style.gridTemplate = `repeat(${best.rows}, 1em) / repeat(${best.columns}, ${across}px)`;
    node.style.fontSize = `${best.side}px`;
  }

  const placeOf = (/** @type {string} */ tile) => places[tiles.indexOf(tile)];

  const byTile = () => new Map(tiles.map((tile, index) => [tile, places[index]]));

  return { node, show, resize, placeOf, places: byTile, tabStop };
}
