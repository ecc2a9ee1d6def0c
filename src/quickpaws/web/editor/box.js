// The editor's box for one combination of faces, with a row for each word and an empty row to type in.

import { h, keyedList, patch, setText } from "../core/dom.js";
import { t } from "../core/i18n.js";
import {
  boxOf,
  facesAt,
  isFilled,
  newTile,
  removeTiles,
  roomOf,
  splitTyped,
  takeOut,
  tickOff,
  tidy,
  waitingIn,
} from "./draft/draft.js";
import { boxName } from "./draft/gaps.js";
import { deletePictures } from "./draft/store.js";
import { createSlot } from "./slot.js";

/**
 * @import {Tile} from "./draft/draft.js"
 * @import {Gap} from "./draft/gaps.js"
 */

/** @param {import("./draft-page.js").Editing} editing @param {number} box */
export function createBox(editing, box) {
  const { draft } = editing;
  const holdsSeveral = roomOf(draft) > 1;
  const tileFor = (/** @type {string} */ word) => newTile(word, facesAt(draft, box));
  // The empty row's tile, which joins the draft when something is typed in it.
  let spare = tileFor("");
  /** @type {{tiles: Tile[], gaps: Gap[]}} */
  let latest = { tiles: [], gaps: [] };

  /** @param {Tile} tile */
  function adopt(tile) {
    if (draft.tiles.includes(tile)) return;
    draft.tiles.push(tile);
    spare = tileFor("");
  }

  /** Adds words to this box, in the rows above a tile's. @param {Tile} tile @param {string[]} words */
  function insertBefore(tile, words) {
    const at = draft.tiles.indexOf(tile);
    const added = words.filter(tidy).map(tileFor);
    draft.tiles.splice(at < 0 ? draft.tiles.length : at, 0, ...added);
    for (const one of added) tickOff(draft, one);
  }

  /** @param {Tile} tile */
  function createRow(tile) {
    // The word that the row had when it got the focus. Commas split only a new row's text, so that
    // a word with a comma in it can still be mended.
    let before = "";

    /** @param {string} text */
    function type(text) {
      const parts = holdsSeveral && !before ? splitTyped(text) : [text];
      adopt(tile);
      insertBefore(tile, parts.slice(0, -1));
      editing.change(tile, { word: parts[parts.length - 1] }, { typing: true });
    }

    function leave() {
      if (!draft.tiles.includes(tile) || boxOf(draft, tile) !== box) return;
      if (isFilled(tile)) tickOff(draft, tile);
      else if (before && waitingIn(draft).length) takeOut(Object.assign(tile, { word: before }));
      else if (holdsSeveral && tile !== latest.tiles.at(-1))
        removeTiles(draft, (one) => one === tile);
      editing.save();
    }

    const slot = createSlot(tile, {
      type,
      change(parts) {
        adopt(tile);
        editing.change(tile, parts);
      },
      takeOut() {
        takeOut(tile);
        editing.showList(box);
      },
      remove() {
        deletePictures(draft, [tile]);
        removeTiles(draft, (one) => one === tile);
        editing.save();
      },
    });
    slot.word.addEventListener("focus", () => {
      before = tidy(tile.word);
      editing.aimAt(box);
    });
    // Chromium also fires `change` while a focused row is being removed, when no row may be redrawn.
    slot.word.addEventListener("change", () => queueMicrotask(leave));
    editing.onList(slot.word, (words) => {
      if (!holdsSeveral && words.length > 1) return editing.addWords(words, box);
      if (holdsSeveral) insertBefore(isFilled(tile) ? spare : tile, words);
      else type(words[0]);
      return editing.save();
    });

    function update() {
      const at = latest.tiles.indexOf(tile);
      const gap = latest.gaps.find((one) => one.entry === tile || (one.box === box && at === 0));
      const name = boxName(draft, box);
      slot.show({
        name: holdsSeveral ? t("editor.word-of", { number: at + 1, box: name }) : name,
        placeholder: holdsSeveral ? t(at ? "editor.more-words" : "editor.first-words") : "",
        wrong: gap?.text ?? "",
        language: draft.language,
      });
    }

    return { node: slot.node, update };
  }

  const [caption, count] = [h("small", { dir: "auto" }), h("small")];
  const rows = h("div", { class: "editor-rows" });
  const showRows = keyedList(rows, (/** @type {Tile} */ tile) => tile, createRow);
  const top = h("div", { class: "editor-box-top" }, caption, holdsSeveral && count);
  const node = h("div", { class: "editor-box" }, top, rows);

  /**
   * @param {Tile[]} tiles The box's tiles, with the empty ones. @param {Gap[]} gaps
   * @param {boolean} isNext Whether the next word from the list goes here.
   */
  function show(tiles, gaps, isNext) {
    const last = tiles.at(-1);
    const needsRow = !last || (holdsSeveral && isFilled(last));
    latest = { tiles: needsRow ? [...tiles, spare] : tiles, gaps };
    showRows(latest.tiles);
    setText(caption, draft.count === 1 ? t("editor.words") : boxName(draft, box));
    setText(count, `${tiles.filter(isFilled).length}/${roomOf(draft)}`);
    patch(node, { "data-next": isNext });
  }

  /** @param {string[]} words */
  const add = (words) => insertBefore(spare, words);

  return { node, show, add };
}
