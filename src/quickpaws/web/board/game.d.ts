// The interface that each game implements, so that the rest of the client works with any game.

import type { Sound } from "../core/sound.js";
import type { DeckData } from "../generated/deck-data.js";
import type { Arrange, Paw, Pick, Play, PlayerView, Settings, TableView } from "../generated/protocol.js";
import type { Expression } from "../ui/expressions.js";
import type { Pictures } from "./pictures.js";

/** A snapshot of a game for this device to draw. Its `events` are shown only once. */
export interface Frame<View = any, Event = any, Action = any> extends Omit<Play, "type"> {
  view: View;
  /** The view of the frame that was drawn before this one. */
  before?: View;
  events: Event[];
  mistakes: Event[];
  moves: Action[];
  /** The players, indexed by seat number. */
  players: PlayerView[];
  /** The seats of the players who are playing on this device. */
  mine: number[];
  /** The seat number at each position round this screen, or null where the player has left. */
  seatsByPosition: (number | null)[];
  /** The presses sent from this device that the server has not judged yet, by seat. */
  pressed: Map<number, Pick>;
  /**
   * The seats on this device that chose to skip the current race. This is never sent to other
   * devices.
   */
  passed: Set<number>;
  /** True if the table is part of a teacher's class. */
  inClass: boolean;
  /** True while a roll or move sent from this device awaits the server's reply. */
  sent: boolean;
  /**
   * The seats whose roll or move awaits a reply. Used to compute `sent` for a board that shows only
   * some of this device's seats.
   */
  senders?: Set<number>;
  /** True in a real game, and false in a replay. */
  live: boolean;
}

/** The callbacks through which a board sends its players' actions to the table. */
export interface PlayerActions {
  roll(): void;
  move(action: unknown): void;
  /** Sends a seat's press in a race. `at` is the input event's timestamp. */
  press(seat: number, pick: Pick, at: number): void;
  pick(pick: Pick): void;
  /** Reports a touch that a shared board refused. `seat` is any of the board's seats. */
  stray?(seat: number, pick: Pick): void;
  /**
   * Skips the current race for a seat. `matches` is a pupil's answer to "does the number match?".
   */
  pass(seat: number, matches?: boolean): void;
}

export interface Kit {
  playerActions: PlayerActions;
  pictures: Pictures;
  signal: AbortSignal;
  /** The index of this board, from 0, when one screen shows a board for each player. */
  arrangement: number;
  /** Returns the element that shows the tiles or cards that a seat has won. */
  shelf(seat: number): HTMLElement;
  /** Calls `run` after `ms`, scaled by the game speed, unless the game has advanced by then. */
  later(run: () => void, ms: number): void;
  /** Moves the keyboard focus to the control that the player should use next. */
  focus(node: Element | null | undefined): void;
  /** Highlights the paw pads (the players' race buttons). */
  hintPads(): void;
  /** Shows a remark in the caption for a while, even if the game advances. Null removes it. */
  explain(remark: Remark | null): void;
}

/** A sentence that briefly replaces the caption's story. The next race always removes it. */
export interface Remark {
  text: string;
  /** Returns whether the remark is true of `frame`. If not, its text and its speech end at once. */
  holds(frame: Frame): boolean;
  /** True to speak and announce the text, for a remark that is not part of the story. */
  aloud?: boolean;
}

export interface Board {
  tray?: HTMLElement;
  field: HTMLElement;
  actions?: HTMLElement;
  /** Draws a frame. `moved` is false when the same step of the game is being redrawn. */
  show(frame: Frame, moved: boolean): void;
  /**
   * Animates the `ms` before a cue (the roll or card that starts a race) without revealing the cue.
   * The cue is not shown until the returned promise settles.
   */
  lead(cue: Play, ms: number): Promise<unknown> | void;
  resize(width: number, height: number): void;
  /**
   * Handles a press of a seat's paw pad or its key. May return a callback, which is called on
   * release if the press was a short tap.
   */
  pad(seat: number, at: number): ((at: number) => void) | void;
  /** Returns extra buttons to put beside a seat's paw pad on a shared screen. */
  besidePad?(seat: number): HTMLElement;
  /** Marks the target of a claim that was dropped because its touch had no clear owner. */
  unclear?(pick: Pick): void;
  finish?(paws: Paw[]): void;
}

export interface Standing {
  score: number;
  /** True if the game is waiting for this seat to act. */
  active: boolean;
  /** True if one more tile or card would win this seat the game. */
  matchPoint?: boolean;
  /** An icon and label to show on the seat, for a state that is specific to the game. */
  mark?: { icon: string; label: string };
}

/** A design for a player's entry in the list of seats. `width` and `height` are in ems. */
export interface SeatDesign {
  name: string;
  width: number;
  height: number;
  /** Weights the choice between designs. */
  merit: number;
  /** The smallest legible font size in pixels. */
  least: number;
}

export interface Parader {
  node: HTMLElement;
  name: string;
  act(options: { quiet: boolean }): unknown;
}

/** A table's display settings: the deck on its tiles, and how its numbers are written. */
export type Appearance = { [Key in "deck" | "numbers" | "numbers_language"]?: Settings[Key] };

export interface Game {
  /**
   * Loads and applies a table's deck or number style until `signal` aborts. Call this before
   * `createBoard`.
   */
  loadAppearance(appearance: Omit<Appearance, "deck"> & { deck?: string | DeckData }, signal: AbortSignal): Promise<void>;
  /** The board's aspect ratio (width / height) on a wide screen. */
  ratio: number;
  /** True if players who share one touch screen may each have their own copy of the board. */
  boardEach?: boolean;
  /** The picture on each player's pad, and the key of its label. The default is a paw. */
  pad?: { picture: string; phrase: string };
  /** More designs for a seat, which the game's own stylesheet draws. */
  seatDesigns?: SeatDesign[];
  createBoard(kit: Kit): Board;
  standings(view: any): Standing[];
  /** Returns the seats whose faces react to an event, with their expressions. */
  reactions(event: any): [seat: number, expression: Expression][];
  /**
   * Returns the tiles or cards that a frame shows a seat to have won. They walk in the parade.
   * `before` is the previous frame's view.
   */
  prizes(frame: Frame, seat: number, before?: any): string[];
  /** Draws one of `prizes`, 1em wide. `act` plays its action. */
  parader(prize: string, pictures: Pictures, view: any): Parader;
  /** Returns the caption that says what just happened, and why. */
  story(frame: Frame): string;
  /** Returns the caption that tells the players what to do next. */
  prompt(frame: Frame): string;
  /**
   * Returns extra text for speech and screen readers, which follows the caption but is not visible.
   */
  aside?(frame: Frame, pictures: Pictures): string;
  /** Returns a shorter text to read aloud, when there is no time to read the whole caption. */
  voice?(frame: Frame): string;
  /** Returns an optional extra activity for the results screen, or null. */
  resultsExtra?(
    frame: Frame,
    kit: { pictures: Pictures; tv: boolean; 
/** Adds a stamp to the albums of this device's players. Null if none of them is saved. */
award: ((stamp: string) => void) | null; signal: AbortSignal },
  ): HTMLElement | null;
  /** Returns the menu controls for the game's playing aids, which apply to this device only. */
  aids?(): HTMLElement[];
}

export type Arrangement = Omit<Arrange, "type">;

/** One of a game's difficulty levels. */
export interface Level {
  value: string;
  label: string;
  /** A few small words under the label, such as "House rule". */
  note?: string;
  picture: string | Node;
  /** The changes that define the level. */
  arrange: Arrangement;
  /** Options and settings, by name, that go with the level unless the host chooses others. */
  suggests?: Record<string, unknown>;
  /** The same, for values that a class leaves alone. */
  suggestsAtHome?: Record<string, unknown>;
}

/** A game's summary, which the home page and the lobby use before the game's code has loaded. */
export interface Listing {
  load(): Promise<Game>;
  cover: string;
  /** An animal's picture and sound. The player who imitates the sound best goes first. */
  noise: { picture: string; sound: Sound };
  /** The game options for a table created in the browser. They override the API's defaults. */
  startingOptions?: object;
  /** Starts to load what `levels` needs for `appearance`, unless that is loaded. */
  loadLevels?(appearance: Appearance): Promise<unknown> | undefined;
  /** Returns the difficulty levels that `appearance` allows, easiest first. The default allows all. */
  levels(appearance?: Appearance): Level[];
  /** Creates the small button that opens the choice of deck or number style. */
  picker(arrange: (appearance: Appearance) => void): { node: HTMLElement; show(appearance: Appearance): void };
  /** Returns whether `appearance` is the default one, as in the boxed game. */
  isUsual(appearance: Appearance): boolean;
  levelOf(table: TableView): string;
  /** Returns the names of the house rules that are switched on at the table. */
  houseRules(table: TableView): string[];
  /** Creates the control for a setting that makes any level easier or harder, if the game has one. */
  difficulty?(
    arrange: (changes: Arrangement) => void,
    hint?: string,
  ): { node: HTMLElement; show(settings: { camouflage: Settings["camouflage"] }): void };
  /** Creates the controls for the game's options other than its level. */
  options(change: (options: object) => void): { node: Node; show(table: TableView): void }[];
}
