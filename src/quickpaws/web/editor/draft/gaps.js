// Finds what keeps a draft from being a deck, and describes it.

import { isolate, t } from "../../core/i18n.js";
import { DECK_LIMITS } from "../../generated/decks.js";
import { boxesOf, boxOf, facesAt, isFilled, roomOf, tidy } from "./draft.js";

/**
 * @import {Draft, Entry, Tile} from "./draft.js"
 *
 * @typedef {object} Gap
 * @property {string} text The description, in the page's language.
 * @property {Entry} [entry] The face or tile at fault. An empty box has none.
 * @property {number} [box] The empty box.
 * @property {Entry} [twin] The face or tile that looks the same as `entry`.
 * @property {boolean} [unfinished] Something is only missing, which is no fault before Play.
 */

/** @param {Draft} draft @param {number} die @param {number} at */
export const facePlaceholder = ({ count }, die, at) =>
  count === 1
    ? t("editor.group", { number: at + 1 })
    : t("editor.face-of", { number: at + 1, die: die + 1 });

/** Returns the names of a box's faces. @param {Draft} draft @param {number} box */
export const boxName = (draft, box) =>
  facesAt(draft, box)
    .map((at, die) => {
      const { word, emoji } = draft.dice[die].faces[at];
      const unnamed = t(draft.count === 1 ? "editor.group" : "editor.face", { number: at + 1 });
      return isolate(tidy(word) || tidy(emoji) || unnamed);
    })
    .join(" · ");

/** @param {Entry} entry */
export const entryName = ({ word, emoji }) => tidy(word) || tidy(emoji) || t("editor.picture");

/** @template {Entry} Kind @param {Kind} entry @param {Kind[]} all */
const twinOf = (entry, all) =>
  all.find(
    (other) =>
      other !== entry &&
      tidy(other.word) === tidy(entry.word) &&
      (other.picture || tidy(other.emoji)) === (entry.picture || tidy(entry.emoji)),
  );

/** @param {Entry} entry @returns {Gap | undefined} */
function tooLong(entry) {
  const [length, limit] = [[...tidy(entry.word)].length, DECK_LIMITS.word];
  if (length <= limit) return undefined;
  return { entry, text: t("editor.gap.long", { word: isolate(entryName(entry)), length, limit }) };
}

/** @param {Draft} draft @param {Entry} entry @param {Entry[]} faces @returns {Gap | undefined} */
function faceGap({ count }, entry, faces) {
  const kind = count === 1 ? "group" : "face";
  if (!isFilled(entry)) return { entry, unfinished: true, text: t(`editor.gap.${kind}`) };
  const twin = twinOf(entry, faces);
  if (!twin) return tooLong(entry);
  return { entry, twin, text: t(`editor.gap.same-${kind}`, { word: isolate(entryName(entry)) }) };
}

/** @param {Draft} draft @param {Tile} entry @param {number} box @param {Tile[][]} boxes @returns {Gap | undefined} */
function tileGap(draft, entry, box, boxes) {
  const [word, limit] = [isolate(entryName(entry)), roomOf(draft)];
  const twin = twinOf(entry, boxes.flat());
  if (twin) {
    const other = boxOf(draft, twin) ?? box;
    const cause = other === box ? "twice" : "two-boxes";
    return { entry, twin, text: t(`editor.gap.${cause}`, { word, box: boxName(draft, other) }) };
  }
  if (boxes[box].indexOf(entry) < limit) return tooLong(entry);
  return { entry, text: t("editor.gap.crowded", { word, count: limit }) };
}

/**
 * Returns the pairs of tiles in different boxes whose words differ only in capitals. Such a pair may
 * be a slip, or may be meant, as "May" and "may" are.
 * @param {Draft} draft
 */
export function capitalTwins(draft) {
  const tiles = boxesOf(draft).flat();
  return tiles.flatMap((tile, at) => {
    const word = tidy(tile.word);
    const twin = tiles.slice(0, at).find((other) => {
      const theirs = tidy(other.word);
      const isAlike = theirs !== word && theirs.toLowerCase() === word.toLowerCase();
      return isAlike && boxOf(draft, other) !== boxOf(draft, tile);
    });
    return twin ? [[twin, tile]] : [];
  });
}

/** Returns the faults of the faces, and then those of the boxes. @param {Draft} draft @returns {Gap[]} */
export function gapsIn(draft) {
  const boxes = boxesOf(draft);
  const ofFaces = draft.dice
    .slice(0, draft.count)
    .flatMap(({ faces }) => faces.flatMap((face) => faceGap(draft, face, faces) ?? []));
  const ofBoxes = boxes.flatMap((tiles, box) =>
    tiles.length
      ? tiles.flatMap((tile) => tileGap(draft, tile, box, boxes) ?? [])
      : { box, unfinished: true, text: t("editor.gap.box", { box: boxName(draft, box) }) },
  );
  return [...ofFaces, ...ofBoxes];
}
