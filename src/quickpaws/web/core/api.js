import { edition } from "./edition.js";
import { t } from "./i18n.js";

/** A request that failed. `status` is 0 when the server was not reached. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {string} reason The server's own words, in English.
   * @param {string} [named] The cause, where the server names it.
   */
  constructor(status, reason, named) {
    const cause =
      named ?? { 0: "offline", 404: "no-such-table", 429: "too-fast", 503: "busy" }[status];
    super(cause ? t(`error.${cause}`) : t("error.other", { reason }));
    this.status = status;
  }
}

/**
 * GET, or POST if there is a body. A failure's message is ready to show.
 * @param {string} path Such as "api/tables". @param {unknown} [body] @returns {Promise<any>}
 */
export async function api(path, body) {
  const headers = { "Content-Type": "application/json" };
  const post = body === undefined ? {} : { method: "POST", headers, body: JSON.stringify(body) };
  const response = await edition.request(path, post).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw new ApiError(response?.status ?? 0, answer?.error ?? response?.statusText, answer?.cause);
}
