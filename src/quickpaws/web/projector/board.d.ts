// What each game provides to the stage.

import type { Progress, Scene } from "../generated/projector.js";
import type { Expression } from "../ui/expressions.js";

export interface Words {
  headline: string;
  hint: string;
  /** The label of the Next button. */
  next: string;
}

/** The wording of a question that the teacher answers for each team. */
export interface Marks {
  /** The question about all teams, and the question about the one that is being called. */
  which: string;
  ask(name: string): string;
  yes: { label: string; icon: string };
  no: { label: string; icon: string };
  /** The labels of the buttons that answer yes, or no, for every team at once. */
  all: string;
  none: string;
  /** The label of the Next button, before and after teams have been touched. */
  begin: string;
  done: string;
}

export interface Board {
  setup: Progress["setup"];
  /** The dice, or whatever else says what is wanted. */
  cue: HTMLElement;
  node: HTMLElement;
  /** How to play, as pictures and sentences. */
  rules: [icon: string, text: string][];

  /** Starts an animation that has to end before `scene` is shown, and returns its length in ms. */
  introduce(scene: Scene): number;
  show(scene: Scene): void;
  /** Plays the sounds and motion of a scene that a step forward has led to. */
  perform(scene: Scene): void;
  /** Returns the element from which stars fly to the teams. */
  source(scene: Scene): Element;

  words(scene: Scene): Words;
  progress(scene: Scene): string;
  marks(scene: Scene): Marks;
  /** Returns a team's expression, a short note for the scoreboard, and the stars in its hand. */
  standing(scene: Scene, team: number): { mood?: Expression; text?: string; held?: number };
  /** Describes a face of a die, for choosing the roll. */
  face(face: string): { label: string; picture: Node | string };
  dieName(index: number): string;
  /** Draws something that the class found, for the ending. */
  trophy(found: string | number): { node: HTMLElement; act?: (how: { quiet: boolean }) => unknown };
}
