// Show me for a deck: points at one die at a time, and fades the tiles that do not fit it. The steps
// follow each other slowly by themselves, and a press of Show me brings on the next one.

import { patch } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { wait, waitForCaption } from "../../core/pace.js";
import { sound } from "../../core/sound.js";
import { deck } from "../../decks/in-play.js";
import { fadeTiles, markDice, narrow } from "../../games/specific/narrowing.js";

const LOOKING_MS = 1500; // The time to look at the remaining tiles, after a step has been spoken.

/**
 * @param {import("./drill.js").Question} question
 * @param {ReturnType<typeof import("./grid.js").createGrid>} grid
 * @param {HTMLElement} dice
 * @param {import("../progress/course.js").Kit} kit
 */
export function createMethod({ tile, dice: rolled, tiles }, grid, dice, { caption, signal }) {
  const steps = narrow(tiles, rolled);
  // The index of the step on show. After the last die's step comes the request to touch the tile.
  let at = -1;
  let timer = new AbortController();

  const pause = () => timer.abort();
  signal.addEventListener("abort", pause);

  /** @param {number} index */
  async function show(index) {
    pause();
    timer = new AbortController();
    const { signal: running } = timer;
    at = index;
    markDice(dice, steps, at);
    fadeTiles(grid.places(), steps, at);
    patch(grid.placeOf(tile), { "data-answer": at === steps.length });
    if (at === steps.length) {
      caption.show("", t("practice.touch-it"), "", false);
      return grid.placeOf(tile).focus({ preventScroll: true });
    }
    const { alone, remaining } = steps[at];
    const text = `${t(at ? "practice.next-die" : "practice.first-die")} ${deck.riddle(alone)}`;
    const left = remaining.length > 1 ? t("practice.left", { left: remaining.length }) : "";
    sound("step");
    caption.show("", text, left, false);
    await waitForCaption(text, running);
    if (at < steps.length - 1) await wait(LOOKING_MS, running);
    show(at + 1);
  }

  return {
    started: () => at >= 0,
    pause,
    /** Start, or take up the step that a mistake interrupted. */
    resume: () => show(Math.max(at, 0)),
    /** Go to the next step, or after the last one back to the first. */
    advance() {
      show((at + 1) % (steps.length + 1));
    },
    end() {
      pause();
      signal.removeEventListener("abort", pause);
      at = -1;
      markDice(dice, steps, at);
    },
  };
}
