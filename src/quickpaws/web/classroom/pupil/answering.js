// The whole-class round on a pupil's device. Pupils who share a device answer in turn.

import { art } from "../../core/art.js";
import { fill, h, setText } from "../../core/dom.js";
import { list, t } from "../../core/i18n.js";
import { pop } from "../../core/motion.js";
import { sound } from "../../core/sound.js";
import { say } from "../../core/speech.js";
import { avatar } from "../../ui/badge.js";
import { button } from "../../ui/button.js";
import { muteButton } from "../../ui/device.js";
import { openDialog } from "../../ui/dialog.js";
import { isolatedPupilName, pupilBadge, starCount } from "../names.js";
import { roundBoard } from "../round.js";

/** @import {ClassView, PupilView, QuestionView} from "../../generated/classroom.js" */

const MAX_ANSWER_MS = 86_400_000; // The longest answer time that the server accepts.

/**
 * @param {import("../connection.js").ClassConnection} connection
 * @param {import("./joining.js").Joining} joining
 */
export function answering(connection, joining) {
  const board = roundBoard(connection, { onTouch, redraw: draw });
  const words = h("h1", { "aria-live": "polite" });
  const who = h("div", { class: "class-round-who" });
  const cover = h("div", { class: "class-round-cover panel", hidden: true });
  const top = h("div", { class: "class-round-top" }, board.dice, words);
  const label = t("pupil.who");
  const onPress = () => openDialog(label, [joining.controls()]);
  const whoButton = button({ label, icon: "family", kind: "round", onPress });
  const foot = h("div", { class: "class-line" }, whoButton, who, muteButton(connection.signal));
  const node = h("div", { class: "class-round-pupil" }, top, board.field, foot);
  board.field.append(cover);
  /** @type {ClassView | null} */
  let view = null;
  /** The pupil whose turn it is to answer, and the time at which that turn began. */
  let turn = /** @type {{question: number, player: number, since: number} | null} */ (null);
  let coveredFor = "";

  /** @param {string} tile @param {number} at */
  function onTouch(tile, at) {
    if (!turn || at < turn.since) return;
    const { question, player, since } = turn;
    const ms = Math.min(at - since, MAX_ANSWER_MS);
    // The server keeps only a pupil's first answer, so repeated taps need no guard here.
    if (connection.send({ type: "answer", question, player, at: tile, ms })) sound("paw");
  }

  /** @param {QuestionView} question @param {PupilView} pupil */
  function begin(question, pupil) {
    turn = { question: question.number, player: pupil.id, since: performance.now() };
    draw();
    board.focus();
  }

  function draw() {
    const question = view?.question;
    if (!view || !question) return;
    const here = view.pupils.filter((pupil) => !pupil.gone);
    // A different pupil answers first in each round. One who has not come to the tablet is last.
    here.push(...here.splice(0, (question.number - 1) % here.length));
    here.sort((a, b) => Number(a.called) - Number(b.called));
    const toAnswer = question.right ? [] : here.filter((pupil) => !pupil.answered);
    const chosen = turn?.question === question.number ? turn.player : null;
    const next = toAnswer.find((pupil) => pupil.id === chosen) ?? toAnswer[0];
    // Hide the chosen answers until every pupil on this device has answered, to prevent copying.
    const renderer = board.show(question, marks(next ? [] : here));
    if (turn?.question !== question.number || turn.player !== next?.id) turn = null;
    const handOver = next && renderer && !turn && here.some((one) => one.answered || one.called);
    if (next && renderer && !turn && !handOver) return begin(question, next);

    const before = words.textContent;
    if (!renderer) setText(words, t("round.rolling"));
    else if (question.right) setText(words, results(here, question, renderer));
    else if (!next) setText(words, t("round.sent"));
    else {
      const call = here.length > 1 ? t("round.turn", { name: isolatedPupilName(next) }) : "";
      setText(words, `${call} ${renderer.riddle(question)}`.trim());
    }
    // A waiting pupil can tap their own name to answer first, so that an absent partner does not
    // block them.
    const cards = here.map((pupil) => {
      const card = standing(pupil, here, pupil === next && here.length > 1);
      if (!turn || pupil === next || pupil.answered) return card;
      const words = { "aria-label": t("round.me-first", { name: isolatedPupilName(pupil) }) };
      return h("button", { type: "button", ...words, onclick: () => begin(question, pupil) }, card);
    });
    fill(who, cards);
    who.toggleAttribute("data-crowded", here.length > 2);
    if (handOver) askToHandOver(question, next);
    if (!handOver) cover.hidden = true;
    if (before === words.textContent) return;
    say(words.textContent ?? "");
    if (here.some((pupil) => question.right?.includes(pupil.answer ?? ""))) {
      sound("right");
      pop(who);
    }
  }

  /**
   * Cover the board until the next pupil presses a button. Otherwise a double tap by the previous
   * pupil, or a late tap on the tablet's previous screen, would count as the next pupil's answer.
   * @param {QuestionView} question @param {PupilView} pupil
   */
  function askToHandOver(question, pupil) {
    const key = `${question.number} ${pupil.id}`;
    if (!cover.hidden && key === coveredFor) return;
    coveredFor = key;
    const label = t("round.turn", { name: isolatedPupilName(pupil) });
    const onPress = () => begin(question, pupil);
    const ready = button({ label, icon: "play", kind: "go big", onPress });
    fill(cover, avatar(pupil), ready);
    cover.hidden = false;
    ready.focus();
  }

  /**
   * @param {ClassView | null} now The latest class view, or null while the page shows another
   *   screen.
   */
  function update(now) {
    view = now;
    if (!now) {
      turn = null;
      board.close();
    }
    draw();
  }

  return { node, update };
}

/**
 * Build the board notes that put each pupil's avatar on the answer that the pupil chose.
 * @param {PupilView[]} pupils
 */
function marks(pupils) {
  const notes = pupils.map(({ answer }) => {
    const faces = pupils.filter((pupil) => pupil.answer === answer).map(avatar);
    return /** @type {const} */ ([
      answer,
      { node: h("span", { "data-crowded": faces.length > 2 }, faces), label: t("round.chosen") },
    ]);
  });
  return new Map(notes);
}

/**
 * Return the feedback text for a revealed question: praise for each right answer, and an
 * explanation of each wrong one.
 * @param {PupilView[]} pupils
 * @param {QuestionView} question
 * @param {import("../round.js").QuestionRenderer} renderer
 */
function results(pupils, question, renderer) {
  const { right } = question;
  const answered = pupils.filter(({ answer }) => answer !== null);
  const winners = answered.filter(({ answer }) => right?.includes(answer ?? ""));
  const lessons = answered
    .filter((pupil) => !winners.includes(pupil))
    .map(({ answer }) => renderer.lesson(`${answer}`, question));
  const names = list(winners.map(isolatedPupilName));
  const praise = winners.length ? [t("round.right", { names, count: winners.length })] : [];
  return [...new Set(lessons), ...praise].join(" ") || t("round.missed");
}

/** @param {PupilView} pupil @param {PupilView[]} here @param {boolean} next */
const standing = (pupil, here, next) =>
  h(
    "span",
    { class: "class-round-standing", "data-next": next },
    next && art("pieces/paw", "icon"),
    pupilBadge(pupil, here),
    starCount(pupil.stars),
  );
