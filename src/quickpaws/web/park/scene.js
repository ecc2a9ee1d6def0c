// A person's park: its scenery and spots, and what happens when a spot is touched or fed.

import { h, patch } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { wait } from "../core/pace.js";
import { ANIMALS } from "../generated/animals.js";
import { miceOf, stageOf } from "../people/album.js";
import { dialogIsOpen } from "../ui/dialog.js";
import { elephantsOf, otherTilesOf } from "./albums.js";
import { wrapArrivals } from "./arrivals.js";
import { BANDS, layOut, nearest } from "./art/layout.js";
import { sceneryUrl } from "./art/scenery.js";
import { createBubble } from "./bubble.js";
import { createEffects, hop, placed } from "./effects.js";
import { createBalloon, createChest, createHideout, createTent } from "./landmarks.js";
import { createMeals } from "./meals.js";
import { createResident } from "./resident.js";

/**
 * @import {Layout, Point} from "./art/layout.js"
 * @import {Serving} from "./meals.js"
 *
 * @typedef {object} Spot An animal or a landmark.
 * @property {string} name
 * @property {number} stage How far it has grown. A rise since the last visit arrives as a present.
 * @property {HTMLElement} figure
 * @property {string} label
 * @property {string} news What it says when its present opens.
 * @property {(stage: number) => void} show
 * @property {() => void} touch
 * @property {(how: {quiet: boolean}) => void} celebrate
 * @property {() => void} idle Makes one short, silent movement.
 *
 * @typedef {object} Stage What the scene offers to its spots.
 * @property {() => Layout} layout
 * @property {ReturnType<typeof createEffects>} effects
 * @property {(name: string, words: string, pictures?: (HTMLElement | false)[]) => void} speak
 * @property {() => void} hush Hides the speech bubble.
 * @property {() => boolean} isBusy Whether something has the child's attention, or the page is hidden.
 * @property {(ms: number, run: () => void) => void} later
 * @property {(name: string) => void} startle Makes the animals round a spot jump.
 * @property {() => void} invite Draws attention to the button that starts a game.
 */

const ROWS = Object.values(BANDS);
const ORDER = ROWS.flat();
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };
const BETWEEN_IDLE_MOVES = 4500;

/** Return a spot's band, and its place in that band. @param {string} name */
function positionOf(name) {
  const row = ROWS.findIndex((names) => names.includes(name));
  return { row, column: ROWS[row].indexOf(name) };
}

/** Return the spot to which an arrow key leads, if any. @param {string} name @param {string} key */
function neighbour(name, key) {
  if (key === "ArrowLeft" || key === "ArrowRight") return ORDER[ORDER.indexOf(name) + ARROWS[key]];
  const { row, column } = positionOf(name);
  const names = ROWS[row + ARROWS[key]];
  return names?.[Math.min(column, names.length - 1)];
}

/**
 * @param {import("../people/store.js").Person | undefined} person
 * @param {() => void} invite @param {AbortSignal} signal
 */
export function createScene(person, invite, signal) {
  let layout = layOut({ left: 0, top: 0, width: innerWidth, height: innerHeight });
  const [effects, bubble] = [createEffects(), createBubble(signal)];
  /** @type {Map<number, string | undefined>} The animal under each pointer that carries food. */
  const tempted = new Map();
  /** @type {(from: Point) => Serving | null} */
  let takeHeldFood = () => null;

  /** @type {Stage} */
  const stage = {
    layout: () => layout,
    effects,
    speak: (name, words, pictures = []) => bubble.show(layout, name, words, pictures),
    hush: bubble.hide,
    isBusy: () => document.hidden || dialogIsOpen() || bubble.isShowing() || tempted.size > 0,
    later: (ms, run) => void wait(ms, signal).then(run),
    startle(name) {
      const { x, y } = layout.spots[name];
      for (const one of won.filter((one) => one.name !== name)) {
        const { x: otherX, y: otherY } = layout.spots[one.name];
        const away = Math.hypot(otherX - x, otherY - y) / layout.size;
        if (away < 2.6) hop(one.body, away * 120);
      }
    },
    invite,
  };

  const residents = ORDER.filter((name) => name in ANIMALS).map((name) => {
    const onTheLeft = positionOf(name).column < BANDS.sky.indexOf("mice");
    return createResident(name, person ? stageOf(person, name) : 0, onTheLeft, stage);
  });
  const won = residents.filter((one) => one.stage > 0);
  /** @type {Spot[]} */
  const spots = [
    ...residents,
    createTent(person, person ? elephantsOf(person).length : 0, stage),
    createBalloon(person ? miceOf(person) : 0, stage),
    createHideout(person),
    createChest(person, person ? otherTilesOf(person).length : 0, stage),
  ].sort((one, other) => ORDER.indexOf(one.name) - ORDER.indexOf(other.name));
  const nodes = spots.map(createButton);
  const buttons = new Map(spots.map((spot, index) => [spot, nodes[index]]));
  const arrivals = wrapArrivals(person, buttons, stage);
  const offer = createMeals(stage);
  // The spots are one stop for Tab, and the arrow keys move between them.
  let current = spots.indexOf(won[0] ?? spots[0]);
  nodes[current].tabIndex = 0;

  /** @param {Spot} spot @param {number} index */
  function createButton(spot, index) {
    function onclick() {
      const animal = won.find((one) => one === spot);
      const { x, y } = layout.spots[spot.name];
      const serving = animal && takeHeldFood({ x, y: y + layout.size });
      const unwrapped = arrivals.open(spot, { quiet: Boolean(serving) });
      if (serving) offer(animal, serving);
      else if (!unwrapped) spot.touch();
    }
    function onfocus() {
      nodes[current].tabIndex = -1;
      current = index;
      nodes[current].tabIndex = 0;
    }
    /** @param {KeyboardEvent} event */
    function onkeydown(event) {
      if (!(event.key in ARROWS) || event.altKey || event.metaKey) return;
      event.preventDefault();
      nodes[ORDER.indexOf(neighbour(spot.name, event.key))]?.focus();
    }
    const named = { "aria-label": spot.label, "data-spot": spot.name, tabindex: -1 };
    const listeners = { onclick, onfocus, onkeydown };
    return h("button", { type: "button", class: "park-spot", ...named, ...listeners }, spot.figure);
  }

  const scenery = h("img", { class: "park-scenery", alt: "" });
  const bands = Object.keys(BANDS).map((band, row) => {
    const named = {
      class: "park-band",
      "data-band": band,
      role: "group",
      "aria-label": t(`trait.${band}`),
    };
    return h(
      "div",
      named,
      ROWS[row].map((name) => nodes[ORDER.indexOf(name)]),
    );
  });
  const field = h(
    "div",
    { class: "park-field" },
    h("p", { class: "unseen" }, t("park.keys")),
    bands,
  );

  function arrange() {
    const box = field.getBoundingClientRect();
    if (!box.width || !box.height) return;
    layout = layOut(box);
    const screen = document.documentElement;
    patch(scenery, { src: sceneryUrl(layout, screen.clientWidth, innerHeight) });
    field.style.fontSize = `${layout.size}px`;
    for (const [{ name }, { style }] of buttons) {
      style.left = `${layout.spots[name].x - box.left}px`;
      style.top = `${layout.spots[name].y - box.top}px`;
    }
    bubble.hide();
  }
  const sizes = new ResizeObserver(arrange);
  sizes.observe(field);
  signal.addEventListener("abort", () => sizes.disconnect());

  /** Move one spot now and then. No animation runs in between, so a slow tablet can rest. */
  async function live() {
    for (let turn = 0; ; turn++) {
      await wait(BETWEEN_IDLE_MOVES, signal);
      const choices = won.length && turn % 3 ? won : spots;
      if (!stage.isBusy()) choices[Math.floor(Math.random() * choices.length)].idle();
    }
  }
  arrivals.openAll(signal).then(live);

  /** @param {Point} point */
  const animalAt = (point) => nearest(layout, Object.keys(ANIMALS), point);

  return {
    nodes: { scenery, field, above: [effects.node, ...bubble.nodes] },
    /** Let the mouse in the balloon say what an empty park is for. */
    welcome: () => stage.later(400, () => stage.isBusy() || stage.speak("mice", t("park.empty"))),
    isEmpty: spots.every((spot) => !spot.stage),
    hasAnimals: won.length > 0,
    /** @param {typeof takeHeldFood} take Returns the food that was picked up by a tap, if any. */
    serveFrom(take) {
      takeHeldFood = take;
    },
    /** @param {HTMLElement} food */
    carry: (food) => effects.add(food, Math.max(64, layout.size * 0.6)),
    /** @param {HTMLElement} food @param {Point} from @param {Point} to */
    putBack(food, from, to) {
      const frames = [{ transform: placed(from) }, { transform: placed(to, 0.5) }];
      effects.sprite(food, layout.size * 0.6, frames, 300);
    },
    /** Make the animal under some carried food lean in. @param {number} pointer @param {Point | null} point */
    tempt(pointer, point) {
      if (point) tempted.set(pointer, animalAt(point));
      else tempted.delete(pointer);
      const names = [...tempted.values()];
      for (const one of won)
        buttons.get(one)?.toggleAttribute("data-tempted", names.includes(one.name));
    },
    /** Offer dragged food to the animal under it. Return whether a won animal was there. @param {Serving} serving */
    drop(serving) {
      const name = animalAt(serving.from);
      const animal = residents.find((one) => one.name === name);
      if (!animal?.stage) {
        animal?.touch();
        return false;
      }
      arrivals.open(animal, { quiet: true });
      offer(animal, serving);
      return true;
    },
    /** Make every animal hop, to show that it can be fed. */
    beckon() {
      for (const [index, one] of won.entries()) hop(one.body, index * 20);
    },
    focusAnimal: () => buttons.get(won.find((one) => one === spots[current]) ?? won[0])?.focus(),
  };
}
