// The numbers that the cards bear, which the house rule `highest` can limit to 10 or 20.

/** @param {number} card From 1 to 100. @param {number} highest */
export const numberOn = (card, highest) => ((card - 1) % highest) + 1;
