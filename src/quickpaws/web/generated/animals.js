// Written by scripts/client-types. Do not edit.

export const DICE = /** @type {const} */ (["legs", "environment", "diet"]);
export const FACES = /** @type {const} */ ({"legs": ["0-2", "4", "6+"], "environment": ["water", "sky", "land"], "diet": ["herbivore", "carnivore", "omnivore"]});

/** @typedef {{legs: (typeof FACES.legs)[number], environment: (typeof FACES.environment)[number], diet: (typeof FACES.diet)[number]}} Traits */

/** @type {Record<string, Traits>} */
export const ANIMALS = {
  "manatee": {"legs": "0-2", "environment": "water", "diet": "herbivore"},
  "shark": {"legs": "0-2", "environment": "water", "diet": "carnivore"},
  "goldfish": {"legs": "0-2", "environment": "water", "diet": "omnivore"},
  "beaver": {"legs": "4", "environment": "water", "diet": "herbivore"},
  "crocodile": {"legs": "4", "environment": "water", "diet": "carnivore"},
  "sea-turtle": {"legs": "4", "environment": "water", "diet": "omnivore"},
  "krill": {"legs": "6+", "environment": "water", "diet": "herbivore"},
  "cuttlefish": {"legs": "6+", "environment": "water", "diet": "carnivore"},
  "crab": {"legs": "6+", "environment": "water", "diet": "omnivore"},
  "parrot": {"legs": "0-2", "environment": "sky", "diet": "herbivore"},
  "eagle": {"legs": "0-2", "environment": "sky", "diet": "carnivore"},
  "seagull": {"legs": "0-2", "environment": "sky", "diet": "omnivore"},
  "flying-squirrel": {"legs": "4", "environment": "sky", "diet": "herbivore"},
  "bat": {"legs": "4", "environment": "sky", "diet": "carnivore"},
  "flying-phalanger": {"legs": "4", "environment": "sky", "diet": "omnivore"},
  "butterfly": {"legs": "6+", "environment": "sky", "diet": "herbivore"},
  "ladybird": {"legs": "6+", "environment": "sky", "diet": "carnivore"},
  "fly": {"legs": "6+", "environment": "sky", "diet": "omnivore"},
  "earthworm": {"legs": "0-2", "environment": "land", "diet": "herbivore"},
  "snake": {"legs": "0-2", "environment": "land", "diet": "carnivore"},
  "human": {"legs": "0-2", "environment": "land", "diet": "omnivore"},
  "cow": {"legs": "4", "environment": "land", "diet": "herbivore"},
  "tiger": {"legs": "4", "environment": "land", "diet": "carnivore"},
  "wild-boar": {"legs": "4", "environment": "land", "diet": "omnivore"},
  "caterpillar": {"legs": "6+", "environment": "land", "diet": "herbivore"},
  "tarantula": {"legs": "6+", "environment": "land", "diet": "carnivore"},
  "ant": {"legs": "6+", "environment": "land", "diet": "omnivore"},
};
