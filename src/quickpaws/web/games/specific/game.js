// Specific's implementation of the `Game` interface, loaded on demand.

import { tileActor } from "../../actions/actor.js";
import { t } from "../../core/i18n.js";
import { loadDeck } from "../../decks/decks.js";
import { deck, useDeck } from "../../decks/in-play.js";
import { RIGHT } from "./verdict.js";

export { createBoard } from "./board.js";
export { prompt, story, voice } from "./words.js";

export const ratio = 7 / 4;
export const boardEach = true;

let latestLoad = 0;

/** @type {import("../../board/game.js").Game["loadAppearance"]} */
export async function loadAppearance({ deck: id = "animals" }, signal) {
  const turn = ++latestLoad;
  const loaded = await loadDeck(id);
  // A slow deck may arrive after one that was chosen later.
  if (turn === latestLoad) useDeck(loaded, signal);
}

/** @param {import("../../generated/specific.js").View} view */
export const standings = ({ held, phase, turn, owing, touched, target }) =>
  held.map((tiles, seat) => ({
    score: tiles.length,
    matchPoint: tiles.length === target - 1 && phase !== "over",
    active: phase === "give-back" ? owing.includes(seat) : seat === turn && phase !== "race",
    mark:
      phase === "race" && touched.includes(seat)
        ? { icon: "stop", label: t("specific.has-touched") }
        : undefined,
  }));

/**
 * @param {import("../../generated/specific.js").GameEvent} event
 * @returns {ReturnType<import("../../board/game.js").Game["reactions"]>}
 */
export function reactions(event) {
  if (event.type !== "touched") return [];
  const { seat, outcome, names } = event;
  if (outcome !== "stolen") return [[seat, RIGHT.includes(outcome) ? "pleased" : "oops"]];
  return [
    [seat, "pleased"],
    [Number(names), "oops"],
  ];
}

/** @type {import("../../board/game.js").Game["prizes"]} */
export const prizes = ({ view }, seat) => view.held[seat] ?? [];

/** @type {import("../../board/game.js").Game["parader"]} */
export const parader = (tile) => ({ ...tileActor(tile), name: deck.tileName(tile) });
