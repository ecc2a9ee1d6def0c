// Calls the desktop app's routes with the secret that the app gave this browser at launch.

import { api } from "../core/api.js";
import { load, save, setAddress } from "../core/storage.js";

/**
 * @typedef {{url: string, reach: "anyone" | "network" | "device", qr: string}} Link
 * @typedef {object} Status
 * @property {Link} nearby The address that does not use the tunnel.
 * @property {Link | null} faraway
 * @property {"off" | "missing" | "connecting" | "slow" | "held-back" | "open" | "lost" | "stopped"
 *   | null} sharing Null if the server has a public address and needs no tunnel.
 * @property {boolean} for_classes Whether a class's invitation uses the faraway link too.
 * @property {string} error The last error that cloudflared logged.
 * @property {{url: string, command: string}} install
 */

/**
 * Moves the secret from the address to storage. There every tab can use it, and a bookmark or a
 * projector does not show it.
 */
export function takeSecret() {
  const secret = /^#launch=([\w-]+)$/.exec(location.hash)?.[1];
  if (!secret) return;
  save("launch", secret);
  setAddress(location.pathname + location.search, { replace: true });
}

/** @type {Promise<unknown>} */
let last = Promise.resolve();

/**
 * Sends one request at a time, so that an old status cannot arrive after a newer one.
 * @param {string} path @param {object} [body] @returns {Promise<Status>}
 */
function ask(path, body) {
  const answer = last.then(() => api(`api/desktop${path}`, body, load("launch", "")));
  last = answer.catch(() => {});
  return answer;
}

export const getStatus = () => ask("");
export const setSharing = (/** @type {boolean} */ on) => ask("/share", { on });
export const quit = () => ask("/quit", {});
