// Written by scripts/client-types. Do not edit.

export const BUILT_IN = /** @type {const} */ (["animals", "shapes", "sums", "fractions", "counting", "number-bonds", "times-tables", "place-value", "clocks", "solids", "materials", "word-classes"]);
export const PLACES = /** @type {const} */ (["manatee", "shark", "goldfish", "parrot", "eagle", "seagull", "earthworm", "snake", "human", "beaver", "crocodile", "sea-turtle", "flying-squirrel", "bat", "flying-phalanger", "cow", "tiger", "wild-boar", "krill", "cuttlefish", "crab", "butterfly", "ladybird", "fly", "caterpillar", "tarantula", "ant"]);
export const DECK_LIMITS = /** @type {const} */ ({"word": 40, "title": 60, "note": 300, "emoji": 32, "picture": 262144, "deck": 4194304});
