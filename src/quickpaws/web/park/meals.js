// What an animal does with the food that it is offered. It eats or refuses exactly as its diet die
// says, and every third helping is one too many.

import { icon } from "../core/art.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { animate } from "../core/motion.js";
import { animals } from "../decks/animals.js";
import { ANIMALS } from "../generated/animals.js";
import { FOODS, foodPicture } from "./art/foods.js";
import { BUBBLE, crumb, HEART, PUFF, SNORE } from "./art/props.js";
import { picture } from "./art/svg.js";
import { hop, move, placed } from "./effects.js";
import { cue } from "./sounds.js";

/**
 * @import {Food} from "./art/foods.js"
 * @import {Point} from "./art/layout.js"
 * @import {Resident} from "./resident.js"
 * @import {Stage} from "./scene.js"
 * @typedef {{food: Food, helping: number, from: Point}} Serving
 */

/** @type {Record<string, Food[]>} */
const EATEN_BY = { herbivore: ["plants"], carnivore: ["meat"], omnivore: ["plants", "meat"] };
const FULL = 3;
const PHRASINGS = 3;
// The ms for food to reach the mouth, and for each of the three bites.
const [FLIGHT, BITE] = [300, 240];

/** @param {string} animal @param {Food} food */
export const eats = (animal, food) => EATEN_BY[ANIMALS[animal].diet].includes(food);

/** @template T @param {T[]} steps @param {number} count */
const repeated = (steps, count) => Array.from({ length: count }, () => steps).flat();

/** @type {((animal: Resident, scene: Stage, size: number) => void)[]} */
const WHEN_FULL = [
  function burp(animal, scene, size) {
    cue("burp");
    move(
      animal.body,
      ["scale(0.85, 1.2)", ...repeated(["scale(1.3, 0.9)", "scale(1.22, 0.96)"], 3)],
      900,
    );
    const { x, y } = animal.mouth();
    const frames = [
      { transform: placed({ x, y }, 0.1) },
      { transform: placed({ x, y: y - size * 0.2 }, 1, 15), opacity: 0.95 },
      { transform: placed({ x, y: y - size * 0.7 }, 1.6, 40), opacity: 0 },
    ];
    scene.effects.sprite(picture(PUFF), size * 0.9, frames, 1300);
    animal.tossHat();
    scene.startle(animal.name);
  },
  function zoomLikeABalloon(animal) {
    cue("balloon");
    const transform = [
      [0, 0, 0, 1.2],
      [0, -30, 0, 1.5],
      [0, -45, 0, 1.7],
      [110, -90, 200, 1.2],
      [-30, -150, 420, 1],
      [-110, -50, 600, 0.8],
      [0, 0, 720, 0.6],
      [0, 0, 720, 1],
    ].map(([x, y, turn, scale]) => `translate(${x}%, ${y}%) rotate(${turn}deg) scale(${scale})`);
    animate(animal.body, { transform }, 2000, { easing: "linear" });
  },
  function hiccup(animal, scene, size) {
    cue("hiccups");
    move(animal.body, repeated(["translateY(-28%) scale(0.9, 1.15)", "none", "none"], 3), 1600);
    scene.effects.rise(() => picture(BUBBLE), animal.mouth(), {
      count: 3,
      px: size * 0.35,
      gap: 480,
    });
    hop(animal.baby, 1500);
  },
  function nap(animal, scene, size) {
    cue("snore");
    const breaths = ["rotate(80deg) scale(1)", "rotate(80deg) scale(1.14)"];
    move(animal.body, repeated(breaths, 3), 2600);
    const above = scene.layout().spots[animal.name];
    scene.effects.rise(() => picture(SNORE), above, { count: 4, px: size * 0.28, gap: 450 });
  },
];

// Each refusal has the animal's poses, and where the food goes before it drops. Its words are the
// phrase `park.no.INDEX`.
/** @type {{poses: string[], food: (animal: Resident, size: number) => string[]}[]} */
const REFUSALS = [
  {
    // It shakes its head.
    poses: ["rotate(-8deg)", ...repeated(["translateX(12%) rotate(12deg)", "rotate(-10deg)"], 3)],
    food: (animal) => [-15, 15, -15].map((turn) => placed(animal.mouth(), 1, turn)),
  },
  {
    // It turns its back.
    poses: ["rotate(-8deg)", ...repeated(["scaleX(-1) rotate(10deg)"], 4)],
    food: (animal) => repeated([placed(animal.mouth())], 3),
  },
  {
    // It wears the food as a hat.
    poses: ["scale(1.1, 0.8)", "none", ...repeated(["rotate(-5deg)", "rotate(5deg)"], 2)],
    food(animal, size) {
      const { x, y } = animal.head();
      const rests = [350, 370, 350].map((turn) => placed({ x, y: y - size * 0.15 }, 1, turn));
      return [placed({ x, y: y - size * 0.7 }, 1, 180), ...rests];
    },
  },
];

/** @param {HTMLElement} drawing @param {HTMLElement} mark */
const marked = (drawing, mark) => h("span", { class: "park-marked" }, drawing, mark);

/** Return the function that offers a serving to an animal. @param {Stage} scene */
export function createMeals(scene) {
  let [meals, feasts, refusals] = [0, 0, 0];

  /** @param {Resident} animal @param {Serving} serving */
  function eat(animal, { food, helping, from }) {
    const { size } = scene.layout();
    const mouth = animal.mouth();
    const bites = [1, 0.75, 0.45, 0].map((left, bite) => placed(mouth, left, bite * 25));
    const frames = [placed(from), ...bites].map((transform) => ({ transform }));
    scene.effects.sprite(foodPicture(food, helping), size * 0.5, frames, FLIGHT + 3 * BITE);
    const chomp = ["scale(0.94, 1.12) rotate(4deg)", "scale(1.12, 0.88) rotate(-5deg)"];
    move(animal.body, repeated(chomp, 3), 3 * BITE + 100, FLIGHT - 100);
    const helpings = ++animal.helpings;
    animal.helpings %= FULL;
    const crumbs = { count: 6, px: size * 0.09, reach: size * 0.4 };
    scene.later(FLIGHT, () => {
      cue("munch");
      scene.effects.burst(() => picture(crumb(FOODS[food].crumb)), mouth, crumbs);
    });
    scene.later(FLIGHT + 3 * BITE, () => {
      animal.swell(helpings);
      if (helpings < FULL) {
        animal.act();
        scene.effects.rise(() => picture(HEART), animal.head(), { count: 3, px: size * 0.22 });
        return;
      }
      scene.later(600, () => {
        scene.hush();
        animal.swell(animal.helpings);
        WHEN_FULL[feasts++ % WHEN_FULL.length](animal, scene, size);
      });
    });
  }

  /** @param {Resident} animal @param {Serving} serving */
  function refuse(animal, { food, helping, from }) {
    const { size } = scene.layout();
    const refusal = REFUSALS[refusals++ % REFUSALS.length];
    const { x, y } = animal.mouth();
    const path = [placed(from), placed({ x, y }), ...refusal.food(animal, size)];
    const frames = [
      ...path.map((transform) => ({ transform, opacity: 1 })),
      { transform: placed({ x, y: y + size }, 0.8, 200), opacity: 0 },
    ];
    scene.effects.sprite(foodPicture(food, helping), size * 0.45, frames, 1800);
    move(animal.body, refusal.poses, 1500, FLIGHT);
    scene.later(FLIGHT, () => cue("no"));
  }

  /** @param {Resident} animal @param {Serving} serving */
  return (animal, serving) => {
    const { diet } = ANIMALS[animal.name];
    const eaten = eats(animal.name, serving.food);
    const reply = t(
      eaten ? `park.yes.${meals++ % PHRASINGS}` : `park.no.${refusals % REFUSALS.length}`,
    );
    scene.speak(animal.name, `${reply} ${t(`park.${diet}`)}`, [
      !eaten && marked(foodPicture(serving.food, serving.helping), icon("cross")),
      marked(animals.faceArt(diet), icon("check")),
    ]);
    (eaten ? eat : refuse)(animal, serving);
  };
}
