// Calls the server's JSON API, and turns failures into translated errors.

import { edition } from "./edition.js";
import { explain, t } from "./i18n.js";

/** An error whose message is in the page's language. */
export class TranslatedError extends Error {}

/**
 * Returns the message to show for an error from loading something. A failed import or fetch has
 * only the browser's own English message, so that is logged and not shown.
 * @param {unknown} error
 */
export function messageOf(error) {
  if (error instanceof TranslatedError) return error.message;
  console.error(error);
  return t("error.offline");
}

/** The error for a failed API request. `status` is 0 if the server could not be reached. */
export class ApiError extends TranslatedError {
  /**
   * @param {number} status
   * @param {string} reason The server's error message, in English.
   * @param {string} [named] The error code in the response's `cause` field, if there is one.
   */
  constructor(status, reason, named) {
    const cause =
      named ?? { 0: "offline", 404: "no-such-table", 429: "too-fast", 503: "busy" }[status];
    super(explain({ cause, reason }));
    this.status = status;
  }
}

/**
 * Sends a GET request, or a POST if there is a body, and returns the parsed JSON. Throws an
 * ApiError whose message is translated for the user.
 * @param {string} path An API path, such as "api/tables".
 * @param {unknown} [body] @param {string} [token] Sent as a bearer token. @returns {Promise<any>}
 */
export async function api(path, body, token) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  if (body !== undefined) headers.set("Content-Type", "application/json");
  const post = body === undefined ? {} : { method: "POST", body: JSON.stringify(body) };
  const response = await edition.request(path, { headers, ...post }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw new ApiError(response?.status ?? 0, answer?.error ?? response?.statusText, answer?.cause);
}
