// The one place that a teacher's deck comes from.

import { ApiError, api } from "../core/api.js";

/** @param {string} id @returns {Promise<import("../generated/deck-data.js").DeckData>} */
export async function fetchDeck(id) {
  const get = () => api(`api/decks/${encodeURIComponent(id)}`);
  try {
    return await get();
  } catch (error) {
    // The server lets go of a deck that no table uses, but the device that made it has a copy.
    if (!(error instanceof ApiError && error.status === 404)) throw error;
    const { restoreDeck } = await import("./sending.js");
    if (!(await restoreDeck(id))) throw error;
    return get();
  }
}
