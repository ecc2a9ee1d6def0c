// The buttons with which a player reports seeing no mouse on the card. At home there is one, "No
// mouse". In a class there are a tick and a cross, which also say whether the number matches.

import { letterOf, onPress } from "../../../board/input.js";
import { art } from "../../../core/art.js";
import { fill, h, patch } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { named } from "../../../ui/badge.js";

/** @import {Frame} from "../board/card.js" */

// `key` is the keyboard shortcut when a device has one player. On a shared device, `keys` has one
// letter for each player, near the key for that player's pad.
const NO_MOUSE = { name: "none", picture: "pieces/no-mouse", key: "N", keys: "SKXNWO" };
/** @type {(typeof NO_MOUSE & {matches?: boolean})[][]} */
const [AT_HOME, IN_CLASS] = [
  [NO_MOUSE],
  [
    { name: "yes", picture: "icons/check", key: "Y", keys: "DJCBRI", matches: true },
    { ...NO_MOUSE, name: "no", picture: "icons/cross", matches: false },
  ],
];

/** @param {import("../../../board/game.js").Kit} kit @param {() => void} onPass */
export function createPassing({ playerActions, signal }, onPass) {
  /** @type {Frame | undefined} */
  let frame;
  /** @type {Map<number, HTMLElement>} */
  const besidePads = new Map();
  const own = h("div", { class: "eeek-passes" });

  const answers = () => (frame?.inClass ? IN_CLASS : AT_HOME);

  /** @param {typeof NO_MOUSE} answer @param {number} seat */
  function keyOf({ key, keys }, seat) {
    return frame && frame.mine.length > 1 ? keys[frame.seatsByPosition.indexOf(seat)] : key;
  }

  /** @param {number} seat @param {boolean} [matches] */
  function pass(seat, matches) {
    if (!frame?.race) return;
    playerActions.pass(seat, matches);
    onPass();
  }

  /** @param {HTMLElement} place @param {number} seat @param {Frame} now */
  function showPlace(place, seat, now) {
    const madeFor = `${seat} ${now.seatsByPosition} ${now.inClass}`;
    if (place.dataset.for !== madeFor) {
      place.dataset.for = madeFor;
      const buttons = answers().map((answer) => {
        const [words, key] = [t(`eeek.pass.${answer.name}`), keyOf(answer, seat)];
        const name = named(now.players[seat]);
        const label = place === own ? words : t("eeek.pass.seat", { words, name });
        const node = h(
          "button",
          {
            type: "button",
            class: "button eeek-pass",
            "aria-label": label,
            "aria-keyshortcuts": key,
            "data-judges": "matches" in answer,
          },
          art(answer.picture),
          place === own ? h("span", {}, words) : h("kbd", {}, key),
        );
        onPress(node, () => pass(seat, answer.matches));
        return node;
      });
      fill(place, buttons);
    }
    // After a pupil answers, the tick and the cross both look pressed. This hides the answer from
    // a neighbour.
    const passed = now.passed.has(seat);
    const open = Boolean(now.race) && !passed && !now.pressed.has(seat);
    for (const node of place.children) {
      patch(node, { "aria-disabled": !open, "data-passed": passed });
    }
  }

  /** @param {Frame} now */
  function show(now) {
    frame = now;
    for (const seat of now.mine) {
      showPlace(now.mine.length > 1 ? besidePad(seat) : own, seat, now);
    }
  }

  /** @param {number} seat */
  function besidePad(seat) {
    const place = besidePads.get(seat) ?? h("div", { class: "eeek-passes", "data-seat": seat });
    besidePads.set(seat, place);
    return place;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const letter = letterOf(event);
    for (const seat of frame?.mine ?? []) {
      const answer = answers().find((one) => keyOf(one, seat) === letter);
      if (answer) pass(seat, answer.matches);
    }
  }
  addEventListener("keydown", onKey, { signal });

  return { own, besidePad, show };
}
