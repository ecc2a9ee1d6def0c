// The teams, and the scoreboard on which the teacher marks them.

import { icon } from "../core/art.js";
import { fill, h, patch, setText } from "../core/dom.js";
import { list, t } from "../core/i18n.js";
import { animate, fly } from "../core/motion.js";
import { avatar, express, nameOf } from "../ui/badge.js";
import { gesture, rivalLooks } from "../ui/bots.js";
import { markOf } from "./marking.js";

/**
 * @import {Scene} from "../generated/projector.js"
 * @typedef {import("../ui/badge.js").Looks & {level?: import("../ui/bots.js").Level,
 *   inSentence?: string}} Team
 */

export const TEAMS = [
  { face: "lion", colour: "yellow" },
  { face: "panda", colour: "red" },
  { face: "owl", colour: "blue" },
  { face: "fox", colour: "green" },
  { face: "koala", colour: "purple" },
  { face: "bear", colour: "pink" },
];

/** @param {import("./store.js").Choices} choices @returns {Team[]} */
export const teamsOf = ({ teams, rival }) =>
  teams > 1
    ? TEAMS.slice(0, teams)
    : [
        { ...TEAMS[0], name: t("projector.class"), inSentence: t("projector.the-class") },
        rivalLooks(rival),
      ];

/** Lists some teams' names in a sentence. @param {Team[]} teams @param {readonly number[]} some */
export const namesOf = (teams, some) =>
  some.length === teams.length && some.length > 2
    ? t("projector.everyone")
    : list(some.map((team) => teams[team].inSentence ?? nameOf(teams[team])));

/** Returns the teams that the last step gave stars to. @param {Scene} scene */
export const gainers = ({ gains }) => gains.flatMap((gain, team) => (gain ? [team] : []));

/** @param {Team[]} teams @param {(team: number) => void} onTouch */
export function createScoreboard(teams, onTouch) {
  const rows = teams.map((looks, team) => {
    const [face, score] = [avatar(looks), h("b", { role: "img" })];
    const note = h("span", { class: "projector-note" });
    const node = h(
      "button",
      { type: "button", class: "projector-team", onclick: () => onTouch(team) },
      face,
      h("span", { class: "projector-name" }, nameOf(looks)),
      h("span", { class: "projector-score" }, icon("star"), score),
      note,
    );
    patch(node, { "data-colour": looks.colour });
    return { looks, node, face, score, note };
  });

  /**
   * @param {Scene} scene @param {import("./marking.js").Marking} marking
   * @param {import("./board.js").Board | null} board Null before the first roll and at the end.
   */
  function show(scene, marking, board) {
    const { asked, gains, scores, phase } = scene;
    rows.forEach(({ looks, node, face, score, note }, team) => {
      const mark = markOf(marking, asked, team);
      const { mood, text = "", held = 0 } = board?.standing(scene, team) ?? {};
      const called = marking.turn !== null && asked[marking.turn] === team;
      const picture = mark && board?.marks(scene)[mark].icon;
      const shows = picture ? "marked" : gains[team] ? "gain" : held ? "held" : "text";
      if (picture) fill(note, icon(picture));
      else if (shows === "held") fill(note, icon("pieces/paw"), `${held}`);
      else fill(note, shows === "gain" ? `+${gains[team]}` : text);
      patch(note, { "data-shows": shows });
      setText(score, scores[team]);
      patch(score, { "aria-label": t("round.stars", { count: scores[team] }) });
      patch(node, {
        "aria-pressed": asked.includes(team) ? mark === "yes" : null,
        "aria-current": called || null,
        disabled: !asked.includes(team),
      });
      express(
        face,
        looks,
        gains[team] ? "pleased" : phase === "scored" ? "oops" : (mood ?? "ready"),
      );
    });
  }

  /** Flies each new star to its team. @param {Scene} scene @param {Element} from */
  function celebrate({ gains, phase }, from) {
    const box = from.getBoundingClientRect();
    rows.forEach(({ looks, node, face, score }, team) => {
      if (phase === "scored") gesture(face, looks.level ?? null, gains[team] ? "pleased" : "oops");
      if (!gains[team]) return;
      const to = (score.previousElementSibling ?? score).getBoundingClientRect();
      for (let star = 0; star < gains[team]; star++) {
        fly(icon("star"), box, to, 700, 90 * star + 60 * team);
      }
      animate(node, { transform: ["none", "scale(1.08)", "none"] }, 400, { delay: 650 });
    });
  }

  const group = { class: "projector-teams", role: "group", "aria-label": t("projector.scores") };
  const nodes = rows.map(({ node }) => node);
  return { node: h("div", group, nodes), show, celebrate };
}
