// The board for a whole-class round, in which every pupil answers the same question. The teacher's
// projected page and the pupils' pages both use it.

import { fill, h, patch } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { toast } from "../ui/toast.js";
import { numberQuestion } from "./number-question.js";
import { tileQuestion } from "./tile-question.js";

/**
 * @import {QuestionView} from "../generated/classroom.js"
 * @import {ClassConnection} from "./connection.js"
 */

/**
 * The game-specific part of a whole-class round, which draws a question and supplies its text.
 * @typedef {object} QuestionRenderer
 * @property {HTMLElement} cue The element that shows the dice.
 * @property {HTMLElement} node The element that holds the answers to tap.
 * @property {(question: QuestionView, rollsFor: number) => void} show
 * @property {(question: QuestionView) => {at: string, name: string, place: HTMLElement}[]} places
 * @property {(width: number, height: number) => void} resize
 * @property {() => void} focus
 * @property {(question: QuestionView) => string} riddle
 * @property {(question: QuestionView) => string} verdict
 * @property {(at: string, question: QuestionView) => string} lesson Explain why the answer `at` is
 *   wrong. Returns "" for a right answer.
 * @property {(at: string, question: QuestionView) => Node[]} closeUp
 *
 * @typedef {(question: QuestionView, onTouch: (at: string, when: number) => void,
 *   signal: AbortSignal) => Promise<QuestionRenderer>} CreateRenderer
 */

/** @type {Record<string, CreateRenderer>} */
const RENDERERS = { specific: tileQuestion, eeek: numberQuestion };

/**
 * @param {ClassConnection} connection
 * @param {{onTouch: (at: string, when: number) => void, redraw: () => void}} owner
 */
export function roundBoard(connection, { onTouch, redraw }) {
  const [dice, field] = [
    h("div", { class: "class-round-cue" }),
    h("div", { class: "class-round-field" }),
  ];
  /** @type {QuestionRenderer | null} */
  let renderer = null;
  let rendererKey = "";
  let open = new AbortController();
  let [number, timer, cued] = [0, 0, false];
  const resize = () => renderer?.resize(field.clientWidth, field.clientHeight);
  const sizer = new ResizeObserver(resize);
  sizer.observe(field);
  connection.signal.addEventListener("abort", () => {
    sizer.disconnect();
    close();
  });

  /**
   * Remove the question and release its deck. A page has one active deck at a time, and the pupil's
   * table may use a different one.
   */
  function close() {
    open.abort();
    clearTimeout(timer);
    renderer?.node.remove();
    fill(dice);
    [renderer, rendererKey, number] = [null, "", 0];
  }

  /** @param {QuestionView} question @param {string} key */
  async function make(question, key) {
    close();
    [rendererKey, open] = [key, new AbortController()];
    const { signal } = open;
    const made = await RENDERERS[question.game](question, onTouch, signal).catch((error) => {
      toast(error.message);
      if (!signal.aborted) rendererKey = ""; // The next `show` call retries.
    });
    if (!made || signal.aborted) return;
    renderer = made;
    fill(dice, made.cue);
    field.prepend(made.node);
    resize();
    redraw();
  }

  /** @param {QuestionRenderer} current @param {QuestionView} question */
  function roll(current, question) {
    const ms = Math.max(connection.socket.local(question.show_at) - performance.now(), 0);
    clearTimeout(timer);
    [number, cued] = [question.number, ms === 0];
    if (cued) return;
    current.show(question, ms);
    timer = setTimeout(() => {
      cued = true;
      redraw();
    }, ms);
  }

  /**
   * Draw a question, and attach `notes` (vote counts or avatars) to their answers. Returns the
   * renderer, or null while the renderer is loading or the dice are rolling.
   * @param {QuestionView} question
   * @param {Map<unknown, {node: Node, label: string}>} notes
   */
  function show(question, notes) {
    const key = JSON.stringify([question.game, question.appearance]);
    if (key !== rendererKey) make(question, key);
    if (!renderer) return null;
    if (question.number !== number) roll(renderer, question);
    if (cued) renderer.show(question, 0);
    patch(field, { "data-revealed": question.right !== null });
    for (const { at, name, place } of renderer.places(question)) {
      const note = notes.get(at);
      const words = [name, question.right?.includes(at) && t("round.fits"), note?.label];
      patch(place, { "aria-label": words.filter(Boolean).join(", "), "data-noted": !!note });
      place.querySelector(".class-round-note")?.remove();
      if (note) place.append(h("span", { class: "class-round-note" }, note.node));
    }
    return cued ? renderer : null;
  }

  return { dice, field, show, close, focus: () => renderer?.focus() };
}
