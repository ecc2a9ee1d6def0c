import { elephants } from "./eeek/album.js";
import { animals } from "./specific/album.js";

/** What each game gives a person's album. @type {Record<string, import("../people/album.js").Collection>} */
export const COLLECTIONS = { specific: animals, eeek: elephants };
