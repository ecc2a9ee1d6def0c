// The interface between the practice page and what can be practised: a deck's tiles, or numbers.

import type { Child } from "../../core/dom.js";
import type { Person } from "../../people/store.js";
import type { Result, Scores } from "./mastery.js";

export interface Course {
  /** The game that it practises, by its name in games/index.js. */
  game: string;
  /** The name of the query parameter that chooses a level, such as "dice". */
  parameter: string;
  /** The query that opens this course's menu. */
  query: Record<string, string>;
  /** The easiest comes first. */
  levels: Level[];
  /** The button that chooses the deck, or the way of writing numbers. */
  picker: HTMLElement;
  /** Called after the picker has changed `query` and `levels`. The menu sets it. */
  onChange?: () => void;
  /** The deck's id. Numbers have none. */
  deck?: string;
  /** Returns a row of buttons that explain these items, if the course has such pages. */
  lookUp?(items: string[]): Child;
}

export interface Level {
  /** The level's name in storage, such as "animals/2". */
  key: string;
  /** The value of the course's `parameter`. */
  value: number;
  /** The deck's title, or the way of writing numbers. */
  subject: string;
  name: string;
  picture(): Child;
  /** What there is to master: a deck's tiles, or "higher", "lower", "odd" and "even". */
  items: readonly string[];
  itemName(item: string): string;
  itemArt(item: string): HTMLElement;
  /** The number of answers that each question offers. */
  choices: number;
  createBoard(scores: Scores, kit: Kit): Board;
}

export interface Kit {
  person: Person;
  caption: { show(story: string, prompt: string, more: string, quiet: boolean): void };
  /** The element that the board fills. */
  field: HTMLElement;
  signal: AbortSignal;
}

export interface Board {
  /** The number of questions in this run. */
  length: number;
  /** The dice, if they go beside the Show me button and not in the field. */
  dice?: HTMLElement;
  /** Deals a question, and resolves to its item once it can be answered. */
  ask(index: number): Promise<string>;
  /**
   * Resolves to the time of the right touch, on the `performance.now()` clock. Calls `onSlip` at
   * each wrong touch or request for help before that.
   */
  answer(onSlip: (result: Result) => void): Promise<number>;
  /** Called when Show me is pressed while `answer` is pending. */
  help(): void;
  /** Celebrates the answer, and resolves when the next question may come. */
  praise(result: Result): Promise<void>;
}
