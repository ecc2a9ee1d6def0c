// The registry of games, by name.

import { eeek } from "./eeek/listing.js";
import { specific } from "./specific/listing.js";

/** @type {Record<string, import("../board/game.js").Listing>} */
export const GAMES = { specific, eeek };
