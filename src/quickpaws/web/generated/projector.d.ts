// Written by scripts/client-types. Do not edit.

export interface SpecificSetup {
  game: "specific";
  variant: "first-steps" | "intermediate" | "standard";
  dice: number;
  tiles: Array<string>;
  teams: number;
  rival: "easy" | "expert" | "normal" | "random";
}

export interface EeekSetup {
  game: "eeek";
  highest: 10 | 20 | 100;
  camouflage: "easy" | "hard" | "medium";
  teams: number;
  rival: "easy" | "expert" | "normal" | "random";
}

export interface Next {
  type: "next";
}

export interface Mark {
  type: "mark";
  teams: Array<number>;
}

export interface ChooseRoll {
  type: "choose";
  faces: Array<string>;
}

export interface Finish {
  type: "finish";
}

export interface Progress {
  setup: SpecificSetup | EeekSetup;
  seed: number;
  steps: Array<Next | Mark | ChooseRoll | Finish>;
}

export interface Dice {
  legs: "0-2" | "4" | "6+" | null;
  environment: "land" | "sky" | "water" | null;
  diet: "carnivore" | "herbivore" | "omnivore" | null;
}

export interface TileBoard {
  game: "specific";
  tiles: Array<string>;
  columns: number;
  rolled: Array<"diet" | "environment" | "legs">;
  dice: Dice;
  explained: number;
  answer: string | null;
  rival_answer: string | null;
}

export interface Goal {
  category: "even" | "higher" | "lower" | "odd";
  to_beat: number;
}

export interface CardBoard {
  game: "eeek";
  side: number;
  prizes: Array<number>;
  card: number | null;
  svg: string;
  goal: Goal | null;
  fits: boolean | null;
  hand: number;
  holding: Array<number>;
  dropped: Array<number>;
  spot: [number, number, number] | null;
  squares: Array<[number, number]>;
}

export interface Scene {
  phase: "answer" | "boards" | "explain" | "look" | "over" | "ready" | "rolling" | "scored" | "search" | "verdict" | "vote" | "welcome";
  number: number;
  length: number;
  worth: number;
  scores: Array<number>;
  gains: Array<number>;
  board: TileBoard | CardBoard | null;
  asked: Array<number>;
  faces: Array<Array<string>>;
  to_choose: number;
  places: Array<number>;
  found: Array<string | number>;
}
