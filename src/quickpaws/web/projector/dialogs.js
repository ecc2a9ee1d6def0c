// The stage's dialogs: choosing the roll, and the menu.

import { h, patch } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button } from "../ui/button.js";
import { choice } from "../ui/controls.js";
import { deviceControls } from "../ui/device.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { toggleFullScreen } from "./keys.js";

/** Returns a handler that closes the dialog and then acts. @param {() => unknown} act */
const closing = (act) => () => {
  closeDialog();
  act();
};

/**
 * Opens the dialog in which the teacher picks a face for each die that the level rolls.
 * @param {import("../generated/projector.js").Scene} scene @param {import("./board.js").Board} board
 * @param {(faces: string[]) => void} onChosen
 */
export function openChooser({ faces, to_choose }, board, onChosen) {
  /** @type {Map<number, string>} The chosen face of each die, oldest first. */
  const chosen = new Map();
  const dice = faces.map((all, die) =>
    choice({
      label: board.dieName(die),
      choices: all.map((value) => ({ value, ...board.face(value) })),
      onChange(face) {
        chosen.delete(die);
        chosen.set(die, face);
        if (chosen.size > to_choose) chosen.delete([...chosen.keys()][0]);
        for (const [index, { set }] of dice.entries()) set(chosen.get(index));
        patch(roll, { disabled: chosen.size < to_choose });
      },
    }),
  );
  const onPress = closing(() => onChosen([...chosen.values()]));
  const roll = button({ label: t("projector.roll"), icon: "dice", kind: "go", onPress });
  patch(roll, { disabled: true });
  const some = to_choose < faces.length && t("projector.choose.some", { count: to_choose });
  const pickers = dice.map(({ node }) => node);
  const form = h("div", { class: "projector-chooser stack" }, pickers);
  openDialog(t("projector.choose"), [some && h("p", {}, some), form, roll]);
}

/** @param {(() => void) | null} finish Ends the game, unless it is over or has not begun. */
export async function openMenu(finish) {
  const ways = [
    document.fullscreenEnabled &&
      button({ label: t("projector.full-screen"), icon: "tv", onPress: closing(toggleFullScreen) }),
    finish && button({ label: t("projector.finish"), icon: "flag", onPress: closing(finish) }),
    button({ label: t("projector.leave"), icon: "back", href: "projector" }),
  ];
  openDialog(t("projector.title"), [
    h("div", { class: "abreast" }, ways),
    h("p", {}, t("projector.keys")),
    await deviceControls(),
  ]);
}
