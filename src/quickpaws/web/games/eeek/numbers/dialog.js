// The dialog for choosing how the cards' numbers are written, and the language for number words.

import { h } from "../../../core/dom.js";
import { language, languages, t } from "../../../core/i18n.js";
import { NUMBERS, NUMBERS_LANGUAGES } from "../../../generated/table.js";
import { choice } from "../../../ui/controls.js";
import { closeDialog, openDialog } from "../../../ui/dialog.js";
import { numbersReady, writeNumber } from "./numbers.js";
import { SAMPLE } from "./picker.js";

/** @import {Appearance} from "../../../board/game.js" */

/** @param {Appearance} chosen @param {(appearance: Appearance) => void} onPick */
export async function openNumbers(chosen, onPick) {
  const [known] = await Promise.all([languages(), numbersReady()]);
  const ours = NUMBERS_LANGUAGES.find((code) => code === language());
  let numbers_language = (chosen.numbers === "words" ? chosen.numbers_language : ours) ?? "en";

  const covers = NUMBERS.map((numbers) =>
    h("span", { class: "deck-cover" }, writeNumber(SAMPLE, { numbers, numbers_language })),
  );
  const ways = choice({
    label: t("numbers.which"),
    choices: NUMBERS.map((value, at) => ({
      value,
      label: t(`numbers.${value}`),
      picture: covers[at],
    })),
    value: chosen.numbers,
    onChange(numbers) {
      languageChoice.node.hidden = numbers !== "words";
      onPick(numbers === "words" ? { numbers, numbers_language } : { numbers });
      if (numbers !== "words") closeDialog();
    },
  });
  ways.node.querySelector(".options")?.classList.add("deck-covered");
  const languageChoice = choice({
    label: t("numbers.language"),
    choices: NUMBERS_LANGUAGES.map((value) => ({
      value,
      label: known.find(({ code }) => code === value)?.name ?? value,
    })),
    value: numbers_language,
    onChange(code) {
      numbers_language = code;
      onPick({ numbers: "words", numbers_language });
      closeDialog();
    },
  });
  languageChoice.node.hidden = chosen.numbers !== "words";
  openDialog(t("numbers.title"), [ways.node, languageChoice.node]);
}
