// The one place that a teacher's deck comes from.

import { api } from "../core/api.js";

/** @param {string} id @returns {Promise<import("../generated/deck-data.js").DeckData>} */
export const fetchDeck = (id) => api(`api/decks/${encodeURIComponent(id)}`);
