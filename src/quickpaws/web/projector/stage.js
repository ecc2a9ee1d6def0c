// A projector game in play. Python turns the saved steps into a scene, and this module draws it and
// turns the teacher's commands into more steps, or fewer.

import { ApiError, api, messageOf } from "../core/api.js";
import { keepAwake } from "../core/awake.js";
import { fill, h, patch } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { land } from "../core/motion.js";
import { wait } from "../core/pace.js";
import { go, refresh } from "../core/router.js";
import { sound } from "../core/sound.js";
import { say, stopSpeaking } from "../core/speech.js";
import { nameOf } from "../ui/badge.js";
import { button } from "../ui/button.js";
import { notice } from "../ui/page.js";
import { toast } from "../ui/toast.js";
import { createCaption } from "./caption.js";
import { createCardBoard } from "./cards.js";
import { ending, welcome } from "./ceremony.js";
import { createControls } from "./controls.js";
import { openChooser, openMenu } from "./dialogs.js";
import { onCommand, toggleFullScreen } from "./keys.js";
import { afterPress, afterTouch, hasBegun, markingBefore, UNMARKED } from "./marking.js";
import { isOutdated, saveGame } from "./store.js";
import { createScoreboard, gainers, teamsOf } from "./teams.js";
import { createTileBoard } from "./tiles.js";

/**
 * @import {Progress, Scene} from "../generated/projector.js"
 * @import {Board} from "./board.js"
 * @import {Marking} from "./marking.js"
 * @import {SavedGame} from "./store.js"
 */

const BOARDS = { specific: createTileBoard, eeek: createCardBoard };

/** @param {Board} board @param {SavedGame} game @returns {Promise<Scene>} */
const fetchScene = ({ setup }, { seed, steps }) => api("api/projector", { setup, seed, steps });

/** Creates the notice for a saved game that cannot be shown. @param {unknown} error */
function cannotOpen(error) {
  const lasting = error instanceof ApiError && [400, 404].includes(error.status);
  const way = lasting
    ? button({ label: t("projector.new"), icon: "play", kind: "go big", href: "projector" })
    : button({ label: t("common.retry"), icon: "again", kind: "go big", onPress: refresh });
  return notice(t("projector.cannot-open"), messageOf(error), undefined, way);
}

/** @param {HTMLElement} root @param {SavedGame} game @param {AbortSignal} signal */
export async function showStage(root, game, signal) {
  const teams = teamsOf(game.choices);
  const caption = createCaption(signal);
  /** @type {Board} */
  let board;
  /** @type {Scene} */
  let scene;
  try {
    board = await BOARDS[game.choices.game](game.choices, teams, { signal, tell });
    scene = await fetchScene(board, game);
  } catch (error) {
    return root.append(cannotOpen(error));
  }
  if (signal.aborted) return;

  const scoreboard = createScoreboard(teams, obey);
  const controls = createControls(obey);
  const [cue, field] = ["cue", "field"].map((name) => h("div", { class: `projector-${name}` }));
  const blank = h("button", {
    class: "projector-blank",
    hidden: true,
    onclick: () => obey("blank"),
  });
  patch(blank, { "aria-label": t("projector.unblank") });
  const node = h("div", { class: "projector whole-screen", "data-game": game.choices.game });
  fill(node, cue, caption.node, field, scoreboard.node, controls.node, blank);
  /** @type {import("./ceremony.js").Ceremony | null} */
  let ceremony = null;
  let busy = false;

  /** Shows a sentence in place of the caption, until that is next drawn. @param {string} text */
  function tell(text) {
    caption.show(text, "");
    say(text);
  }

  /** Draws everything that depends on the marks, and returns the headline. */
  function drawMarks() {
    const words = ceremony?.words ?? board.words(scene);
    const marks = scene.asked.length ? board.marks(scene) : null;
    const { turn } = game.marking;
    const question = turn === null ? marks?.which : marks?.ask(nameOf(teams[scene.asked[turn]]));
    scoreboard.show(scene, game.marking, ceremony ? null : board);
    const progress = ceremony ? "" : board.progress(scene);
    controls.show(scene, game.marking, { next: words.next, progress, marks });
    caption.show(words.headline, [words.hint, question].filter(Boolean).join("\n"));
    return words.headline;
  }

  /** @param {boolean} lively Whether to play the scene's sounds and motion. */
  function draw(lively) {
    const { phase } = scene;
    land();
    ceremony = scene.board
      ? null
      : phase === "over"
        ? ending(teams, board, scene)
        : welcome(teams, board);
    patch(node, { "data-phase": phase, "data-ceremony": Boolean(ceremony), "aria-busy": busy });
    if (ceremony || !field.contains(board.node)) {
      fill(cue, !ceremony && board.cue);
      fill(field, ceremony?.node ?? board.node);
    }
    if (!ceremony) board.show(scene);
    const headline = drawMarks();
    if (!lively) return stopSpeaking();
    say(headline);
    if (ceremony) return void ceremony.perform(signal);
    board.perform(scene);
    scoreboard.celebrate(scene, board.source(scene));
    if (gainers(scene).length) sound("bank");
    else if (phase === "scored") sound("wrong");
    if (phase === "boards") sound("turn");
  }

  /** Shows the game as another tab has left it, if one has played on. Returns whether it has. */
  function catchUp() {
    const outdated = isOutdated(game);
    if (outdated) refresh();
    return outdated;
  }

  /**
   * Saves and shows other steps, once Python has accepted them.
   * @param {Progress["steps"]} steps @param {Marking} [marking]
   */
  async function moveTo(steps, marking = UNMARKED) {
    const forward = steps.length > game.steps.length;
    busy = true;
    patch(node, { "aria-busy": true });
    const next = await fetchScene(board, { ...game, steps }).catch((error) => {
      if (!signal.aborted) toast(messageOf(error));
    });
    if (signal.aborted || catchUp()) return;
    if (next) {
      [scene, game] = [next, { ...game, steps, marking, over: next.phase === "over" }];
      saveGame(game);
      const lead = forward && scene.board ? board.introduce(scene) : 0;
      if (lead) await wait(lead, signal);
      draw(forward);
    }
    busy = false;
    patch(node, { "aria-busy": false });
  }

  const take = (/** @type {Progress["steps"][number]} */ step) => moveTo([...game.steps, step]);

  /** @param {Marking} marks */
  function mark(marks) {
    if (catchUp()) return;
    game = { ...game, marking: marks };
    saveGame(game);
    sound("step");
    drawMarks();
  }

  function undo() {
    const last = game.steps.at(-1);
    if (hasBegun(game.marking)) mark(UNMARKED);
    else if (last) moveTo(game.steps.slice(0, -1), markingBefore(last));
  }

  /** Ends the game early. The teams that are marked on the screen get their stars first. */
  function finish() {
    const { picked } = game.marking;
    /** @type {Progress["steps"]} */
    const marks = picked.length ? [{ type: "mark", teams: picked }] : [];
    return moveTo([...game.steps, ...marks, { type: "finish" }]);
  }

  /** Handles Next or Back. @param {boolean} next */
  function press(next) {
    if (!next && !hasBegun(game.marking)) return undo();
    if (scene.phase === "over") return go("projector");
    if (!scene.asked.length) return take({ type: "next" });
    const { marking: marks, complete } = afterPress(game.marking, scene.asked, next);
    return complete ? take({ type: "mark", teams: marks.picked }) : mark(marks);
  }

  /** @param {import("./controls.js").Command} command */
  function obey(command) {
    const { asked, board: playing } = scene;
    if (command === "full-screen") return toggleFullScreen();
    if (command === "blank" || !blank.hidden) {
      blank.hidden = !blank.hidden;
      return stopSpeaking();
    }
    // A teacher on a slow link presses again. Obeying that would skip a scene, or give an answer away.
    if (busy) return;
    if (command === "next" || command === "back") press(command === "next");
    else if (command === "undo") undo();
    else if (command === "menu") openMenu(playing ? finish : null);
    else if (command === "choose")
      openChooser(scene, board, (faces) => take({ type: "choose", faces }));
    else if (typeof command === "number")
      asked.includes(command) && mark(afterTouch(game.marking, command));
    else if (asked.length) take({ type: "mark", teams: command === "all" ? asked : [] });
  }

  // After a tap, Enter and Space mean Next again, and not the button that was tapped.
  node.addEventListener("click", ({ detail }) => {
    if (detail || !node.contains(document.activeElement)) controls.focus();
  });
  // The second click of a double click would skip a scene, or take a team's mark away again.
  node.addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), true);
  // A page that the browser has frozen misses this event, so each save checks too.
  addEventListener("storage", catchUp, { signal });
  signal.addEventListener("abort", () => {
    stopSpeaking();
    land();
  });
  onCommand(obey, signal);
  keepAwake(signal);
  document.title = `${t("projector.title")} · Quickpaws`;
  root.append(node);
  draw(!game.steps.length);
  controls.focus();
}
