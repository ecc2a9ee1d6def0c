// Pictures that can perform: each animal has an action of about a second, with its own sound.
//
//   loadActions();                          // Early. Awaiting it is optional, and it never rejects.
//   const { node, act } = actor("shark");   // Or tileActor(tile), for a tile of the deck in play.
//   box.append(node);                       // A square, decorative picture, as wide as its parent.
//   await act();                            // Or act({ quiet: true }), for no sound.
//
// At rest `node` holds one plain picture, so a page can have many. An action may reach a quarter of
// the picture's width beyond each edge, so do not clip `node` closely. To mirror or move an actor,
// transform its parent. `act` resolves when the action ends. During an action it starts nothing and
// returns the same promise. With reduced motion it only plays the sound, and before the actions
// have loaded it only plays a plain tune. mouths.js says where each animal's mouth is.

import { artSource } from "../core/art.js";
import { h } from "../core/dom.js";
import { sound } from "../core/sound.js";
import { animals } from "../decks/animals.js";
import { deck } from "../decks/in-play.js";

/** @typedef {{node: HTMLElement, act: (options?: {quiet?: boolean}) => Promise<void>}} Actor */

/** @type {typeof import("./perform.js") | undefined} */
let performer;

/** Load the actions, which are too large for a first visit. A call after a failure tries again. */
export async function loadActions() {
  performer ??= await import("./perform.js").catch(() => undefined);
}

/** @param {string} animal A key of `ANIMALS`, such as "sea-turtle". */
export const actor = (animal) => tileActor(animal, animals);

/**
 * Create an actor for a tile. The tiles of every deck but the animals share one action.
 * @param {string} tile @param {import("../decks/parts/deck.js").Deck} from @returns {Actor}
 */
export function tileActor(tile, from = deck) {
  const picture = from.tileArt(tile);
  const node = h("span", { class: "actor", "aria-hidden": true }, picture);
  /** @type {Promise<void> | undefined} */
  let acting;

  async function play(quiet = false) {
    const drawing = from === animals ? artSource(`animals/${tile}`) : undefined;
    if (performer) await performer.perform(node, tile, drawing, quiet);
    else if (!quiet) sound("right");
  }

  function act({ quiet = false } = {}) {
    acting ??= play(quiet).finally(() => {
      acting = undefined;
    });
    return acting;
  }

  return { node, act };
}
