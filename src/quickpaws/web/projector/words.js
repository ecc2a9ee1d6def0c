// The wording that both games share.

import { t } from "../core/i18n.js";
import { gainers, namesOf } from "./teams.js";

/** Returns the letter of a column, counted from 0. @param {number} column */
export const letterOf = (column) => String.fromCharCode(65 + column);

/** Returns a grid reference, such as "B3". @param {number} column @param {number} row */
export const reference = (column, row) => `${letterOf(column)}${row + 1}`;

/** @param {import("./teams.js").Team[]} teams @returns {import("./board.js").Marks} */
export function rightOrWrong(teams) {
  const alone = teams.some(({ level }) => level);
  return {
    which: t(alone ? "projector.right.class" : "projector.right.which"),
    ask: (name) => (alone ? t("projector.right.class") : t("projector.right.team", { name })),
    yes: { label: t("projector.right"), icon: "check" },
    no: { label: t("projector.wrong"), icon: "cross" },
    all: t("projector.all"),
    none: t("projector.none"),
    begin: t("projector.mark"),
    done: t("projector.give"),
  };
}

/**
 * Says who has just won stars, and who leads.
 * @param {import("../generated/projector.js").Scene} scene @param {import("./teams.js").Team[]} teams
 */
export function scoreWords(scene, teams) {
  const [winners, best] = [gainers(scene), Math.max(...scene.scores)];
  const leaders = scene.scores.flatMap((score, team) => (score === best ? [team] : []));
  const names = namesOf(teams, winners);
  return {
    headline: winners.length
      ? t("projector.scored", { count: scene.worth, names })
      : t("projector.nobody-scored"),
    hint:
      leaders.length === teams.length
        ? t("projector.level")
        : t("projector.lead", { names: namesOf(teams, leaders) }),
    next: t("projector.next"),
  };
}
