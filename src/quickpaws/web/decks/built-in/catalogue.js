// The built-in decks as the picker lists them: by subject, each with the youngest age that it suits.

/** @type {Record<string, Record<string, number>>} */
export const SUBJECTS = {
  science: { animals: 5, materials: 5 },
  words: { "word-classes": 6 },
  numbers: {
    counting: 4,
    "number-bonds": 5,
    "times-tables": 6,
    "place-value": 6,
    sums: 7,
    fractions: 8,
  },
  "shape-and-time": { shapes: 4, solids: 5, clocks: 6 },
};
