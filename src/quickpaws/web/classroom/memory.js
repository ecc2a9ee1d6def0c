// The classes that this device teaches or has joined.

import { onPrefs, prefs } from "../core/prefs.js";
import { load, save } from "../core/storage.js";

/** @typedef {{code: string, token: string, game: string, opened: number}} Taught */

/** The latest first. None is ever dropped, since its token may be the only one. */
export const taught = () => load("taught", /** @type {Taught[]} */ ([]));

/** @param {string} code */
export const teacherToken = (code) => taught().find((one) => one.code === code)?.token;

/** @param {string} code @param {string} token @param {string} game */
export function rememberClass(code, token, game) {
  const others = taught().filter((one) => one.code !== code);
  save("taught", [{ code, token, game, opened: Date.now() }, ...others]);
}

/** @param {string} code */
export function forgetClass(code) {
  const others = taught().filter((one) => one.code !== code);
  save("taught", others);
}

/**
 * By code, the settings of a class just opened, which only its socket takes.
 * @type {Map<string, import("../generated/classroom.js").Plan>}
 */
export const firstRequests = new Map();

/** @param {string} code */
export const pupilTokens = (code) => load(`pupils/${code}`, /** @type {string[]} */ ([]));

/** @param {string} code @param {string[]} tokens */
export const keepPupilTokens = (code, tokens) => save(`pupils/${code}`, tokens);

/**
 * Start silent in a class, and leave alone what this device has chosen for other games.
 * @param {string} code @param {AbortSignal} signal
 */
export function muteByDefault(code, signal) {
  const elsewhere = prefs.sound;
  prefs.sound = load("sound-in-class", "") === code;
  onPrefs(() => {
    save("sound-in-class", prefs.sound ? code : "");
    save("prefs", { ...prefs, sound: elsewhere });
  }, signal);
  signal.addEventListener("abort", () => {
    prefs.sound = elsewhere;
  });
}
