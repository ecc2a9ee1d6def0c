// Draws the panel of a verdict: who touched which tile, with the tile's front and back.

import { tileActor } from "../../actions/actor.js";
import { icon } from "../../core/art.js";
import { h } from "../../core/dom.js";
import { avatar, express } from "../../ui/badge.js";
import { comparison } from "./mistakes.js";
import { back, front, QUESTION, tileName } from "./tile.js";

/**
 * @import {Frame} from "./tile.js"
 * @typedef {Pick<import("../../generated/specific.js").Touched, "seat" | "outcome" | "tile" | "names">} Touch
 * @typedef {Pick<Frame, "mine" | "claimers" | "players">
 *   & Partial<Pick<Frame, "live" | "seatsByPosition">>
 *   & {view: Pick<Frame["view"], "phase" | "dice"> & {variant?: string}}} Moment
 */

/** @type {Record<string, string>} */
const SIGNS = { taken: "check", stolen: "steal", protected: "shield", "no-pick": "clock" };

/** @param {Frame["players"][number]} player @param {boolean} right */
const portrait = (player, right) => express(avatar(player), player, right ? "pleased" : "oops");

/**
 * @param {Touch} touch @param {boolean} right
 * @param {Touch[]} earlier Other finds of the same round, which perform in this panel too.
 * @param {Moment} frame
 */
export function createPanel(touch, right, earlier, { players, view }) {
  const { seat, outcome, tile } = touch;
  const finds = right ? [...earlier, touch] : earlier;
  const actors = finds.map((find) => tileActor(`${find.tile}`));
  const fronts = actors.map(({ node }) => h("span", { class: "specific-tile" }, node));
  const face = right ? fronts[fronts.length - 1] : front(tile ?? QUESTION);
  const sign = icon(SIGNS[outcome] ?? "cross");
  const reverse = tile && back(tile, view.dice);
  const verdict = () => [
    // The sign comes first, because a cross after a name such as "3 + 5 = 8" would call it false.
    h("p", {}, sign, portrait(players[seat], right), tile && h("b", {}, tileName(tile))),
    outcome !== "no-pick" && h("div", { class: "specific-pair" }, face, reverse),
    comparison(tile, view.dice),
  ];
  const row = () =>
    h(
      "div",
      { class: "specific-finds", "data-many": finds.length > 2 },
      finds.map((find, index) => h("div", {}, portrait(players[find.seat], true), fronts[index])),
    );
  const panel = h(
    "div",
    { class: "panel", "data-right": `${right}`, "data-keep-clear": true },
    (!right || !earlier.length) && verdict(),
    earlier.length > 0 && row(),
  );
  return { panel, face, reverse, sign, actors: actors.reverse() };
}
