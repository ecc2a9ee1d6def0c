// The first scene, which says how to play, and the last, with the winners' podium.

import { art, icon } from "../core/art.js";
import { h } from "../core/dom.js";
import { opening, t } from "../core/i18n.js";
import { animate, pop } from "../core/motion.js";
import { wait } from "../core/pace.js";
import { sound } from "../core/sound.js";
import { throwConfetti } from "../table/results/confetti.js";
import { avatar, express, nameOf } from "../ui/badge.js";
import { namesOf } from "./teams.js";

/**
 * @import {Scene} from "../generated/projector.js"
 * @import {Board, Words} from "./board.js"
 * @import {Team} from "./teams.js"
 * @typedef {{node: HTMLElement, words: Words, perform: (signal: AbortSignal) => unknown}} Ceremony
 */

const RISE_MS = 450;

/** @param {Team[]} teams @param {string} line */
function rivalSays(teams, line) {
  const rival = teams.find(({ level }) => level);
  if (!rival) return "";
  const words = t(line === "shared" ? "rival.shared" : `rival.${rival.level}.${line}`);
  return t("projector.quote", { name: nameOf(rival), words });
}

/** @param {Team[]} teams @param {Board} board @returns {Ceremony} */
export function welcome(teams, board) {
  const rules = board.rules.map(([picture, text]) => h("li", {}, icon(picture), text));
  return {
    node: h("ol", { class: "projector-rules" }, rules),
    words: {
      headline: t(`game.${board.setup.game}`),
      hint: rivalSays(teams, "hello") || t("projector.bring"),
      next: t("projector.start"),
    },
    perform() {
      sound("turn");
      for (const [index, rule] of rules.entries()) pop(rule, index * 200);
    },
  };
}

/** @param {Team[]} teams @param {Board} board @param {Scene} scene @returns {Ceremony} */
export function ending(teams, board, { places, scores, found }) {
  const winners = places.flatMap((place, team) => (place === 1 ? [team] : []));
  const steps = teams.map((looks, team) => {
    const won = places[team] === 1;
    const step = h(
      "li",
      { "data-colour": looks.colour, "data-place": places[team] },
      won && art("pieces/trophy"),
      express(avatar(looks), looks, won ? "pleased" : "ready"),
      h("div", {}, h("span", {}, nameOf(looks)), h("b", {}, icon("star"), `${scores[team]}`)),
    );
    step.style.setProperty("--height", `${(teams.length - places[team]) / (teams.length - 1)}`);
    return step;
  });
  const trophies = found.map(board.trophy);
  const parade = trophies.map(({ node }) => h("li", {}, node));
  const node = h(
    "div",
    { class: "projector-ending" },
    h("ul", { class: "projector-podium" }, steps),
    h("ul", { class: "projector-parade", "aria-hidden": true }, parade),
  );
  const shared = winners.length > 1;
  const names = namesOf(teams, winners);
  return {
    node,
    words: {
      headline: opening(t(shared ? "projector.draw" : "projector.winner", { names })),
      hint:
        rivalSays(teams, shared ? "shared" : winners[0] ? "won" : "lost") ||
        t("projector.applause"),
      next: t("projector.new"),
    },
    async perform(signal) {
      sound("win");
      throwConfetti(node);
      const last = Math.max(...places);
      steps.forEach((step, team) => {
        const frames = { transform: ["translateY(60%)", "none"], opacity: [0, 1] };
        animate(step, frames, RISE_MS, { delay: (last - places[team]) * 200, easing: "ease-out" });
      });
      for (const { act } of trophies) {
        await wait(RISE_MS, signal);
        act?.({ quiet: true });
      }
    },
  };
}
