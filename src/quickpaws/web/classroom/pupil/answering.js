// The whole-class round on a pupil's device. Two who share it answer in turn.

import { art } from "../../core/art.js";
import { fill, h, setText } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { pop } from "../../core/motion.js";
import { sound } from "../../core/sound.js";
import { say } from "../../core/speech.js";
import { avatar } from "../../ui/badge.js";
import { button } from "../../ui/button.js";
import { muteButton } from "../../ui/device.js";
import { openDialog } from "../../ui/dialog.js";
import { pupilBadge, pupilNamed, starCount } from "../names.js";
import { roundBoard } from "../round.js";

/** @import {ClassView, PupilView, QuestionView} from "../../generated/classroom.js" */

const LONGEST = 86_400_000; // The server refuses a longer time.

/** @param {import("../connection.js").Line} line @param {import("./joining.js").Joining} joining */
export function answering(line, joining) {
  const board = roundBoard(line, { onTouch, redraw: draw });
  const words = h("h1", { "aria-live": "polite" });
  const who = h("div", { class: "class-round-who" });
  const cover = h("div", { class: "class-round-cover panel", hidden: true });
  const top = h("div", { class: "class-round-top" }, board.dice, words);
  const label = t("pupil.who");
  const onPress = () => openDialog(label, [joining.controls()]);
  const whoButton = button({ label, icon: "family", kind: "round", onPress });
  const foot = h("div", { class: "class-line" }, whoButton, who, muteButton(line.signal));
  const node = h("div", { class: "class-round-pupil" }, top, board.field, foot);
  board.field.append(cover);
  /** @type {ClassView | null} */
  let shown = null;
  /** Who may touch a tile, and since when. */
  let turn = /** @type {{question: number, player: number, since: number} | null} */ (null);

  /** @param {string} tile @param {number} at */
  function onTouch(tile, at) {
    if (!turn || at < turn.since) return;
    const { question, player, since } = turn;
    const ms = Math.min(at - since, LONGEST);
    // The server keeps only the first, so a second touch needs no guard here.
    if (line.send({ type: "answer", question, player, at: tile, ms })) sound("paw");
  }

  /** @param {QuestionView} question @param {PupilView} pupil */
  function begin(question, pupil) {
    turn = { question: question.number, player: pupil.id, since: performance.now() };
    draw();
    board.focus();
  }

  function draw() {
    const question = shown?.question;
    if (!shown || !question) return;
    const here = shown.pupils.filter((pupil) => !pupil.gone);
    if (question.number % 2 === 0) here.reverse(); // They take turns to go first.
    const toAnswer = question.right ? [] : here.filter((pupil) => !pupil.answered);
    const chosen = turn?.question === question.number ? turn.player : null;
    const next = toAnswer.find((pupil) => pupil.id === chosen) ?? toAnswer[0];
    // A choice stays out of sight until the other has made theirs.
    const asking = board.show(question, marks(next ? [] : here));
    if (turn?.question !== question.number || turn.player !== next?.id) turn = null;
    const handOver = next && !turn && here.some((pupil) => pupil.answered);
    if (next && asking && !turn && !handOver) return begin(question, next);

    const before = words.textContent;
    if (!asking) setText(words, t("round.rolling"));
    else if (question.right) setText(words, results(here, question, asking));
    else if (!next) setText(words, t("round.sent"));
    else {
      const call = here.length > 1 ? t("round.turn", { name: pupilNamed(next) }) : "";
      setText(words, `${call} ${asking.riddle(question)}`.trim());
    }
    // One who is not there must not hold up the other, who can tap their own name to go first.
    const cards = here.map((pupil) => {
      const card = standing(pupil, pupil === next && here.length > 1);
      if (!turn || pupil === next || pupil.answered) return card;
      const words = { "aria-label": t("round.me-first", { name: pupilNamed(pupil) }) };
      return h("button", { type: "button", ...words, onclick: () => begin(question, pupil) }, card);
    });
    fill(who, cards);
    if (handOver && cover.hidden) askToHandOver(question, next);
    if (!handOver) cover.hidden = true;
    if (before === words.textContent) return;
    say(words.textContent ?? "");
    if (here.some((pupil) => question.right?.includes(pupil.answer ?? ""))) {
      sound("right");
      pop(who);
    }
  }

  /** So that the first one's second tap is not the other's answer. @param {QuestionView} question @param {PupilView} pupil */
  function askToHandOver(question, pupil) {
    const label = t("round.turn", { name: pupilNamed(pupil) });
    const onPress = () => begin(question, pupil);
    const ready = button({ label, icon: "play", kind: "go big", onPress });
    fill(cover, avatar(pupil), ready);
    cover.hidden = false;
    ready.focus();
  }

  /** @param {ClassView | null} now Null while another screen shows. */
  function update(now) {
    shown = now;
    if (!now) {
      turn = null;
      board.close();
    }
    draw();
  }

  return { node, update };
}

/** Each pupil's picture on the tile that they chose. @param {PupilView[]} pupils */
function marks(pupils) {
  const notes = pupils.map(({ answer }) => {
    const faces = pupils.filter((pupil) => pupil.answer === answer).map(avatar);
    return /** @type {const} */ ([
      answer,
      { node: h("span", {}, faces), label: t("round.chosen") },
    ]);
  });
  return new Map(notes);
}

/** A star, or what was wrong with the tile. @param {PupilView[]} pupils @param {QuestionView} question @param {import("../round.js").Asking} asking */
function results(pupils, question, asking) {
  const { right } = question;
  const told = pupils.flatMap((pupil) => {
    if (pupil.answer === null) return [];
    if (right?.includes(pupil.answer)) return t("round.right", { name: pupilNamed(pupil) });
    return asking.lesson(`${pupil.answer}`, question);
  });
  return [...new Set(told)].join(" ") || t("round.missed");
}

/** @param {PupilView} pupil @param {boolean} next */
const standing = (pupil, next) =>
  h(
    "span",
    { class: "class-round-standing", "data-next": next },
    next && art("pieces/paw", "icon"),
    pupilBadge(pupil),
    starCount(pupil.stars),
  );
