// Written by scripts/client-types. Do not edit.

export const PROTOCOL = /** @type {const} */ (1);
export const FACES = /** @type {const} */ (["fox", "panda", "owl", "frog", "lion", "rabbit", "koala", "penguin", "pig", "monkey", "cat", "dog", "bear", "zebra", "unicorn", "dragon"]);
export const COLOURS = /** @type {const} */ (["red", "blue", "yellow", "green", "purple", "orange", "pink", "teal", "brown", "grey"]);
export const LEVELS = /** @type {const} */ (["random", "easy", "normal", "expert"]);
export const SIZES = /** @type {const} */ (["little", "big", "grown-up"]);
export const PACES = /** @type {const} */ (["quick", "normal", "gentle", "untimed"]);
export const ABSENCES = /** @type {const} */ (["wait", "skip", "bot"]);
export const CAMOUFLAGES = /** @type {const} */ (["easy", "medium", "hard"]);
export const NUMBERS = /** @type {const} */ (["numerals", "blocks", "words", "sums", "tables"]);
export const NUMBERS_LANGUAGES = /** @type {const} */ (["en", "de", "es", "fr"]);
export const MAX_NAME = /** @type {const} */ (40);
export const MAX_HEAD_START = /** @type {const} */ (5000);
export const MAX_SEATS_A_DEVICE = /** @type {const} */ (6);
export const MAX_PUPILS_A_DEVICE = /** @type {const} */ (4);
export const MAX_GROUPS = /** @type {const} */ (3);
export const ENOUGH_TO_JUDGE = /** @type {const} */ (10);
export const SECURE_PERCENT = /** @type {const} */ (75);
export const KEY_LENGTH = /** @type {const} */ (16);
export const KEY_LETTERS = /** @type {const} */ ("BCDFGHJKMNPQRSTVWXZ");
export const MAX_COPY = /** @type {const} */ (67108864);
export const CLASS_GAMES = /** @type {const} */ ({"specific": {"options": {"variant": "standard", "target": null, "keep_hunting": true, "stealing": true}, "targets": [2, 7], "usual": 4}, "eeek": {"options": {"target": 10, "mice": 12, "highest": 100}, "targets": [2, 17], "usual": 10}});
export const CLASS_SETTINGS = /** @type {const} */ ({"pace": "normal", "even_out": false, "absent": "skip", "camouflage": "medium", "numbers": "numerals", "numbers_language": "en", "deck": "animals"});
