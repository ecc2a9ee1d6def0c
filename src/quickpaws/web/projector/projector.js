// The page of the projector game. It shows the form, or with `?play` the device's latest game.
// `?deck=NAME` chooses a deck in the form.

import { loadPhrases } from "../core/i18n.js";
import { failedToLoad } from "../core/router.js";
import { loadStyles } from "../core/styles.js";
import { showForm } from "./form.js";
import { showStage } from "./stage.js";
import { loadGame } from "./store.js";

const STYLES = ["projector/stage.css", "projector/boards.css", "games/specific/narrowing.css"];

/** @param {HTMLElement} root @param {import("../core/router.js").Visit} visit */
export async function show(root, { query, signal }) {
  try {
    await Promise.all([loadPhrases("projector"), ...STYLES.map(loadStyles)]);
  } catch (error) {
    return root.append(failedToLoad(error));
  }
  if (signal.aborted) return;
  const game = query.has("play") && loadGame();
  await (game ? showStage(root, game, signal) : showForm(root, query.get("deck"), signal));
}
