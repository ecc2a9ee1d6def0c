// The registry of the games' album collections.

import { elephants } from "./eeek/album.js";
import { animals } from "./specific/album.js";

/**
 * Each game's rules for the stamps that a person collects in their album.
 * @type {Record<string, import("../people/album.js").Collection>}
 */
export const COLLECTIONS = { specific: animals, eeek: elephants };
