// The data model of a tutorial, which is a scripted game. Each step (`Beat`) gives a caption, the
// pointer's targets and the game actions to play.

import { readRecord } from "../replay/frames.js";

/**
 * @typedef {string | {at: string, mouseOn: number}} Spot A target for the pointer: a CSS selector,
 *   or the mouse hidden on card number `mouseOn`, where `at` selects the card's element.
 *
 * @typedef {object} Beat
 * @property {string} [say] The caption's translation key, without the prefix `learn.GAME.`.
 * @property {Spot[]} [point] The targets that the pointer visits in order. It stays on the last.
 * @property {"roll" | "move" | "press" | "pass"} [asks] The input that the learner must give. If
 *   this is omitted, the step only shows its caption.
 * @property {any[]} [plays] The game actions to play after this step, in the game record's format.
 *   The learner's action comes first.
 * @property {object[]} [others] Other legal moves, which the board offers but the step rejects.
 * @property {boolean} [alone] Whether the learner first tries without the pointer. Such a step also
 *   needs the translation key `say` + ".hint".
 * @property {number} [rest] The pause after the actions are played, in ms.
 *
 * @typedef {{options: object, deal: object, beats: Beat[]}} Chapter One scripted game within a
 *   tutorial.
 *
 * @typedef {object} Ruling The verdict on the learner's press in a race. The press is right unless
 *   `say` is set.
 * @property {string} [say]
 * @property {import("../core/i18n.js").Values} [values]
 * @property {object[]} [events] The game events that animate the mistake.
 * @property {[string, string]} [instead] The scripted answer, and the different right answer that
 *   the learner chose.
 *
 * @typedef {object} Course
 * @property {Chapter[]} chapters
 * @property {string} racePhase The game phase in which players race. The board plays the cue's
 *   lead-in before this phase.
 * @property {(pick: import("../generated/protocol.js").Pick, action: any, view: any) => Ruling} [judge]
 * @property {string} [detour] The CSS selector of a button that the learner must tap first whenever
 *   it is visible, such as an overlay's close button.
 */

export const [YOU, BOT] = [0, 1];

/** A chapter's game record, and the board frames that the server computes from that record. */
export class Script {
  /** @param {string} game @param {Chapter} chapter */
  static async load(game, { options, deal, beats }) {
    const header = { format: "quickpaws", version: 1, game, players: ["You", "Bot"], options };
    const actions = [deal, ...beats.flatMap((beat) => beat.plays ?? [])];
    const lines = [header, ...actions].map((line) => JSON.stringify(line));
    return new Script(lines, await readRecord(lines.join("\n")));
  }

  /** @param {string[]} lines @param {import("../replay/frames.js").Replay} replay */
  constructor(lines, { frames, pictures }) {
    this.lines = lines;
    this.frames = frames;
    this.pictures = pictures;
  }

  /**
   * Return a copy of this script in which the two values in `pair` are swapped in every action
   * after frame `at`.
   * @param {number} at @param {string[]} pair
   */
  async swapped(at, [one, other]) {
    const swap = (/** @type {string} */ _, /** @type {unknown} */ value) =>
      value === one ? other : value === other ? one : value;
    const lines = this.lines.map((line, index) =>
      index > at + 1 ? JSON.stringify(JSON.parse(line, swap)) : line,
    );
    return new Script(lines, await readRecord(lines.join("\n")));
  }
}
