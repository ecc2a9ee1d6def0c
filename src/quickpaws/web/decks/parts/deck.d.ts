// A deck, as pages use it. Dice, faces and tiles go by the names that they have in the animal deck.

import type { Values } from "../../core/i18n.js";
import type { Dice } from "../../generated/specific.js";

export type DieName = keyof Dice;

export interface Deck {
  /** A built-in deck's name, or the id of a teacher's. */
  id: string;
  /** The language of its words. It is empty where they follow the device. */
  language: string;
  title(): string;
  cover(): HTMLElement;

  dieName(die: DieName): string;
  faceName(face: string): string;
  tileName(tile: string): string;
  /** The same, to go into a phrase. */
  faceWord(face: string): Values[string];
  tileWord(tile: string): Values[string];

  /** Each gives a new square element of the class "art", which screen readers skip. */
  dieArt(die: DieName): HTMLElement;
  faceArt(face: string): HTMLElement;
  tileArt(tile: string): HTMLElement;
  /** Only in a deck whose art has its words on it: a face's picture alone, if it has one. */
  faceSymbol?(face: string): HTMLElement | null;

  /** What the dice ask for. */
  riddle(dice: Dice): string;
  /** Why a tile does not fit. It is empty if the tile does. */
  lesson(tile: string, dice: Dice): string;
  /** A sentence for the book, or nothing. */
  note(tile: string): string;
}
