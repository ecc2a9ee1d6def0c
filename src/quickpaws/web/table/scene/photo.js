// The photo finish: a panel that shows who was first in a close race. A tap on it shows the reaction
// times and head starts, and a second tap closes it.

import { findRoom, keepClearBoxes, moveTo } from "../../board/clearing.js";
import { icon } from "../../core/art.js";
import { fill, h, patch } from "../../core/dom.js";
import { seconds, t } from "../../core/i18n.js";
import { scaled } from "../../core/motion.js";
import { avatar, named, nameOf } from "../../ui/badge.js";
import { headStart } from "../../ui/status.js";
import { withNames } from "./caption.js";

/**
 * @import {Frame, Remark} from "../../board/game.js"
 * @import {Paw} from "../../generated/protocol.js"
 */

const [SHOWN_FOR, FIGURES_SHOWN_FOR] = [3600, 15_000];
const LANES = 3;
const SMALLEST = 0.75;
const RESULT_ICONS = { right: "check", wrong: "cross", beaten: "clock" };

/**
 * @param {HTMLElement} field The board element that the panel overlays.
 * @param {(remark: Remark) => void} explain Reports a win by head start when the panel is not shown.
 * @param {{silent: boolean}} options
 */
export function createPhoto(field, explain, { silent }) {
  const node = h("div", { class: "scene-photo", role: !silent && "status" });
  const changes = new MutationObserver(place);
  let timer = 0;
  /** @type {Frame | undefined} */
  let frame;
  /**
   * The presses to show later, once no player on this device is still racing.
   * @type {Paw[] | null}
   */
  let waiting = null;
  /**
   * The seats for which a win by head start has already been announced in this race.
   * @type {Set<number>}
   */
  const announced = new Set();

  function hideAfter(/** @type {number} */ ms) {
    clearTimeout(timer);
    timer = setTimeout(hide, scaled(ms));
  }

  /** @param {HTMLElement} panel */
  function onTap(panel) {
    if (panel.getAttribute("aria-expanded") === "true") return hide();
    patch(panel, { "aria-expanded": true });
    hideAfter(FIGURES_SHOWN_FOR);
    place();
  }

  function hide() {
    clearTimeout(timer);
    changes.disconnect();
    fill(node);
  }

  /**
   * Position the panel clear of the board's `data-keep-clear` elements, trying ever more compact
   * forms of the panel. Return whether any form fitted.
   */
  function place() {
    const panel = node.firstElementChild;
    if (!(panel instanceof HTMLElement)) return false;
    const room = { width: field.clientWidth, height: field.clientHeight };
    // Figures that were asked for may cover the board, rather than be left out for lack of room.
    const boxes = panel.getAttribute("aria-expanded") === "true" ? [] : keepClearBoxes(field);
    for (const form of ["full", "narrow", "brief", "brief narrow"]) {
      node.removeAttribute("style");
      patch(node, { "data-form": form });
      const size = { width: panel.offsetWidth, height: panel.offsetHeight };
      const found = findRoom(room, boxes, size, SMALLEST);
      if (found.covers || found.scale < SMALLEST) continue;
      moveTo(node, found);
      node.style.setProperty("--natural", `${size.width}px`);
      node.style.setProperty("--scale", `${found.scale}`);
      return true;
    }
    patch(node, { "data-form": "none" });
    return false;
  }

  /** @param {Paw} paw @param {Frame} frame */
  const byHeadStart = ({ seat }, { players }) =>
    t("photo.overtook", { name: named(players[seat]) });

  /** @param {Frame} now */
  function follow(now) {
    if (now.race && now.race.id !== frame?.race?.id) {
      waiting = null;
      announced.clear();
    }
    // A claim outside a race needs the whole board, and has nothing to do with the last race.
    if (now.picking && !now.race) hide();
    frame = now;
    if (waiting) show(waiting);
  }

  /** @param {Paw[]} paws */
  function show(paws) {
    if (!frame) return;
    const { race, mine, claimers } = frame;
    const racing = race !== null && (!mine.length || mine.some((seat) => claimers.includes(seat)));
    waiting = racing ? paws : null;
    const shown = !racing && draw(paws, frame);
    const overtaker = paws.find(({ overtook, seat }) => overtook && !announced.has(seat));
    if (!overtaker) return;
    announced.add(overtaker.seat);
    // A later mistake or catch needs the caption for its own story.
    const { step } = frame;
    if (!shown) explain({ text: byHeadStart(overtaker, frame), holds: (now) => now.step === step });
  }

  /**
   * Draw the panel if the race was close or a head start decided it. Return whether it is visible.
   * @param {Paw[]} paws
   * @param {Frame} frame
   */
  function draw(paws, frame) {
    const { players, mine } = frame;
    const overtaker = paws.find(({ overtook }) => overtook);
    // A race is close only if some player's press lost to a faster press.
    const close = paws.length > 1 && paws.some(({ result }) => result === "beaten");
    if (!close && !overtaker) return false;
    const [first, second = first] = paws;
    const spread = Math.max(paws[paws.length - 1].counted - first.counted, 250);
    const own = (/** @type {Paw} */ paw) => `${mine}` === `${paw.seat}`;
    const anyHeadStart = paws.some(({ head_start }) => head_start > 0);
    const lanes = paws
      .filter((paw, place) => place < LANES || own(paw) || paw === overtaker)
      .map((paw) => {
        const player = players[paw.seat];
        const runner = avatar(player);
        runner.style.left = `${100 - (85 * (paw.counted - first.counted)) / spread}%`;
        const sums = [
          paw.pad > 0 &&
            paws.some((other) => !other.pad) &&
            t("photo.pad", { time: headStart(paw.pad) }),
          paw.head_start > 0 && t("photo.head-start", { time: headStart(paw.head_start) }),
        ];
        return h(
          "li",
          {},
          h("bdi", { class: "unseen" }, nameOf(player)),
          h("span", { class: "scene-lane" }, runner),
          h(
            "span",
            { class: "scene-time" },
            h("b", {}, seconds(paw.ms)),
            sums.map((sum) => sum && h("small", {}, sum)),
          ),
          anyHeadStart &&
            h("span", { class: "scene-start" }, paw.head_start > 0 && icon("head-start")),
          icon(RESULT_ICONS[paw.result]),
          h("span", { class: "unseen" }, t(`photo.${paw.result}`)),
        );
      });
    const margin = second.counted - first.counted;
    const name = named(players[first.seat]);
    const lead = t("photo.margin", { time: seconds(margin, margin < 10 ? 3 : 2) });
    const headline = overtaker
      ? byHeadStart(overtaker, frame)
      : t(margin ? "photo.first" : "photo.tie", { name });
    const sign = overtaker ? [avatar(players[overtaker.seat]), icon("head-start")] : icon("camera");
    const figure = margin > 0 && !overtaker && h("small", { class: "scene-margin" }, lead);
    const title = h("p", {}, sign, h("span", {}, withNames(headline), " ", figure));
    const control = { role: "button", tabindex: 0, "aria-expanded": false, "data-tappable": true };
    const panel = h("div", { ...control, "data-overtook": Boolean(overtaker) }, title);
    panel.append(h("ol", {}, lanes));
    panel.addEventListener("click", () => onTap(panel));
    panel.addEventListener("keydown", ({ key }) => key === "Enter" && onTap(panel));
    fill(node, panel);
    hideAfter(SHOWN_FOR);
    const attributeFilter = ["data-keep-clear", "hidden"];
    changes.observe(field, { subtree: true, childList: true, attributeFilter });
    return place();
  }

  return { node, follow, show, place, hide };
}
