// The bar of buttons along the bottom of the stage, where a teacher at a touch board can reach them.

import { icon } from "../core/art.js";
import { fill, h, patch, setText } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button } from "../ui/button.js";
import { hasBegun } from "./marking.js";

/** @typedef {import("./keys.js").Command | "choose" | "menu"} Command */

/** @param {(command: Command) => void} obey */
export function createControls(obey) {
  /** @param {Command} command @param {string} label @param {string} [picture] */
  const control = (command, label, picture, kind = "") => {
    const node = button({ label, icon: picture, kind, onPress: () => obey(command) });
    patch(node, { "data-command": command });
    return node;
  };
  const menu = control("menu", t("projector.menu"), "settings", "round");
  const undo = control("undo", t("projector.undo"), "again");
  const choose = control("choose", t("projector.choose"), "dice");
  patch(choose, { "aria-label": t("projector.choose") });
  const [all, none] = [control("all", ""), control("none", "")];
  const [no, next] = [
    control("back", "", undefined, "danger"),
    control("next", "", undefined, "go"),
  ];
  const progress = h("b", { class: "projector-progress" });
  const node = h("div", { class: "projector-controls" }, menu, undo, progress);
  node.append(choose, none, all, no, next);

  /**
   * @param {import("../generated/projector.js").Scene} scene
   * @param {import("./marking.js").Marking} marking
   * @param {{next: string, progress: string, marks: import("./board.js").Marks | null}} words
   */
  function show({ phase, faces, asked }, marking, { marks, ...words }) {
    const calling = marks && marking.turn !== null ? marks : null;
    const label = marks ? (hasBegun(marking) ? marks.done : marks.begin) : words.next;
    setText(progress, words.progress);
    patch(undo, { disabled: phase === "welcome" });
    choose.hidden = !faces.length || hasBegun(marking);
    all.hidden = none.hidden = !marks || hasBegun(marking);
    if (marks) {
      setText(all, asked.length > 1 ? marks.all : marks.yes.label);
      setText(none, asked.length > 1 ? marks.none : marks.no.label);
    }
    // Beside the buttons for all teams, there is no room for this label.
    patch(choose, { "data-wordless": !all.hidden });
    no.hidden = !calling;
    // The arrows say which of a clicker's buttons gives each answer.
    if (calling) fill(no, icon("back"), h("span", {}, calling.no.label));
    fill(next, h("span", {}, calling?.yes.label ?? label), icon("next"));
  }

  return { node, show, focus: () => next.focus({ preventScroll: true }) };
}
