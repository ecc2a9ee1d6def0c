// The classes that this device teaches or has joined.

import { onPrefs, prefs } from "../core/prefs.js";
import { load, newToken, save } from "../core/storage.js";
import { MAX_PUPILS_A_DEVICE } from "../generated/table.js";

/** @typedef {{code: string, token: string, game: string, title?: string, opened: number}} Taught */

/** The latest first. None is ever dropped, since its token may be the only one. */
export const taught = () => load("taught", /** @type {Taught[]} */ ([]));

/** @param {string} code */
export const teacherToken = (code) => taught().find((one) => one.code === code)?.token;

/** @param {Taught} one */
export function rememberClass(one) {
  const others = taught().filter(({ code }) => code !== one.code);
  save(
    "taught",
    [one, ...others].sort((a, b) => b.opened - a.opened),
  );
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

/** One for each pupil who could be on this device. The class lends them out, lesson by lesson. @param {string} code */
export function pupilTokens(code) {
  const tokens = load(`pupils/${code}`, /** @type {string[]} */ ([]));
  while (tokens.length < MAX_PUPILS_A_DEVICE) tokens.push(newToken());
  save(`pupils/${code}`, tokens);
  return tokens;
}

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
