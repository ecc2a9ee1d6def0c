// Hide and Eeek!'s implementation of the `Game` interface, loaded on demand.

import { t } from "../../core/i18n.js";
import { prefToggle } from "../../ui/device.js";

export { createBoard } from "./board/board.js";
export { loadAppearance } from "./board/number.js";
export { aside, prompt, story, voice } from "./board/words.js";
export { parader, prizes } from "./parade.js";
export { resultsExtra } from "./search.js";

export const ratio = 1;

/** @param {import("../../generated/eeek.js").View} view */
export const standings = ({ sitting_out, piles, turn, hand, target, phase }) =>
  sitting_out.map((count, seat) => ({
    score: piles[seat]?.count ?? 0,
    matchPoint:
      phase !== "over" && piles[seat]?.count + (seat === turn ? hand.length : 0) === target - 1,
    active: seat === turn,
    mark: count ? { icon: "snowflake", label: t("eeek.sitting-out", { count }) } : undefined,
  }));

/** @type {Record<string, import("../../ui/expressions.js").Expression>} */
const REACTIONS = {
  ...{ matched: "pleased", banked: "pleased", caught: "pleased" },
  ...{ missed: "oops", "false-grab": "oops" },
};

/** @type {import("../../board/game.js").Game["reactions"]} */
export const reactions = ({ type, seat }) => (type in REACTIONS ? [[seat, REACTIONS[type]]] : []);

export const aids = () => [
  prefToggle("numberLine", "symbols/higher", t("device.numberLine.hint")),
  prefToggle("describe", "eye", t("device.describe.hint")),
];
