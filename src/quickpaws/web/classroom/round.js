// The board of a whole-class round, for the projector and for pupils.

import { fill, h, loadStyles, patch } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { toast } from "../ui/toast.js";
import { numberQuestion } from "./number-question.js";
import { tileQuestion } from "./tile-question.js";

/**
 * @import {QuestionView} from "../generated/classroom.js"
 * @import {Line} from "./connection.js"
 */

/**
 * How one game puts a question to the class.
 * @typedef {object} Asking
 * @property {HTMLElement} cue The dice.
 * @property {HTMLElement} node What is touched.
 * @property {(question: QuestionView, rollsFor: number) => void} show
 * @property {(question: QuestionView) => {at: string, name: string, place: HTMLElement}[]} places
 * @property {(width: number, height: number) => void} resize
 * @property {() => void} focus
 * @property {(question: QuestionView) => string} riddle
 * @property {(question: QuestionView) => string} verdict
 * @property {(at: string, question: QuestionView) => string} lesson Why an answer is wrong.
 * @property {(at: string, question: QuestionView) => Node[]} closeUp
 *
 * @typedef {(question: QuestionView, onTouch: (at: string, when: number) => void,
 *   signal: AbortSignal) => Promise<Asking>} MakeAsking
 */

/** @type {Record<string, MakeAsking>} */
const WAYS_TO_ASK = { specific: tileQuestion, eeek: numberQuestion };

export const loadRoundStyles = () =>
  loadStyles("table/scene/scene.css", "games/specific/specific.css", "classroom/round.css");

/**
 * @param {Line} line
 * @param {{onTouch: (at: string, when: number) => void, redraw: () => void}} owner
 */
export function roundBoard(line, { onTouch, redraw }) {
  const [dice, field] = [
    h("div", { class: "class-round-cue" }),
    h("div", { class: "class-round-field" }),
  ];
  /** @type {Asking | null} */
  let asking = null;
  let madeFor = "";
  let open = new AbortController();
  let [number, timer, cued] = [0, 0, false];
  const resize = () => asking?.resize(field.clientWidth, field.clientHeight);
  const sizer = new ResizeObserver(resize);
  sizer.observe(field);
  line.signal.addEventListener("abort", () => {
    sizer.disconnect();
    close();
  });

  /** Give up the deck, since a table may need another. */
  function close() {
    open.abort();
    clearTimeout(timer);
    asking?.node.remove();
    fill(dice);
    [asking, madeFor, number] = [null, "", 0];
  }

  /** @param {QuestionView} question @param {string} key */
  async function make(question, key) {
    close();
    [madeFor, open] = [key, new AbortController()];
    const { signal } = open;
    const made = await WAYS_TO_ASK[question.game](question, onTouch, signal).catch((error) => {
      toast(error.message);
      if (!signal.aborted) madeFor = ""; // The next message tries again.
    });
    if (!made || signal.aborted) return;
    asking = made;
    fill(dice, made.cue);
    field.prepend(made.node);
    resize();
    redraw();
  }

  /** @param {Asking} way @param {QuestionView} question */
  function roll(way, question) {
    const ms = Math.max(line.socket.local(question.show_at) - performance.now(), 0);
    clearTimeout(timer);
    [number, cued] = [question.number, ms === 0];
    if (cued) return;
    way.show(question, ms);
    timer = setTimeout(() => {
      cued = true;
      redraw();
    }, ms);
  }

  /**
   * Draw a question, with notes on some answers. Returns nothing until the dice have landed.
   * @param {QuestionView} question @param {Map<unknown, {node: Node, label: string}>} notes
   */
  function show(question, notes) {
    const key = JSON.stringify([question.game, question.appearance]);
    if (key !== madeFor) make(question, key);
    if (!asking) return null;
    if (question.number !== number) roll(asking, question);
    if (cued) asking.show(question, 0);
    patch(field, { "data-revealed": question.right !== null });
    for (const { at, name, place } of asking.places(question)) {
      const note = notes.get(at);
      const words = [name, question.right?.includes(at) && t("round.fits"), note?.label];
      patch(place, { "aria-label": words.filter(Boolean).join(", "), "data-noted": !!note });
      place.querySelector(".class-round-note")?.remove();
      if (note) place.append(h("span", { class: "class-round-note" }, note.node));
    }
    return cued ? asking : null;
  }

  return { dice, field, show, close, focus: () => asking?.focus() };
}
