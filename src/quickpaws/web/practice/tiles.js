// The tiles to choose from, as large as the screen allows.

import { onPress } from "../board/input.js";
import { fill, h, patch } from "../core/dom.js";
import { tileKeys } from "../games/specific/keys.js";
import { front, tileLabel } from "../games/specific/tile.js";

const MOST_OBLONG = 1.3;
const MOST_GAPS = 0.12;

/** @param {number} count @param {(tile: string, at: number) => void} onTouch */
export function createTiles(count, onTouch) {
  /** @type {string[]} */
  let tiles = [];
  const places = Array.from({ length: count }, (_, index) => {
    const place = h("button", { type: "button", class: "specific-place" });
    onPress(place, (at) => onTouch(tiles[index], at));
    return place;
  });
  const node = h("div", { class: "specific-tiles", role: "group" }, places);
  const tabStop = tileKeys(node, places, 0);

  /** @param {string[]} dealt */
  function show(dealt) {
    places.forEach((place, index) => {
      const tile = dealt[index];
      if (tile !== tiles[index]) fill(place, front(tile));
      patch(place, { "data-tile": tile, ...tileLabel(tile) });
      patch(place, { "data-answer": false, "aria-disabled": null });
    });
    tiles = dealt;
    const pictures = [...node.querySelectorAll("img")];
    return Promise.all(pictures.map((picture) => picture.decode().catch(() => {})));
  }

  /** @param {number} width @param {number} height */
  function resize(width, height) {
    let best = { side: 0, columns: 1, rows: count };
    for (let columns = 1; columns <= count; columns++) {
      const rows = Math.ceil(count / columns);
      const side = Math.floor(Math.min(width / columns, height / rows));
      if (side > best.side && columns * rows <= count * (1 + MOST_GAPS))
        best = { side, columns, rows };
    }
    const across = Math.floor(Math.min(width / best.columns, best.side * MOST_OBLONG));
    node.style.gridTemplate = `repeat(${best.rows}, 1em) / repeat(${best.columns}, ${across}px)`;
    node.style.fontSize = `${best.side}px`;
  }

  const placeOf = (/** @type {string} */ tile) => places[tiles.indexOf(tile)];

  /** Light one tile up, and let the rest fade. @param {string} answer */
  function single(answer) {
    for (const tile of tiles) {
      patch(placeOf(tile), tile === answer ? { "data-answer": true } : { "aria-disabled": true });
    }
  }

  return { node, show, single, resize, placeOf, tabStop };
}
