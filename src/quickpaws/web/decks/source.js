// Fetches the data of a custom deck from the API.

import { ApiError, api } from "../core/api.js";

/** @param {string} id @returns {Promise<import("../generated/deck-data.js").DeckData>} */
export async function fetchDeck(id) {
  const get = () => api(`api/decks/${encodeURIComponent(id)}`);
  try {
    return await get();
  } catch (error) {
    // The server deletes decks that no table uses. After a 404, upload this device's copy again if
    // it has one.
    if (!(error instanceof ApiError && error.status === 404)) throw error;
    const { restoreDeck } = await import("./sending.js");
    if (!(await restoreDeck(id))) throw error;
    return get();
  }
}
