// The panel over the tiles that asks this device for dice, for a tile to give back, or for a name.

import { art, icon } from "../../core/art.js";
import { fill, h } from "../../core/dom.js";
import { list, t } from "../../core/i18n.js";
import { scaled } from "../../core/motion.js";
import { sound } from "../../core/sound.js";
import { onPress } from "../../table/input.js";
import { avatar, named } from "../../ui/badge.js";
import { front, tileName } from "./tile.js";

/**
 * @import {Child} from "../../core/dom.js"
 * @import {Frame} from "./tile.js"
 */

const DOUBLE_TAP = 250; // A second tap on the "?" names nobody.

/** @param {import("../game.js").Kit} kit */
export function createChooser({ hands, focus }) {
  const node = h("div", { class: "chooser", role: "group", hidden: true });
  /** @type {Frame} */
  let latest;
  let asked = "";

  /** @param {string} label @param {Child[]} pictures */
  const option = (label, pictures) =>
    h("button", { type: "button", class: "button", "aria-label": label }, pictures);

  /** @param {Frame} frame @param {number} seat */
  function moveOptions({ moves }, seat) {
    return moves.flatMap((move, index) => {
      if (move.seat !== seat || move.do === "touch") return [];
      const dice = move.do === "choose" ? move.dice : [];
      const label =
        move.do === "choose" ? list(dice.map((die) => t(`die.${die}`))) : tileName(move.tile);
      const pictures =
        move.do === "choose" ? dice.map((die) => art(`symbols/die-${die}`)) : [front(move.tile)];
      const choice = option(label, [
        h("span", { class: "pictures" }, pictures),
        h("span", {}, label),
      ]);
      choice.addEventListener("click", () => hands.move(latest.moves[index]));
      return [choice];
    });
  }

  /** @param {Frame} frame */
  function nameOptions({ picking, players, view }) {
    const listensAt = performance.now() + scaled(DOUBLE_TAP);
    return (picking?.picks ?? []).map((pick) => {
      const seat = Number(pick.names);
      const held = view.held[seat];
      const label = t("specific.holds", {
        name: named(players[seat]),
        tiles: list(held.map(tileName)),
      });
      const choice = option(label, [
        avatar(players[seat]),
        h("span", { class: "pictures" }, held.map(front)),
      ]);
      onPress(choice, (at) => at > listensAt && hands.pick(pick));
      return choice;
    });
  }

  /** @param {Frame} frame @param {boolean} busy A verdict is still being shown. */
  function show(frame, busy) {
    latest = frame;
    const { picking, mine, moves, view, sent, players } = frame;
    const naming = picking && mine.includes(picking.seat) && picking.picks[0].names != null;
    const seat = naming ? picking.seat : moves.find((move) => mine.includes(move.seat))?.seat;
    const kind = naming ? "name" : view.phase;
    const question = seat === undefined || sent || (busy && !naming) ? "" : `${kind} ${frame.step}`;
    if (question === asked) return;
    asked = question;
    node.hidden = !question;
    if (!question || seat === undefined) return fill(node);
    const options = naming ? nameOptions(frame) : moveOptions(frame, seat);
    const title = t(`specific.${kind}.title`);
    const picture = icon(
      { name: "steal", choose: "dice" }[/** @type {string} */ (kind)] ?? "download",
    );
    node.dataset.kind = kind;
    node.dataset.many = `${options.length > 4}`;
    node.setAttribute("aria-label", title);
    const heading = h("h2", {}, avatar(players[seat]), title, picture);
    fill(node, h("div", { class: "panel" }, heading, h("div", { class: "choices" }, options)));
    if (!naming) sound("turn");
    focus(options[0]);
  }

  function hide() {
    asked = "";
    node.hidden = true;
    fill(node);
  }

  return { node, show, hide };
}
