import { load, save } from "./storage.js";

const USUAL = {
  language: "",
  sound: true,
  speech: true,
  numberLine: false,
  describe: false,
  boardEach: true,
};

/** This device's choices. `sound` off silences speech too. */
export const prefs = { ...USUAL, ...load("prefs", {}) };

/** @param {Partial<typeof USUAL>} changes */
export function setPrefs(changes) {
  save("prefs", Object.assign(prefs, changes));
  dispatchEvent(new Event("prefs"));
}

/** @param {() => void} listener @param {AbortSignal} [signal] */
export function onPrefs(listener, signal) {
  addEventListener("prefs", listener, { signal });
}
