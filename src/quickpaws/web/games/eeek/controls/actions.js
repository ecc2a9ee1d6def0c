// The controls beside the grid: the number line, the dice, and the buttons. "Eeek!" has a fixed
// place. The other buttons, and the choice between Keep and Risk, share the rest.

import { onPress } from "../../../board/input.js";
import { createRollButton } from "../../../board/turn.js";
import { art } from "../../../core/art.js";
import { h, patch } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { button } from "../../../ui/button.js";
import { createChoice } from "./choice.js";
import { createPassing } from "./passing.js";

/** @import {Frame} from "../board/card.js" */

// How many ms the "No mouse" button stays after a look (the race to spot a mouse on a card) ends.
// Roll, Keep and Risk take its place, and a late tap must not land on them.
const PASS_STAYS = 550;

/**
 * @param {import("../../../board/game.js").Kit} kit
 * @param {ReturnType<typeof import("./tray.js").createTray>} tray
 * @param {object} handlers
 * @param {(at: number) => void} handlers.onShout
 * @param {() => void} handlers.onMagnify
 * @param {() => void} handlers.onPass
 * @param {(cell: number) => void} handlers.onFlip
 */
export function createActions(kit, tray, { onShout, onMagnify, onPass, onFlip }) {
  /** @type {Frame | undefined} */
  let frame;
  let looking = false;

  const passing = createPassing(kit, onPass);
  const roll = createRollButton(kit);
  const onKeep = () => kit.playerActions.move(frame && stopOf(frame));
  const choice = createChoice(kit.pictures, { onKeep, onFlip });
  const magnifier = button({
    label: t("eeek.magnifier"),
    icon: "magnifier",
    kind: "round",
    onPress: onMagnify,
  });
  const shout = h(
    "button",
    { type: "button", class: "button eeek-shout" },
    art("pieces/mouse-eeek"),
    h("span", {}, t("eeek.shout")),
  );
  onPress(shout, onShout);
  shout.hidden = passing.own.hidden = true;
  const buttons = h("div", { class: "eeek-actions" }, passing.own, roll.node);
  const main = h("div", { class: "eeek-main" }, tray.dice, tray.hand, buttons, choice.node);
  const side = h("div", { class: "eeek-side" }, magnifier, shout);
  const node = h("div", { class: "eeek-controls" }, tray.line, main, side);

  function draw() {
    if (!frame) return;
    const { view, mine, claimers, pressed, passed, sent, race, live } = frame;
    const alone = mine.length === 1;
    const passes = alone && looking;
    const chooses = Boolean(stopOf(frame)) && !sent && !passes;
    passing.show(frame);
    passing.own.hidden = !passes;
    roll.show(passes ? { ...frame, roller: null } : frame);
    choice.show(chooses ? frame : null);
    patch(main, { "data-choosing": chooses, "data-rolling": !roll.node.hidden });
    patch(magnifier, { "aria-disabled": !canMagnify(view), hidden: !live || looking });
    patch(node, { "data-padded": !alone, "data-watching": !mine.length });
    const out = passed.has(mine[0]);
    patch(shout, {
      hidden: !alone,
      "aria-disabled": out || !claimers.includes(mine[0]),
      "data-state": pressed.has(mine[0]) ? "down" : race && !out ? "ready" : "idle",
      "data-frozen": view.sitting_out[mine[0]] > 0,
    });
  }

  function endLook() {
    looking = false;
    draw();
  }

  /** @param {Frame} now @param {boolean} moved @param {boolean} magnifying */
  function show(now, moved, magnifying) {
    if (now.race) looking = true;
    else if (frame?.race) kit.later(endLook, PASS_STAYS);
    else if (moved) looking = false;
    frame = now;
    patch(magnifier, { "aria-pressed": magnifying });
    draw();
  }

  /** Show the buttons for the coming look while its card is still being lifted. */
  function lead() {
    looking = true;
    frame &&= { ...frame, roller: null, moves: [] };
    draw();
  }

  /** Return the element of the newest card in hand. */
  const newest = () => (choice.node.hidden ? tray.hand : choice.kept).lastElementChild;

  return { node, besidePad: passing.besidePad, newest, show, lead };
}

/** Return the move that keeps the hand, if a player at this device has it. @param {Frame} frame */
const stopOf = ({ moves, mine }) =>
  moves.find((move) => move.do === "stop" && mine.includes(move.seat));

/** @param {Frame["view"]} view */
export const canMagnify = (view) => view.look === null && view.grid.some(Boolean);
