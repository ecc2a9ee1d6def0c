// The interface through which pages draw and describe a deck. In every deck, dice, faces and tiles
// are identified by their names in the animal deck.

import type { Values } from "../../core/i18n.js";
import type { Dice } from "../../generated/specific.js";

export type DieName = keyof Dice;

export interface Deck {
  /** A built-in deck's name, or a custom deck's id. */
  id: string;
  /**
   * The language tag of the deck's words, or "" if they are translated to the device's language.
   */
  language: string;
  title(): string;
  cover(): HTMLElement;

  /** The deck's dice: the first one, two or three of `DICE`. No other die may be shown or rolled. */
  dice: readonly DieName[];
  /** Each different tile once. A deck with one die or two may repeat some to fill the board. */
  tiles: readonly string[];
  /** Returns the member of `tiles` that looks the same as `tile`. */
  sameAs(tile: string): string;

  dieName(die: DieName): string;
  faceName(face: string): string;
  tileName(tile: string): string;
  /** `faceWord` and `tileWord` return a name as a value to pass to `t`, for use in a sentence. */
  faceWord(face: string): Values[string];
  tileWord(tile: string): Values[string];

  /**
   * The three `…Art` methods each return a new square element with the class "art", hidden from
   * screen readers.
   */
  dieArt(die: DieName): HTMLElement;
  faceArt(face: string): HTMLElement;
  tileArt(tile: string): HTMLElement;
  /**
   * Returns a face's picture without its word, or null if it has no picture. Defined only by decks
   * whose art includes words.
   */
  faceSymbol?(face: string): HTMLElement | null;

  /** Returns a sentence that describes the tile to find for these dice. */
  riddle(dice: Dice): string;
  /** Returns a sentence that explains why a tile does not match the dice, or "" if it matches. */
  lesson(tile: string, dice: Dice): string;
  /** Returns a fact about a tile for the picture book page, or "". */
  note(tile: string): string;
}
