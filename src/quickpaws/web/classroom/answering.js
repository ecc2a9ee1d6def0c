// The whole-class round on a pupil's device. Two who share it answer in turn.

import { art } from "../core/art.js";
import { fill, h, setText } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { pop } from "../core/motion.js";
import { sound } from "../core/sound.js";
import { say } from "../core/speech.js";
import { lesson, riddle } from "../games/specific/words.js";
import { avatar } from "../ui/badge.js";
import { button } from "../ui/button.js";
import { muteButton } from "../ui/device.js";
import { pupilBadge, pupilNamed, starCount } from "./names.js";
import { roundBoard } from "./round.js";

/** @import {ClassShown, PupilShown, QuestionShown} from "../generated/classroom.js" */

const LONGEST = 86_400_000; // The server refuses a longer time.

/** @param {import("./line.js").Line} line */
export function answering(line) {
  const board = roundBoard(line, { onTouch, onCue: draw });
  const words = h("h1", { "aria-live": "polite" });
  const who = h("div", { class: "round-who" });
  const cover = h("div", { class: "round-cover panel", hidden: true });
  const top = h("div", { class: "round-top" }, board.dice, words);
  const foot = h("div", { class: "class-line" }, who, muteButton(line.signal));
  const node = h("div", { class: "round-pupil" }, top, board.field, foot);
  board.field.append(cover);
  /** @type {ClassShown | null} */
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

  /** @param {QuestionShown} question @param {PupilShown} pupil */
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
    const next = question.right ? undefined : here.find((pupil) => !pupil.answered);
    // A choice stays out of sight until the other has made theirs.
    const cued = board.show(question, marks(next ? [] : here));
    if (turn?.question !== question.number || turn.player !== next?.id) turn = null;
    const handOver = next && !turn && here.some((pupil) => pupil.answered);
    if (next && cued && !turn && !handOver) return begin(question, next);

    const before = words.textContent;
    if (question.right) setText(words, results(here, question));
    else if (!cued) setText(words, t("round.rolling"));
    else if (!next) setText(words, t("round.sent"));
    else {
      const call = here.length > 1 ? t("round.turn", { name: pupilNamed(next) }) : "";
      setText(words, `${call} ${riddle(question.view.dice)}`.trim());
    }
    fill(
      who,
      here.map((pupil) => standing(pupil, pupil === next && here.length > 1)),
    );
    if (handOver && cover.hidden) askToHandOver(question, next);
    if (!handOver) cover.hidden = true;
    if (before === words.textContent) return;
    say(words.textContent ?? "");
    if (here.some((pupil) => question.right?.includes(pupil.answer ?? ""))) {
      sound("right");
      pop(who);
    }
  }

  /** So that the first one's second tap is not the other's answer. @param {QuestionShown} question @param {PupilShown} pupil */
  function askToHandOver(question, pupil) {
    const label = t("round.turn", { name: pupilNamed(pupil) });
    const onPress = () => begin(question, pupil);
    const ready = button({ label, icon: "play", kind: "go big", onPress });
    fill(cover, avatar(pupil), ready);
    cover.hidden = false;
    ready.focus();
  }

  /** @param {ClassShown | null} now Null while another screen shows. */
  function update(now) {
    shown = now;
    if (!now) turn = null;
    draw();
  }

  return { node, update };
}

/** Each pupil's picture on the tile that they chose. @param {PupilShown[]} pupils */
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

/** A star, or what was wrong with the tile. @param {PupilShown[]} pupils @param {QuestionShown} question */
function results(pupils, { right, view }) {
  const told = pupils.flatMap((pupil) => {
    if (pupil.answer === null) return [];
    if (right?.includes(pupil.answer)) return t("round.right", { name: pupilNamed(pupil) });
    return lesson(`${pupil.answer}`, view.dice);
  });
  return [...new Set(told)].join(" ") || t("round.missed");
}

/** @param {PupilShown} pupil @param {boolean} next */
const standing = (pupil, next) =>
  h(
    "p",
    { "data-next": next },
    next && art("pieces/paw", "icon"),
    pupilBadge(pupil),
    starCount(pupil.stars),
  );
