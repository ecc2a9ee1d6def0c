// One animal in the park: a silhouette until it is won, and later with a baby and a hat.

import { actor } from "../actions/actor.js";
import { MOUTHS } from "../actions/mouths.js";
import { icon } from "../core/art.js";
import { fill, h, patch } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { animate } from "../core/motion.js";
import { sound } from "../core/sound.js";
import { animals } from "../decks/animals.js";
import { ANIMALS, DICE } from "../generated/animals.js";
import { BABY, HAT } from "../people/album.js";
import { hatPicture, headOf } from "./art/hats.js";
import { DUMMY } from "./art/props.js";
import { picture, silhouette } from "./art/svg.js";
import { hop, move, wobble } from "./effects.js";

/** @import {Point} from "./art/layout.js" */

// The share of its spot that an animal's picture fills. Every spot is equally easy to touch.
const [SMALL, MEDIUM, LARGE] = [0.78, 0.88, 1];
const SMALL_ONES = "krill goldfish butterfly ladybird fly earthworm caterpillar ant".split(" ");
const LARGE_ONES = "manatee shark crocodile cow tiger wild-boar".split(" ");

/** @param {HTMLElement} node @param {Point} point As shares of the parent's size. */
function pin(node, { x, y }) {
  Object.assign(node.style, { left: `${100 * x}%`, top: `${100 * y}%` });
  return node;
}

/**
 * @param {string} name @param {number} stage See people/album.js.
 * @param {boolean} mirrored Whether the animal is turned to face right.
 * @param {import("./scene.js").Stage} scene
 */
export function createResident(name, stage, mirrored, scene) {
  const scale = SMALL_ONES.includes(name) ? SMALL : LARGE_ONES.includes(name) ? LARGE : MEDIUM;
  const [parent, child, head] = [actor(name), actor(name), headOf(name)];
  const hat = hatPicture(name);
  const hatStand = pin(h("span", { class: "park-hat" }, hat), head);
  hatStand.style.transform = `rotate(${head.tilt}deg)`;
  const belly = h("span", { class: "park-belly" });
  const body = h("span", { class: "park-body" }, belly);
  body.style.setProperty("--scale", `${scale}`);
  const dummy = pin(picture(DUMMY, "park-dummy"), MOUTHS[name]);
  const baby = h("span", { class: "park-baby" }, child.node, dummy);
  const figure = h("span", { class: "park-figure", "data-mirrored": mirrored });
  const words = { name: animals.tileName(name), animal: animals.tileWord(name) };
  let shown = stage;
  let touches = 0;

  /** @param {number} now */
  function show(now) {
    shown = now;
    fill(belly, now ? parent.node : silhouette(`animals/${name}`), now >= HAT && hatStand);
    fill(figure, body, now >= BABY && baby);
    patch(figure, { "data-stage": now });
  }

  /** Return the screen position of a point in the animal's picture. @param {Point} point */
  function pointAt({ x, y }) {
    const { spots, size } = scene.layout();
    const across = (x - 0.5) * size * scale * (mirrored ? -1 : 1);
    return { x: spots[name].x + across, y: spots[name].y + (y - 0.5) * size * scale };
  }

  // A hat cannot follow the head through an action, so it jumps off and lands when the action ends.
  const tossHat = () =>
    move(hat, ["translateY(-45%) rotate(-25deg)", "translateY(-55%) rotate(20deg)"], 1200);

  function actAlone(quiet = true) {
    parent.act({ quiet });
    if (shown >= HAT) tossHat();
  }

  function act({ quiet = false } = {}) {
    actAlone(quiet);
    if (shown >= BABY) scene.later(450, () => child.act({ quiet: true }));
  }

  /** Let a silhouette show its colours for a moment. */
  function peek() {
    const colours = animals.tileArt(name);
    const motion = animate(colours, { opacity: [0, 0.9, 0.9, 0] }, 1600);
    if (!motion) return;
    belly.append(colours);
    motion.onfinish = () => colours.remove();
    wobble(body);
  }

  /** Show the roll that wins this animal. */
  function invite() {
    sound("flip");
    peek();
    const faces = DICE.map((die) => animals.faceArt(ANIMALS[name][die]));
    const roll = faces.map((face) => h("span", { class: "park-die" }, face));
    scene.speak(name, t("park.win-me", words), [...roll, icon("next"), animals.tileArt(name)]);
    scene.invite();
  }

  /** Say the animal's name and, at every third touch, how it can grow. */
  function greet() {
    act();
    if (++touches % 3 || stage === HAT) return scene.speak(name, words.name);
    const dice = DICE.slice(0, stage + 1).map(animals.dieArt);
    const prize = stage === BABY ? hatPicture(name) : silhouette(`animals/${name}`);
    const hint = t("park.win-again", { ...words, count: stage + 1 });
    scene.speak(name, hint, [...dice, icon("next"), prize]);
  }

  return {
    name,
    stage,
    figure,
    label: stage === 1 ? words.name : t(`park.label.${stage}`, words),
    news: stage ? t(`album.stage.${stage}`, words) : "",
    show,
    touch: () => (stage ? greet() : invite()),
    celebrate: act,
    idle() {
      if (!shown) peek();
      else if (shown >= BABY && Math.random() < 0.4) hop(baby);
      else actAlone();
    },
    body,
    baby,
    act,
    tossHat,
    mouth: () => pointAt(MOUTHS[name]),
    head: () => pointAt(head),
    /** How many helpings the animal has had since its belly was last empty. */
    helpings: 0,
    /** @param {number} helpings */
    swell: (helpings) => belly.style.setProperty("--helpings", `${helpings}`),
  };
}

/** @typedef {ReturnType<typeof createResident>} Resident */
