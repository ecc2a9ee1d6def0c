// The user's preferences on this device, saved in localStorage.

import { load, save } from "./storage.js";

const DEFAULTS = {
  language: "",
  sound: true,
  speech: true,
  numberLine: false,
  describe: false,
  boardEach: true,
  homeLink: true,
};

/** The current preferences. Turning `sound` off also silences speech. */
export const prefs = { ...DEFAULTS, ...load("prefs", {}) };

/** @param {Partial<typeof DEFAULTS>} changes */
export function setPrefs(changes) {
  save("prefs", Object.assign(prefs, changes));
  dispatchEvent(new Event("prefs"));
}

/** @param {() => void} listener @param {AbortSignal} [signal] */
export function onPrefs(listener, signal) {
  addEventListener("prefs", listener, { signal });
}
