// Stores JSON values in localStorage. If localStorage is blocked or full, values go in the tab's
// `history.state` instead, which survives a reload but not closing the tab.

import { edition } from "./edition.js";

/** @type {Map<string, string>} */
const unsaved = new Map(history.state?.unsaved ?? []);
const PREFIX = edition.storageName;

/** @template T @param {string} key @param {T} fallback @returns {T} */
export function load(key, fallback) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "") ?? fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} key @param {unknown} value */
export function save(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    if (unsaved.delete(key)) keepInHistory();
  } catch {
    if (!unsaved.size) dispatchEvent(new Event("unsaved"));
    if (unsaved.get(key) === text) return;
    unsaved.set(key, text);
    keepInHistory();
  }
}

/** @param {string} key */
export function remove(key) {
  if (unsaved.delete(key)) keepInHistory();
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

/**
 * Returns a value that lasts only as long as this tab.
 * @template T @param {string} key @param {T} fallback @returns {T}
 */
export function loadForTab(key, fallback) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "");
  } catch {
    return load(`tab/${key}`, fallback);
  }
}

/** @param {string} key @param {unknown} value */
export function saveForTab(key, value) {
  try {
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    unsaved.set(`tab/${key}`, JSON.stringify(value));
    keepInHistory();
  }
}

/** Returns whether a value is held only by this tab. @param {string} key */
export const isUnsaved = (key) => unsaved.has(key);

/** Calls `listener` when this tab first fails to store a value. @param {() => void} listener */
export const onUnsaved = (listener) => addEventListener("unsaved", listener);

/**
 * Changes the URL, and copies the values that localStorage refused into the history entry.
 * @param {string} url
 * @param {{replace?: boolean, mark?: unknown}} [options] `mark` is stored in the entry for
 *   core/history.js. A replaced entry keeps its mark by default.
 */
export function setAddress(url, { replace = false, mark = replace && history.state?.mark } = {}) {
  const state = { unsaved: [...unsaved], ...(mark ? { mark } : {}) };
  history[replace ? "replaceState" : "pushState"](state, "", url);
}

function keepInHistory() {
  try {
    setAddress(location.href, { replace: true });
  } catch {
    // Safari rate-limits history changes. The next successful change will include these values.
  }
}

// After Back or Forward, the restored history entry has outdated values, so write them again.
addEventListener("popstate", keepInHistory);

/**
 * Returns a random secret token, as used for a seat. `crypto.randomUUID` is missing on plain http.
 */
export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
