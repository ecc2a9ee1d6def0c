// What this device remembers. Where storage is refused or full, it is kept in the tab's history
// entry, which outlasts a reload but not the tab.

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

/** Call `listener` when this tab first fails to store something. @param {() => void} listener */
export const onUnsaved = (listener) => addEventListener("unsaved", listener);

/** Change the address bar, and take along what could not be stored. @param {string} url */
export function setAddress(url, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"]({ unsaved: [...unsaved] }, "", url);
}

function keepInHistory() {
  try {
    setAddress(location.href, { replace: true });
  } catch {
    // Safari limits how often the history may change. The next change catches up.
  }
}

// The entry that Back returns to holds only what was known then.
addEventListener("popstate", keepInHistory);

/** A secret for a seat. `crypto.randomUUID` is missing on plain http. */
export function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
