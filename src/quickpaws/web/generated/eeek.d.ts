// Written by scripts/client-types. Do not edit.

export interface Dice {
  steps: number;
  arrow: "down" | "up";
  category: "even" | "higher" | "lower" | "odd";
}

export interface Pile {
  top: number;
  count: number;
}

export interface View {
  game: "eeek";
  phase: "deal" | "decide" | "flip" | "look" | "move" | "over" | "roll";
  turn: number;
  target: number;
  grid: Array<number | null>;
  figurine: number | null;
  dice: Dice | null;
  look: number | null;
  hand: Array<number>;
  to_beat: number | null;
  piles: Array<Pile>;
  draw: number;
  sitting_out: Array<number>;
  winners: Array<number>;
  highest: 10 | 20 | 100;
}

export interface Options {
  target: number;
  mice: number;
  highest: 10 | 20 | 100;
}

export interface Rolled {
  type: "rolled";
  seat: number;
  dice: Dice;
}

export interface Moved {
  type: "moved";
  seat: number;
  path: Array<number>;
}

export interface Flipped {
  type: "flipped";
  seat: number;
  cell: number;
  card: number;
}

export interface Matched {
  type: "matched";
  seat: number;
  cell: number;
  card: number;
}

export interface Missed {
  type: "missed";
  seat: number;
  cell: number;
  lost: number;
}

export interface Banked {
  type: "banked";
  seat: number;
  count: number;
  bonus: boolean;
}

export interface Refilled {
  type: "refilled";
  cell: number;
  card: number;
}

export interface Caught {
  type: "caught";
  seat: number;
  cell: number;
  card: number;
}

export interface FalseGrab {
  type: "false-grab";
  seat: number;
  cell: number | null;
}

export interface Won {
  type: "won";
  winners: Array<number>;
}

export type GameEvent = Rolled | Moved | Flipped | Matched | Missed | Banked | Refilled | Caught | FalseGrab | Won;

export interface Deal {
  do: "deal";
  cards: Array<number>;
  mice: Array<number>;
  figurine: number;
}

export interface Roll {
  do: "roll";
  steps: number;
  arrow: "down" | "up";
  category: "even" | "higher" | "lower" | "odd";
}

export interface Move {
  do: "move";
  seat: number;
  to: number;
}

export interface Flip {
  do: "flip";
  seat: number;
  cell: number;
}

export interface Grab {
  do: "grab";
  seat: number;
  cell?: number | null;
  ms?: number | null;
}

export interface Stop {
  do: "stop";
  seat: number;
}

export interface TimeUp {
  do: "time-up";
}

export type GameAction = Deal | Roll | Move | Flip | Grab | Stop | TimeUp;
