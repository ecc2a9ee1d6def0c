// A lesson is a scripted game: what is said, where the hand points, and what is then played.

import { readRecord } from "../replay/frames.js";

/**
 * @typedef {string | {at: string, mouseOn: number}} Spot A selector, or the mouse on the card that one selects.
 *
 * @typedef {object} Beat
 * @property {string} [say] The end of a key that starts `learn.GAME.`.
 * @property {Spot[]} [point] The hand visits each, and stays on the last.
 * @property {"roll" | "move" | "press" | "pass"} [asks] What the learner has to do. Without it, they listen.
 * @property {any[]} [plays] The actions that follow, as a record spells them. The learner's is first.
 * @property {object[]} [others] Moves that are on show, but not taken this time.
 * @property {boolean} [alone] No hand at first. `say` then needs a `.hint` too.
 * @property {number} [rest] How long to watch the actions, in ms.
 *
 * @typedef {{options: object, deal: object, beats: Beat[]}} Chapter One game.
 *
 * @typedef {object} Ruling On a press. With no `say`, it is right.
 * @property {string} [say]
 * @property {import("../core/i18n.js").Values} [values]
 * @property {object[]} [events] To show the mistake with.
 * @property {[string, string]} [instead] What the script expected, and the learner's own choice.
 *
 * @typedef {object} Course
 * @property {Chapter[]} chapters
 * @property {string} racePhase The phase that begins with a cue.
 * @property {(pick: import("../generated/protocol.js").Pick, action: any, view: any) => Ruling} [judge]
 * @property {string} [detour] While this is on the screen, it has to be tapped first.
 */

export const [YOU, BOT] = [0, 1];

/** A chapter's actions, with the frames that the rules make of them. */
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

  /** The same script, in which two things trade places after frame `at`. @param {number} at @param {string[]} pair */
  async swapped(at, [one, other]) {
    const swap = (/** @type {string} */ _, /** @type {unknown} */ value) =>
      value === one ? other : value === other ? one : value;
    const lines = this.lines.map((line, index) =>
      index > at + 1 ? JSON.stringify(JSON.parse(line, swap)) : line,
    );
    return new Script(lines, await readRecord(lines.join("\n")));
  }
}
