// A built-in deck's cover is a file of its own, so that the picker can show it without the deck.

import { asset } from "../../core/dom.js";
import { figure, image } from "./figure.js";

/** @param {string} id */
export const coverOf = (id) => figure(image(asset(`decks/covers/${id}.svg`)));
