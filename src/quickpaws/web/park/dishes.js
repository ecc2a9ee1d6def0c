// The two dishes of food. Any number of fingers can each drag a helping to an animal. A tap on a
// dish picks a helping up instead, for the next animal that is touched.

import { art } from "../core/art.js";
import { fill, h, patch } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { pop } from "../core/motion.js";
import { sound } from "../core/sound.js";
import { say } from "../core/speech.js";
import { FOODS, foodPicture } from "./art/foods.js";
import { placed } from "./effects.js";

/**
 * @import {Food} from "./art/foods.js"
 * @import {Point} from "./art/layout.js"
 * @typedef {object} Drag
 * @property {Food} food
 * @property {number} helping
 * @property {Point} start
 * @property {HTMLElement} [carried] The picture under the pointer, once the pointer has moved.
 */

// A pointer that moves less than this many px is a tap.
const SLOP = 12;

/** @param {PointerEvent} event */
const pointOf = ({ clientX, clientY }) => ({ x: clientX, y: clientY });

/** @param {ReturnType<typeof import("./scene.js").createScene>} scene @param {AbortSignal} signal */
export function createDishes(scene, signal) {
  const served = { plants: 0, meat: 0 };
  /** @type {Map<number, Drag>} */
  const drags = new Map();
  /** @type {Food | null} */
  let held = null;
  const dishes = { plants: createDish("plants"), meat: createDish("meat") };

  /** @param {Food} food */
  function createDish(food) {
    const plate = h("span", {}, foodPicture(food, 0));
    /** @param {PointerEvent} event */
    function onpointerdown(event) {
      if (event.button !== 0) return;
      drags.set(event.pointerId, { food, helping: served[food], start: pointOf(event) });
    }
    /** @param {MouseEvent} event */
    function onclick({ detail }) {
      sound("tap");
      hold(held === food ? null : food);
      if (!held) return;
      say(`${t(`park.${food}`)}. ${t("park.who")}`);
      scene.beckon();
      // A click from a key has no count. Its user is spared tabbing back to the animals.
      if (detail === 0) scene.focusAnimal();
    }
    const attributes = { type: "button", class: "park-dish", "data-food": food };
    const named = { "aria-label": t(`park.${food}`), "aria-pressed": false };
    const symbol = art(FOODS[food].symbol, "park-dish-symbol");
    const node = h("button", { ...attributes, ...named, onpointerdown, onclick }, plate, symbol);
    return { node, plate };
  }

  /** Put the next kind of helping on a dish. @param {Food} food */
  function refill(food) {
    fill(dishes[food].plate, foodPicture(food, ++served[food]));
    pop(dishes[food].plate.children[0]);
  }

  /** @param {Food | null} food */
  function hold(food) {
    held = food;
    for (const [name, { node }] of Object.entries(dishes)) {
      patch(node, { "aria-pressed": name === food });
    }
  }

  /** @param {PointerEvent} event */
  function onMove(event) {
    const [drag, point] = [drags.get(event.pointerId), pointOf(event)];
    if (!drag) return;
    if (!drag.carried) {
      if (Math.hypot(point.x - drag.start.x, point.y - drag.start.y) < SLOP) return;
      drag.carried = scene.carry(foodPicture(drag.food, drag.helping));
      sound("flip");
    }
    drag.carried.style.transform = placed(point);
    scene.tempt(event.pointerId, point);
  }

  /** @param {PointerEvent} event */
  function onEnd(event) {
    const [drag, from] = [drags.get(event.pointerId), pointOf(event)];
    drags.delete(event.pointerId);
    if (!drag?.carried) return;
    drag.carried.remove();
    scene.tempt(event.pointerId, null);
    if (event.type === "pointercancel") return;
    const { food, helping, start } = drag;
    if (scene.drop({ food, helping, from })) {
      hold(null);
      refill(food);
    } else scene.putBack(foodPicture(food, helping), from, start);
  }

  addEventListener("pointermove", onMove, { signal });
  addEventListener("pointerup", onEnd, { signal });
  addEventListener("pointercancel", onEnd, { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && hold(null), { signal });

  scene.serveFrom((from) => {
    if (!held) return null;
    const serving = { food: held, helping: served[held], from };
    refill(held);
    hold(null);
    return serving;
  });

  return [dishes.plants.node, dishes.meat.node];
}
