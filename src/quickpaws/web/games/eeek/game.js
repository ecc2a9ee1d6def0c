// Hide and Eeek!'s implementation of the `Game` interface, loaded on demand.

import { t } from "../../core/i18n.js";
import { prefToggle } from "../../ui/device.js";

export { loadAppearance } from "./board/number.js";
export { aside, prompt, story, voice } from "./board/words.js";
export { createBoard } from "./board.js";
export { parader, prizes } from "./parade.js";
export { resultsExtra } from "./search.js";

export const ratio = 1;
export const pad = { picture: "pieces/mouse-eeek", phrase: "eeek.pad" };
// A pile needs less room than a row of tiles, so a narrow seat can show a larger face and card.
export const seatDesigns = [
  { name: "squat", width: 4.6, height: 3.6, merit: 0.92, least: 0 },
  { name: "upright", width: 4, height: 8.6, merit: 0.95, least: 12 },
];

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
