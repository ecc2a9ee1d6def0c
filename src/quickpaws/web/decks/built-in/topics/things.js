// Builds a deck that sorts pictures of everyday things into three groups, with one die. A thing's
// phrases are DECK.tile.THING, with the forms ".the" and ".note".

import { capital, t, word } from "../../../core/i18n.js";
import { blankDie, drawing, figure, placed } from "../../parts/figure.js";
import { builtIn } from "../built-in.js";

/**
 * @typedef {object} Group
 * @property {string} face The drawing on the die's face.
 * @property {Record<string, string | string[]>} things The drawing of each thing, whole or in parts.
 */

/** The centres of the three small faces on the die before it is rolled. */
const TRIO = [
  [100, 54],
  [60, 122],
  [140, 122],
];

/** @param {string} shapes */
const picture = (shapes) => figure(drawing(`<g stroke-width="3.5">${shapes}</g>`));

/**
 * @param {string} id @param {string} die The die's translation key.
 * @param {Record<string, Group>} groups The three groups, by their faces' translation keys.
 * @param {string} backdrop A drawing to put behind every thing.
 */
export function deckOfThings(id, die, groups, backdrop = "") {
  const keys = Object.keys(groups);
  const faces = Object.values(groups).map(({ face }) => face);
  const things = Object.values(groups).map((group) => Object.entries(group.things));
  /** @param {number[]} tile */
  const keyOf = ([group, nth]) => `${id}.tile.${things[group][nth][0]}`;
  const small = TRIO.map(([x, y], at) =>
    placed(x, y, 0.38, `<g transform="translate(-100-100)" stroke-width="8">${faces[at]}</g>`),
  );

  return builtIn({
    id,
    dice: { [die]: keys },
    name: (tile) => t(keyOf(tile)),
    word: (tile) => word(keyOf(tile)),
    note: (tile) => t(`${keyOf(tile)}.note`),
    riddle: ([group]) => t(`${id}.riddle.${keys[Number(group)]}`),
    lesson(tile, _, wanted) {
      const is = t(`${id}.is.${keys[tile[0]]}`, { tile: capital(t(`${keyOf(tile)}.the`)) });
      return `${is} ${t(`${id}.wanted.${keys[wanted]}`)}`;
    },
    dieArt: () => figure(blankDie(0, small.join(""))),
    faceArt: (_, at) => picture(faces[at]),
    tileArt: ([group, nth]) => picture([backdrop, things[group][nth][1]].flat().join("")),
  });
}
