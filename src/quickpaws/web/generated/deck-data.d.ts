// Written by scripts/client-types. Do not edit.

export interface Label {
  word?: string;
  emoji?: string;
  picture?: string;
  note?: string;
}

export interface Die {
  name: string;
  faces: Array<Label>;
}

export interface Deck {
  title: string;
  language: string;
  dice: Array<Die>;
  tiles: Array<Label>;
  groups?: Array<number>;
}

export type DeckData = Deck;
