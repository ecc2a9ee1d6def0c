// Hide and Eeek! on the projector: one large card under a grid, the die, and the stars at stake.

import { tumble } from "../board/tumble.js";
import { art, artUrl, icon, svgUrl } from "../core/art.js";
import { fill, h, patch, whenChanged } from "../core/dom.js";
import { language, opening, t } from "../core/i18n.js";
import { animate, shake } from "../core/motion.js";
import { sound } from "../core/sound.js";
import { createHop } from "../games/eeek/board/hop.js";
import { createNumber, isPuzzle, loadAppearance, numberText } from "../games/eeek/board/number.js";
import { MOST_DOTS, pairedDots } from "../games/eeek/numbers/dots.js";
import { numberOn } from "../games/eeek/numbers/range.js";
import { gainers, namesOf } from "./teams.js";
import { letterOf, reference, rightOrWrong, scoreWords } from "./words.js";

/** @import {CardBoard, Goal, Scene} from "../generated/projector.js" */

const boardOf = (/** @type {Scene} */ scene) => /** @type {CardBoard} */ (scene.board);

/** @param {Goal} goal */
const wanted = ({ category, to_beat }) => t(`eeek.goal.${category}`, { number: to_beat });

/** @param {Goal} goal */
const compares = ({ category }) => category === "higher" || category === "lower";

/** Creates the grid over the card, with its letters and numbers outside the picture. @param {number} side */
function createGrid(side) {
  const each = (/** @type {(index: number) => HTMLElement} */ make, length = side) =>
    Array.from({ length }, (_, index) => make(index));
  const squares = each(() => h("i"), side * side);
  const letters = each((column) => h("b", {}, letterOf(column)));
  const numbers = each((row) => h("b", {}, `${row + 1}`));
  return [
    h("div", { class: "projector-letters" }, letters),
    h("div", { class: "projector-numbers" }, numbers),
    h("div", { class: "projector-squares" }, squares),
  ];
}

/**
 * @param {import("./store.js").Choices} choices @param {import("./teams.js").Team[]} teams
 * @param {{signal: AbortSignal}} stage @returns {Promise<import("./board.js").Board>}
 */
export async function createCardBoard(choices, teams, { signal }) {
  const { settings, options } = choices;
  const { highest } = options;
  await loadAppearance?.(settings, signal);
  const [picture, number, hop] = [art("pieces/card-back"), createNumber(), createHop()];
  const card = h("span", { class: "eeek-card" }, picture, number.node, hop.node);
  const grid = h("div", { class: "projector-grid", "aria-hidden": true });
  const node = h("div", { class: "projector-card" }, card, grid);
  const goalBox = h("div", { class: "projector-goal", "aria-hidden": true });
  const ladder = h("ol", { class: "projector-prizes", "aria-hidden": true });

  const numberOf = (/** @type {CardBoard} */ { card }) => (card ? numberOn(card, highest) : 0);
  const drawGrid = whenChanged((/** @type {number} */ side) => {
    grid.style.setProperty("--side", `${side}`);
    fill(grid, createGrid(side));
  });
  const drawMouse = whenChanged(hop.show);
  const drawGoal = whenChanged((/** @type {Goal | null} */ goal) => {
    const die = goal && h("span", { class: "scene-die" }, art(`symbols/${goal.category}`));
    const beside = goal &&
      compares(goal) && [
        h("b", {}, `${goal.to_beat}`),
        highest <= MOST_DOTS && pairedDots(goal.to_beat),
      ];
    fill(goalBox, die, beside || []);
  });

  /** @param {Scene} scene @param {Goal} goal */
  function verdictWords(scene, goal) {
    const board = boardOf(scene);
    const values = { number: numberOf(board), goal: wanted(goal) };
    const equal = compares(goal) && values.number === goal.to_beat;
    const refusal = equal ? "round.number.equal" : "projector.no-match";
    const banked = gainers(scene);
    const hint = !board.fits
      ? t("projector.dropped", { names: namesOf(teams, board.dropped) })
      : banked.length
        ? t("projector.scored", { count: board.hand, names: namesOf(teams, banked) })
        : t("projector.doubled", { count: board.hand });
    const headline = t(board.fits ? "round.number.yes" : refusal, values);
    return { headline, hint, next: t("projector.hunt") };
  }

  /** @param {Scene} scene */
  function words(scene) {
    const board = boardOf(scene);
    const { goal, hand, holding, prizes, squares } = board;
    const said = numberText(numberOf(board));
    const needs = goal ? t("projector.needs", { goal: wanted(goal) }) : "";
    switch (scene.phase) {
      case "ready": {
        const opens = t(scene.number > 1 ? "projector.all-kept" : "projector.get-ready");
        const role = t(scene.number < scene.length ? "projector.new-run" : "projector.last-card");
        const headline = goal ? t("projector.risking", { names: namesOf(teams, holding) }) : opens;
        return { headline, hint: needs || role, next: t("projector.turn") };
      }
      case "look": {
        if (!goal) {
          const hint = isPuzzle() ? t("projector.which-number") : "";
          return {
            headline: t("projector.first", { number: said }),
            hint,
            next: t("projector.hunt"),
          };
        }
        const headline = opening(t("eeek.ask", { number: said, goal: wanted(goal) }));
        return { headline, hint: t("projector.thumbs"), next: t("projector.reveal") };
      }
      case "verdict":
        return verdictWords(scene, /** @type {Goal} */ (goal));
      case "search": {
        const [headline, hint] = [t("projector.mouse-hiding"), t("projector.write-square")];
        return { headline, hint, next: t("projector.boards") };
      }
      case "boards": {
        const [headline, hint] = [t("projector.boards"), t("projector.hold-up")];
        return { headline, hint, next: t("projector.reveal") };
      }
      case "answer": {
        const either = new Intl.ListFormat(language(), { type: "disjunction" });
        const at = either.format(squares.map((square) => reference(...square)));
        const headline = at ? t("projector.mouse-at", { at }) : t("projector.no-mouse");
        return { headline, hint: "", next: "" };
      }
      case "vote": {
        const more = prizes[prizes.indexOf(hand) + 1];
        const headline = t("projector.vote", { count: hand, more });
        return { headline, hint: needs, next: t("projector.next") };
      }
      default:
        return scoreWords(scene, teams);
    }
  }

  const { teams: count, rival } = choices;
  return {
    setup: { game: "eeek", teams: count, rival, highest, camouflage: settings.camouflage },
    cue: h("div", { class: "projector-stakes" }, goalBox, ladder),
    node,
    rules: [
      ["pieces/mouse", t("projector.rules.cards.1")],
      ["pieces/chest", t("projector.rules.cards.2")],
      ["dice", t("projector.rules.cards.3")],
    ],
    introduce: () => 0,
    show(scene) {
      const board = boardOf(scene);
      const hunting = ["search", "boards", "answer", "scored"].includes(scene.phase);
      patch(picture, { src: board.svg ? svgUrl(board.svg) : artUrl("pieces/card-back") });
      number.set(numberOf(board), highest, scene.phase !== "look");
      patch(node, { "data-squared": board.card !== null && scene.phase !== "vote" });
      drawGrid(board.side);
      drawMouse(board.spot);
      drawGoal(hunting ? null : board.goal);
      const held = board.holding.length || (board.fits && scene.phase === "verdict");
      const rungs = board.prizes.map((stars) =>
        h("li", { "data-held": Boolean(held) && stars === board.hand }, icon("star"), `${stars}`),
      );
      fill(ladder, rungs);
    },
    perform(scene) {
      const { fits, spot } = boardOf(scene);
      if (scene.phase === "look") {
        sound("flip");
        animate(card, { transform: ["scaleX(0)", "none"] }, 300);
      }
      if (scene.phase === "verdict") sound(fits ? "right" : "bust");
      if (scene.phase === "verdict" && !fits) shake(ladder);
      if (scene.phase === "answer") sound(spot ? "eeek" : "trumpet");
      if (scene.phase === "vote") tumble([...goalBox.querySelectorAll("span")], 600);
    },
    source: ({ phase }) => (phase === "scored" && card.querySelector(".eeek-hop-ring")) || ladder,
    words,
    progress: ({ number, length }) => t("projector.card-of", { number, length }),
    marks(scene) {
      if (scene.phase !== "vote") return rightOrWrong(teams);
      const { hand: count } = boardOf(scene);
      return {
        which: t("projector.vote.how"),
        ask: (name) => t("projector.vote.team", { name }),
        yes: { label: t("eeek.risk", { count }), icon: "dice" },
        no: { label: t("eeek.stop", { count }), icon: "pieces/chest" },
        all: t("projector.vote.all"),
        none: t("projector.vote.none"),
        begin: t("projector.vote.take"),
        done: t("common.done"),
      };
    },
    standing(scene, team) {
      const { holding, dropped, hand } = boardOf(scene);
      if (dropped.includes(team)) return { mood: "oops" };
      if (!holding.includes(team)) return {};
      const atRisk = scene.phase === "ready" || scene.phase === "look";
      return { mood: atRisk ? "worried" : "ready", held: hand };
    },
    face: (face) => ({ label: t(`projector.face.${face}`), picture: `symbols/${face}` }),
    dieName: () => t("projector.next-card"),
    trophy: () => ({ node: art("pieces/mouse") }),
  };
}
