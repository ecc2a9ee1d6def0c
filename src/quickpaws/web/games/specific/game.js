// Specific's implementation of the `Game` interface, loaded on demand.

import { t } from "../../core/i18n.js";
import { loadDeck } from "../../decks/decks.js";
import { useDeck } from "../../decks/in-play.js";

export { createBoard } from "./board.js";
export { prompt, story, voice } from "./words.js";

export const ratio = 7 / 4;
export const boardEach = true;

let latestLoad = 0;

/** @type {import("../../board/game.js").Game["loadAppearance"]} */
export async function loadAppearance({ deck = "animals" }, signal) {
  const turn = ++latestLoad;
  const loaded = await loadDeck(deck);
  // A slow deck may arrive after one that was chosen later.
  if (turn === latestLoad) useDeck(loaded, signal);
}

/** @param {import("../../generated/specific.js").View} view */
export const standings = ({ held, phase, turn, owing, touched }) =>
  held.map((tiles, seat) => ({
    score: tiles.length,
    active: phase === "give-back" ? owing.includes(seat) : seat === turn && phase !== "race",
    mark:
      phase === "race" && touched.includes(seat)
        ? { icon: "stop", label: t("specific.has-touched") }
        : undefined,
  }));
