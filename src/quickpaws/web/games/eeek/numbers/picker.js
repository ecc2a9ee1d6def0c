// The small button that shows how the cards' numbers are written, and opens the dialog to change
// it.

import { patch } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { smallPicker } from "../../../ui/small-picker.js";

/** @import {Appearance} from "../../../board/game.js" */

// The sample must be a number that the cards bear at every level, and the first level ends at 10.
export const SAMPLE = 10;

/** @param {(appearance: Appearance) => void} onPick */
export function numbersPicker(onPick) {
  /** @type {Appearance} */
  let chosen = {};
  async function load() {
    const { openNumbers } = await import("./dialog.js");
    return () => openNumbers(chosen, onPick);
  }
  const { node, set } = smallPicker(t("numbers.title"), load);

  /** @param {Appearance} appearance */
  async function show({ numbers = "numerals", numbers_language }) {
    if (numbers === chosen.numbers && numbers_language === chosen.numbers_language) return;
    chosen = { numbers, numbers_language };
    const writing = await import("./numbers.js").catch(() => null);
    await writing?.numbersReady();
    patch(node, { "data-numbers": chosen.numbers });
    set(t(`numbers.${chosen.numbers}`), writing?.writeNumber(SAMPLE, chosen));
  }

  return { node, show };
}
