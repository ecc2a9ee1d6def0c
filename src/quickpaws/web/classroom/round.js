// The dice and tiles of a whole-class round, for the projector and for pupils.

import { h, loadStyles, patch } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { createDice } from "../games/specific/dice.js";
import { createGrid } from "../games/specific/grid.js";
import { back, front, QUESTION, tileName } from "../games/specific/tile.js";

/**
 * @import {QuestionShown} from "../generated/classroom.js"
 * @import {Line} from "./line.js"
 */

export const loadRoundStyles = () =>
  loadStyles("table/scene.css", "games/specific/specific.css", "classroom/round.css");

/**
 * @param {Line} line
 * @param {{onTouch: (tile: string, at: number) => void, onCue: () => void}} owner
 */
export function roundBoard(line, { onTouch, onCue }) {
  const dice = createDice();
  const grid = createGrid(onTouch);
  const field = h("div", { class: "round-field" }, grid.node);
  const sizer = new ResizeObserver(() => grid.resize(field.clientWidth, field.clientHeight));
  sizer.observe(field);
  line.signal.addEventListener("abort", () => sizer.disconnect());
  let [number, timer, cued] = [0, 0, false];

  /** @param {QuestionShown} question */
  function roll({ view, show_at }) {
    const ms = line.socket.local(show_at) - performance.now();
    clearTimeout(timer);
    cued = ms <= 0;
    if (cued) return dice.show(view.dice);
    dice.roll(view.dice, ms);
    timer = setTimeout(() => {
      cued = true;
      dice.show(view.dice);
      if (!line.signal.aborted) onCue();
    }, ms);
  }

  /**
   * Draw a question, with notes on some tiles. Returns whether the dice have landed.
   * @param {QuestionShown} question @param {Map<unknown, {node: Node, label: string}>} notes
   */
  function show(question, notes) {
    const { view, right } = question;
    if (question.number !== number) roll(question);
    number = question.number;
    // Nobody holds a tile to steal, so the "?" leaves a gap.
    grid.show({ view: { ...view, held: [[QUESTION]] }, mine: [] });
    grid.lightUp((right ?? []).map(String));
    patch(field, { "data-revealed": right !== null });
    for (const tile of view.layout) {
      const [place, note] = [grid.placeOf(tile), notes.get(tile)];
      const words = [tileName(tile), right?.includes(tile) && t("round.fits"), note?.label];
      patch(place, { "aria-label": words.filter(Boolean).join(", "), "data-noted": !!note });
      place.querySelector(".round-note")?.remove();
      if (note) place.append(h("span", { class: "round-note" }, note.node));
    }
    return cued;
  }

  return { dice: dice.node, field, show, focus: () => grid.tabStop().focus() };
}

/** A tile, front and back. @param {string} tile @param {QuestionShown} question */
export const bothSides = (tile, { view }) =>
  h("div", { class: "round-sides", "aria-hidden": true }, front(tile), back(tile, view.dice));
