// The spots that are not animals: the elephants' tent, the mice's balloon, the hideout that leads to
// Find the mouse, and the chest that holds the tiles of other decks.

import { art, icon } from "../core/art.js";
import { fill, h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { go } from "../core/router.js";
import { sound } from "../core/sound.js";
import { openDecks, openElephants } from "./albums.js";
import { BALLOON, BASKET, BUBBLE, BUSH, CHEST, partyBalloons, TENT } from "./art/props.js";
import { picture, silhouette } from "./art/svg.js";
import { hop, move, placed, wobble } from "./effects.js";

/**
 * @import {Person} from "../people/store.js"
 * @import {Spot, Stage} from "./scene.js"
 */

const LINE = 1.8;
const [MOST_IN_BASKET, MOST_JUMPING] = [3, 20];

/** @param {number} count */
const tally = (count) => count > 0 && h("b", { class: "park-tally" }, `${count}`);

/** Say how mice and elephants are won. @param {string} name @param {Stage} scene */
function explainCatching(name, scene) {
  sound("flip");
  const pictures = [icon("magnifier"), art("pieces/mouse"), icon("next")];
  scene.speak(name, t("album.how"), [...pictures, art("pieces/elephant-trumpet")]);
}

/** @param {Person | undefined} person @param {number} count @param {Stage} scene @returns {Spot} */
export function createTent(person, count, scene) {
  const figure = h("span", { class: "park-figure" });
  const door = h("span", { class: "park-door" });
  return {
    name: "elephants",
    stage: count,
    figure,
    label: t("park.elephants", { count }),
    news: t("park.elephants", { count }),
    show(now) {
      fill(door, (now ? art : silhouette)("pieces/elephant-trumpet"));
      fill(figure, picture(TENT, "art", LINE), door, tally(now));
    },
    touch: () => (person && count ? openElephants(person) : explainCatching("elephants", scene)),
    celebrate({ quiet }) {
      if (!quiet) sound("trumpet");
      hop(door);
    },
    idle: () => wobble(door),
  };
}

/** @param {number} count @param {Stage} scene @returns {Spot} */
export function createBalloon(count, scene) {
  const figure = h("span", { class: "park-figure" });
  const label = t("park.mice", { count });
  const sway = () => move(figure, ["translateY(-8%) rotate(4deg)", "rotate(-3deg)"], 2400);

  /** The mice jump down to the tent and bounce back, and everybody near it gets a fright. */
  function jump() {
    const { spots, size } = scene.layout();
    const basket = { x: spots.mice.x, y: spots.mice.y + size * 0.3 };
    const jumping = Math.min(count, MOST_JUMPING);
    for (let index = 0; index < jumping; index++) {
      const across = (index % 2 ? 1 : -1) * size * (0.5 + (1.8 * index) / jumping);
      const top = { x: basket.x + across / 2, y: basket.y - size * 0.4 };
      const ground = { x: basket.x + across, y: spots.elephants.y + size * 0.35 };
      const path = [placed(basket, 0), placed(top), placed(ground, 1, 360)];
      path.push(placed({ ...ground, y: ground.y - size / 2 }, 1, 360), placed(ground, 1, 360));
      path.push(placed(top, 1, 720), placed(basket, 0, 720));
      const frames = path.map((transform) => ({ transform }));
      scene.effects.sprite(art("pieces/mouse"), size * 0.4, frames, 2400, index * 70);
    }
    sound("eeek");
    scene.speak("mice", label);
    scene.later(900, () => scene.startle("elephants"));
  }

  return {
    name: "mice",
    stage: count,
    figure,
    label,
    news: label,
    show(now) {
      // One mouse is there from the start, to welcome a child to an empty park.
      const length = Math.max(1, Math.min(now, MOST_IN_BASKET));
      const mice = Array.from({ length }, () => art("pieces/mouse"));
      const [balloon, basket] = [partyBalloons(now) + BALLOON, BASKET].map((one) =>
        picture(one, "art", LINE),
      );
      fill(figure, balloon, h("span", { class: "park-mice" }, mice), basket, tally(now));
    },
    touch: () => (count ? jump() : explainCatching("mice", scene)),
    celebrate: jump,
    idle: sway,
  };
}

/** @param {Person | undefined} person @returns {Spot} */
export function createHideout(person) {
  const glass = art("pieces/find-mouse", "park-glass");
  const figure = h("span", { class: "park-figure" });
  return {
    name: "hunt",
    stage: 0,
    figure,
    label: t("hunt.title"),
    news: "",
    show: () => fill(figure, picture(BUSH, "art", LINE), glass),
    touch() {
      sound("tap");
      go(`hunt?${new URLSearchParams({ person: person?.id ?? "" })}`);
    },
    celebrate: () => wobble(glass),
    idle: () => wobble(glass),
  };
}

/** @param {Person | undefined} person @param {number} count @param {Stage} scene @returns {Spot} */
export function createChest(person, count, scene) {
  const figure = h("span", { class: "park-figure" });
  function bubble() {
    const { spots, size } = scene.layout();
    wobble(figure);
    scene.effects.rise(() => picture(BUBBLE), spots.decks, { count: 4, px: size * 0.25 });
  }
  return {
    name: "decks",
    stage: count,
    figure,
    label: t("park.decks"),
    news: t("park.decks"),
    show: (now) => fill(figure, picture(CHEST, "art", LINE), tally(now)),
    touch() {
      if (person && count) return openDecks(person);
      sound("flip");
      bubble();
      scene.speak("decks", t("park.decks.empty"));
    },
    celebrate: bubble,
    idle: bubble,
  };
}
