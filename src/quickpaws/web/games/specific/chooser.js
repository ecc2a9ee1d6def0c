// The panel over the tiles in which a player chooses dice, a tile to give back, or a player to
// name.

import { onPress } from "../../board/input.js";
import { icon } from "../../core/art.js";
import { fill, h } from "../../core/dom.js";
import { list, t } from "../../core/i18n.js";
import { scaled, shake } from "../../core/motion.js";
import { sound } from "../../core/sound.js";
import { deck } from "../../decks/in-play.js";
import { avatar, named } from "../../ui/badge.js";
import { mistakeCard, ownMistakes } from "./mistakes.js";
import { DOUBLE_TAP } from "./picker.js";
import { front, tileName } from "./tile.js";

/**
 * @import {Child} from "../../core/dom.js"
 * @import {Frame} from "./tile.js"
 */

const SIZES = [1, 0.85, 0.72, 0.6, 0.5, 0.42, 0.35];

/** @param {import("../../board/game.js").Kit} kit */
export function createChooser({ playerActions, focus }) {
  const node = h("div", { class: "specific-chooser", role: "group", hidden: true });
  /** @type {Frame} */
  let latest;
  let asked = "";

  /** @param {string} label @param {Child[]} pictures */
  const option = (label, pictures) =>
    h("button", { type: "button", class: "button", "aria-label": label }, pictures);

  /** @param {Frame} frame @param {number} seat */
  function moveOptions({ moves }, seat) {
    return moves.flatMap((move) => {
      if (move.seat !== seat || move.do === "touch") return [];
      const dice = move.do === "choose" ? move.dice : [];
      const label = move.do === "choose" ? list(dice.map(deck.dieName)) : tileName(move.tile);
      const pictures = move.do === "choose" ? dice.map(deck.dieArt) : [front(move.tile)];
      const choice = option(label, [
        h("span", { class: "specific-pictures" }, pictures),
        h("span", {}, label),
      ]);
      const same = (/** @type {unknown} */ other) => JSON.stringify(other) === JSON.stringify(move);
      choice.addEventListener("click", () => playerActions.move(latest.moves.find(same)));
      return [choice];
    });
  }

  /** @param {Frame} frame */
  function nameOptions({ picking, players, view }) {
    // Ignore presses at first, so that a double tap on the "?" tile cannot choose a player by
    // accident.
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
        h("span", { class: "specific-pictures" }, held.map(front)),
      ]);
      onPress(choice, (at) => (at > listensAt ? playerActions.pick(pick) : shake(choice)));
      return choice;
    });
  }

  /**
   * @param {Frame} frame
   * @param {boolean} busy True while the verdict on a touch is still displayed.
   */
  function show(frame, busy) {
    latest = frame;
    const { picking, mine, moves, view, sent, players } = frame;
    const naming = picking && mine.includes(picking.seat) && picking.picks[0].names != null;
    // Players give tiles back in the order in which they erred, as the caption asks them to.
    const movers = moves.map((move) => move.seat).filter((seat) => mine.includes(seat));
    const mover = view.owing.find((seat) => movers.includes(seat)) ?? movers.at(0);
    const seat = naming ? picking.seat : mover;
    const kind = naming ? "name" : view.phase;
    // Rebuild the panel only when this seat's options change, so that its buttons do not move when
    // another player gives a tile back.
    const offered = JSON.stringify(
      naming ? picking.picks : moves.filter((one) => one.seat === seat),
    );
    const question = seat === undefined || sent || (busy && !naming) ? "" : `${seat} ${offered}`;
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
    const choices = h("div", { class: "specific-choices" }, options);
    const mistake = kind === "give-back" && ownMistakes(frame).find((one) => one.seat === seat);
    const why = mistake && mistakeCard(mistake, view.dice);
    fill(node, h("div", { class: "panel", "data-keep-clear": true }, why, heading, choices));
    fit();
    if (!naming) sound("turn");
    focus(options[0]);
  }

  /**
   * Shrink the panel until every option fits without scrolling, because the choice may be timed.
   */
  function fit() {
    const panel = node.firstElementChild;
    if (!(panel instanceof HTMLElement)) return;
    for (const size of SIZES) {
      panel.style.fontSize = `${size}em`;
      if (panel.offsetHeight <= node.clientHeight && panel.scrollWidth <= node.clientWidth) return;
    }
  }

  function hide() {
    asked = "";
    node.hidden = true;
    fill(node);
  }

  return { node, show, fit, hide };
}
