// The picture of what a person has mastered at one level. Each item fills with gold as its score
// rises, and gets a star when it is mastered.

import { icon } from "../core/art.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { goalFor, standing } from "./progress/mastery.js";

/** @import {Level} from "./progress/course.js" @import {Scores} from "./progress/mastery.js" */

const FEW_ITEMS = 4;

/** Return a phrase such as "3 of 27 mastered". @param {Level} level @param {Scores} scores */
export const masteredText = (level, scores) =>
  t("practice.mastered", {
    stars: standing(level, scores).mastered.length,
    of: level.items.length,
  });

/** @param {Level} level @param {Scores} scores */
export const isComplete = (level, scores) =>
  standing(level, scores).mastered.length === level.items.length;

/** Build the wall, which has one child for each of the level's items. @param {Level} level @param {Scores} scores */
export function wall(level, scores) {
  const goal = goalFor(level.choices);
  const items = level.items.map((item) => {
    const share = Math.min(Math.max(scores[item] ?? 0, 0) / goal, 1);
    const state = share === 1 ? "mastered" : share ? "started" : "new";
    const attributes = { "data-item": item, "data-state": state, title: level.itemName(item) };
    const node = h("span", attributes, level.itemArt(item), share === 1 && icon("star"));
    node.style.setProperty("--share", `${share === 1 ? 100 : 80 * share}%`);
    return node;
  });
  const size = items.length <= FEW_ITEMS ? "few" : items.length <= 12 ? "some" : "many";
  const attributes = { class: "practice-wall", "data-size": size, role: "img" };
  return h("span", { ...attributes, "aria-label": masteredText(level, scores) }, items);
}
