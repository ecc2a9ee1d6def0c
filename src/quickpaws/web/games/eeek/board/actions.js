// The buttons under the board. "Eeek!" has a fixed place on one side, and the others share the
// rest.

import { onPress } from "../../../board/input.js";
import { createRollButton } from "../../../board/turn.js";
import { art } from "../../../core/art.js";
import { h, patch, setText } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { button } from "../../../ui/button.js";
import { createPassing } from "./passing.js";

/** @import {Frame} from "./card.js" */

// How many ms the "No mouse" button stays after a look (the race to spot a mouse on a card) ends.
// The Roll and Keep buttons take its place, and a late tap must not land on them.
const PASS_STAYS = 550;

/**
 * @param {import("../../../board/game.js").Kit} kit
 * @param {{onShout: (at: number) => void, onMagnify: () => void, onPass: () => void}} handlers
 */
export function createActions(kit, { onShout, onMagnify, onPass }) {
  /** @type {Frame | undefined} */
  let frame;
  let looking = false;

  const passing = createPassing(kit, onPass);
  const roll = createRollButton(kit);
  const stop = button({
    label: "",
    icon: "bank",
    kind: "go eeek-stop",
    onPress: () => kit.playerActions.move(frame?.moves.find((move) => move.do === "stop")),
  });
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
  stop.hidden = shout.hidden = passing.own.hidden = true;
  const node = h("div", { class: "eeek-actions" }, magnifier, passing.own, roll.node, stop, shout);

  function draw() {
    if (!frame) return;
    const { view, mine, moves, claimers, pressed, passed, sent, race, live } = frame;
    const alone = mine.length === 1;
    const passes = alone && looking;
    const stops = moves.some((move) => move.do === "stop" && mine.includes(move.seat));
    passing.show(frame);
    passing.own.hidden = !passes;
    roll.show(passes ? { ...frame, roller: null } : frame);
    stop.hidden = !stops || sent || passes;
    setText(stop.children[1], t("eeek.stop", { count: view.hand.length }));
    patch(magnifier, { "aria-disabled": !canMagnify(view), hidden: !live || passes });
    patch(node, { "data-padded": !alone });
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

  return { node, besidePad: passing.besidePad, show, lead };
}

/** @param {Frame["view"]} view */
export const canMagnify = (view) => view.look === null && view.grid.some(Boolean);
