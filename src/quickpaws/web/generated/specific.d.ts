// Written by scripts/client-types. Do not edit.

export interface Dice {
  legs: "0-2" | "4" | "6+" | null;
  environment: "land" | "sky" | "water" | null;
  diet: "carnivore" | "herbivore" | "omnivore" | null;
}

export interface View {
  game: "specific";
  phase: "choose" | "deal" | "give-back" | "over" | "race" | "roll";
  turn: number;
  variant: "first-steps" | "intermediate" | "standard";
  target: number;
  layout: Array<string>;
  held: Array<Array<string>>;
  chosen: Array<"diet" | "environment" | "legs">;
  dice: Dice | null;
  touched: Array<number>;
  owing: Array<number>;
  winners: Array<number>;
}

export interface Options {
  variant: "first-steps" | "intermediate" | "standard";
  target: number | null;
  keep_hunting: boolean;
  stealing: boolean;
}

export interface Chose {
  type: "chose";
  seat: number;
  dice: Array<"diet" | "environment" | "legs">;
}

export interface Rolled {
  type: "rolled";
  seat: number;
  dice: Dice;
}

export interface Touched {
  type: "touched";
  seat: number;
  outcome: "needless-question" | "no-pick" | "protected" | "stolen" | "taken" | "wrong-name" | "wrong-tile";
  tile: string | null;
  names: number | null;
  owes: boolean;
}

export interface RoundClosed {
  type: "round-closed";
  timed_out: boolean;
  fitting: Array<string>;
}

export interface GaveBack {
  type: "gave-back";
  seat: number;
  tile: string;
}

export interface Won {
  type: "won";
  winners: Array<number>;
}

export type GameEvent = Chose | Rolled | Touched | RoundClosed | GaveBack | Won;

export interface Deal {
  do: "deal";
  tiles: Array<string>;
}

export interface Choose {
  do: "choose";
  seat: number;
  dice: Array<"diet" | "environment" | "legs">;
}

export interface Roll {
  do: "roll";
  legs?: "0-2" | "4" | "6+" | null;
  environment?: "land" | "sky" | "water" | null;
  diet?: "carnivore" | "herbivore" | "omnivore" | null;
}

export interface Touch {
  do: "touch";
  seat: number;
  tile?: string | null;
  names?: number | null;
  ms?: number | null;
}

export interface GiveBack {
  do: "give-back";
  seat: number;
  tile: string;
}

export interface TimeUp {
  do: "time-up";
}

export type GameAction = Deal | Choose | Roll | Touch | GiveBack | TimeUp;
