// The editor's list of words that have no box yet. It names one box at a time, and the teacher taps
// the words that belong there.

import { h, keyedList, patch, setText } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button } from "../ui/button.js";
import { confirmDialog } from "../ui/dialog.js";
import {
  boxesOf,
  mayGoIn,
  place,
  placeInOrder,
  removeTiles,
  roomOf,
  waitingIn,
} from "./draft/draft.js";
import { boxName, entryName } from "./draft/gaps.js";
import { deletePictures } from "./draft/store.js";

/** @import {Faces, Tile} from "./draft/draft.js" */

/**
 * @param {import("./draft/draft.js").Draft} draft
 * @param {{moveOn: (box: number) => void, putAway: () => void}} actions `moveOn` saves the draft, and
 *   looks for the next box to fill from `box` onwards.
 */
export function createTray(draft, { moveOn, putAway }) {
  /** @type {Map<Tile, Faces>} The tiles that have been in the list, with the faces that they had there. */
  const listed = new Map();
  /** @type {number | undefined} */
  let target;
  /** @type {Tile[]} */
  let fitting = [];

  /** @param {Tile[]} tiles */
  function placeHere(tiles) {
    if (target === undefined) return;
    for (const tile of tiles.filter((one) => fitting.includes(one))) place(draft, tile, target);
    moveOn(target);
  }

  async function allInOrder() {
    const words = waitingIn(draft).length;
    const empty = boxesOf(draft).filter((tiles) => !tiles.length).length;
    // A heading or a stray line in the list would put every later word on the wrong tile.
    const warning = h("p", {}, t("editor.too-many", { words, empty }));
    const label = t("editor.in-order");
    if (words > empty && !(await confirmDialog(label, label, warning))) return;
    placeInOrder(draft, target ?? 0);
    moveOn(0);
  }

  async function discard() {
    const waiting = waitingIn(draft);
    const words = h("p", { class: "editor-told" }, waiting.map(entryName).join(", "));
    if (!(await confirmDialog(t("editor.discard"), t("editor.delete"), words))) return;
    deletePictures(draft, waiting);
    removeTiles(draft, (tile) => waiting.includes(tile));
    moveOn(0);
  }

  const chips = h("div", { class: "editor-tray-words" });
  // A used word's button is disabled, not removed, so that a double tap cannot hit the next word.
  const showChips = keyedList(
    chips,
    (/** @type {Tile} */ tile) => tile,
    (tile) => {
      const node = button({ label: "", kind: "small", onPress: () => placeHere([tile]) });
      function update() {
        setText(node, entryName(tile));
        patch(node, { "aria-disabled": !fitting.includes(tile) });
      }
      return { node, update };
    },
  );
  const question = h("b", { "aria-live": "polite" });
  const inOrder = button({ label: t("editor.in-order"), kind: "small sun", onPress: allInOrder });
  const all = button({ label: t("editor.all"), kind: "small", onPress: () => placeHere(fitting) });
  const next = button({
    label: t("editor.next-box"),
    icon: "next",
    kind: "small sun",
    onPress: () => moveOn((target ?? 0) + 1),
  });
  const top = h(
    "div",
    { class: "editor-tray-top" },
    question,
    [inOrder, all, next],
    button({ label: t("editor.discard"), icon: "bin", kind: "round small", onPress: discard }),
    button({ label: t("editor.put-away"), icon: "close", kind: "round small", onPress: putAway }),
  );
  const node = h("div", { class: "editor-tray", tabindex: -1 }, top, chips);

  /** @param {boolean} isOpen @param {number | undefined} box The box to fill, if any has room. */
  function show(isOpen, box) {
    node.hidden = !isOpen;
    if (!isOpen) return listed.clear();
    const [waiting, room] = [waitingIn(draft), roomOf(draft)];
    for (const tile of waiting) listed.set(tile, tile.faces);
    const offered = draft.tiles.filter((tile) => {
      const faces = listed.get(tile);
      return faces && (box === undefined ? waiting.includes(tile) : mayGoIn(draft, faces, box));
    });
    target = box;
    fitting = box === undefined ? [] : offered.filter((tile) => waiting.includes(tile));
    const asking = room > 1 ? "editor.which-ones" : "editor.which";
    setText(
      question,
      box === undefined ? t("editor.no-room") : t(asking, { box: boxName(draft, box) }),
    );
    inOrder.hidden = box === undefined || room > 1;
    all.hidden = next.hidden = box === undefined || room === 1;
    all.toggleAttribute("disabled", fitting.length + boxesOf(draft)[box ?? 0].length > room);
    return showChips(offered);
  }

  return { node, show };
}
