// What each game gives the client, so that nothing else needs to know which game it is.

import type { Sound } from "../core/sound.js";
import type { DeckData } from "../generated/deck-data.js";
import type { Arrange, Paw, Pick, Play, PlayerView, Settings, TableView } from "../generated/protocol.js";
import type { Pictures } from "./pictures.js";

/** One moment of a game, as this device shows it. Its events are shown once. */
export interface Frame<View = any, Event = any, Action = any> extends Omit<Play, "type"> {
  view: View;
  events: Event[];
  moves: Action[];
  /** By seat. */
  players: PlayerView[];
  /** The seats that this device holds. */
  mine: number[];
  /** The seat at each place round this screen, or null where its player has left. */
  sitters: (number | null)[];
  /** This device's presses that await a verdict, by seat. */
  pressed: Map<number, Pick>;
  /** This device's seats that have passed this race. No other device is told. */
  passed: Set<number>;
  /** The table belongs to a class. */
  inClass: boolean;
  /** This device has thrown or moved, and awaits the answer. */
  sent: boolean;
  /** The seats that `sent` is true of, for a board that has only some of them. */
  senders?: Set<number>;
  /** False in a replay. */
  live: boolean;
}

/** What a board can ask of the table. */
export interface Hands {
  roll(): void;
  move(action: unknown): void;
  /** `at` is the input event's time stamp. */
  press(seat: number, pick: Pick, at: number): void;
  pick(pick: Pick): void;
  /** Give up this race. `matches` is a pupil's answer to "does the number match?". */
  pass(seat: number, matches?: boolean): void;
}

export interface Kit {
  hands: Hands;
  pictures: Pictures;
  signal: AbortSignal;
  /** Which of the screen's boards this is, from 0. */
  arrangement: number;
  /** Where a seat's winnings are shown. */
  shelf(seat: number): HTMLElement;
  /** Run after so many ms at the table's speed, unless the game has moved on. */
  later(run: () => void, ms: number): void;
  /** Offer the keyboard the next thing to do. */
  focus(node: Element | null | undefined): void;
  /** Draw the eye to the paw pads, and the first time say why. */
  hintPads(why?: string): void;
  /** Keep the reason for a mistake in the caption for a while, even if the game moves on. */
  explain(why: string): void;
}

export interface Board {
  tray: HTMLElement;
  field: HTMLElement;
  actions?: HTMLElement;
  /** `moved` is false when the same step is drawn again. */
  show(frame: Frame, moved: boolean): void;
  /** Fill the `ms` before a cue, giving nothing away. The cue waits for the promise. */
  lead(cue: Play, ms: number): Promise<unknown> | void;
  resize(width: number, height: number): void;
  /** A pad or its key went down. It may return what to do if that turns out to be a short tap. */
  pad(seat: number, at: number): ((at: number) => void) | void;
  /** Buttons for a seat's own edge of a shared screen. */
  besidePad?(seat: number): HTMLElement;
  finish?(paws: Paw[]): void;
}

export interface Standing {
  score: number;
  /** The table is waiting for this seat. */
  active: boolean;
  /** A state to mark the seat with. */
  mark?: { icon: string; label: string };
}

/** How a table has its tiles and numbers written. */
export type Appearance = { [Key in "deck" | "numbers" | "numbers_language"]?: Settings[Key] };

export interface Game {
  ready: Promise<unknown>;
  /** Load and use a table's deck or numbers, until the signal aborts. It comes before any board. */
  dress(appearance: Omit<Appearance, "deck"> & { deck?: string | DeckData }, signal: AbortSignal): Promise<void>;
  /** The board's width over its height, on a wide screen. */
  ratio: number;
  /** Round one touch screen, each player may have a board of their own. */
  boardEach?: boolean;
  createBoard(kit: Kit): Board;
  standings(view: any): Standing[];
  /** What just happened, and why. */
  story(frame: Frame): string;
  /** What to do next. */
  prompt(frame: Frame): string;
  /** More to say aloud, which is not shown. */
  aside?(frame: Frame, pictures: Pictures): string;
  /** What to say aloud, where there is no time for the whole caption. */
  voice?(frame: Frame): string;
  /** Something more to do on the winner's screen. */
  afterword?(
    frame: Frame,
    kit: { pictures: Pictures; tv: boolean; signal: AbortSignal },
  ): HTMLElement | null;
  /** This device's own aids. */
  aids?(): HTMLElement[];
}

export type Arrangement = Omit<Arrange, "type">;

/** What home and the lobby need before the board has loaded. */
export interface Listing {
  load(): Promise<Game>;
  cover: string;
  /** An animal's noise. Whoever imitates it best goes first. */
  noise: { picture: string; sound: Sound };
  /** What a table made in the browser starts with, in place of the API's defaults. */
  startingOptions?: object;
  /** The main choice, easiest first. */
  levels(): { value: string; label: string; picture: string | Node; arrange: Arrangement }[];
  /** A small button, which opens the choice of tiles or numbers. */
  picker(arrange: (appearance: Appearance) => void): { node: HTMLElement; show(appearance: Appearance): void };
  /** Whether this is how the game comes in its box. */
  isUsual(appearance: Appearance): boolean;
  levelOf(table: TableView): string;
  /** Those in force at this table, by name. */
  houseRules(table: TableView): string[];
  /** The game's other options. */
  options(change: (options: object) => void): { node: Node; show(table: TableView): void }[];
}
