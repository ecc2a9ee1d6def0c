// Browser storage for the classes that were taught or joined on this device.

import { onPrefs, prefs } from "../core/prefs.js";
import { load, loadForTab, newToken, save, saveForTab } from "../core/storage.js";
import { MAX_PUPILS_A_DEVICE } from "../generated/table.js";

/**
 * @typedef {object} TaughtClass
 * @property {string} code
 * @property {string} token
 * @property {string} game
 * @property {string} [title]
 * @property {number} opened
 * @property {boolean} [own] Whether this device's teacher key opens the class.
 * @property {number | null} [server] The id of the server that last confirmed that it has the class.
 * @property {number | null} [copied] For a class opened from a copy, the Unix time of that copy.
 * @property {boolean} [guest] True for a class that is kept only until this tab closes.
 */

/** @type {TaughtClass[]} */
const NONE = [];

/**
 * Return the classes taught on this device, most recently opened first. Old entries are never
 * evicted, because an entry may hold the only copy of a class's teacher token.
 */
export const taught = () =>
  [...load("taught", NONE), ...loadForTab("taught", NONE)].sort((a, b) => b.opened - a.opened);

/** @param {TaughtClass[]} classes */
function keep(classes) {
  const [own, guests] = [false, true].map((guest) =>
    classes.filter((one) => !!one.guest === guest),
  );
  save("taught", own);
  saveForTab("taught", guests);
}

/** @param {string} code */
export const teacherToken = (code) => taught().find((one) => one.code === code)?.token;

/** Add a class, or update the fields that `one` has. @param {TaughtClass} one */
export function rememberClass(one) {
  const before = taught().find(({ code }) => code === one.code);
  const others = taught().filter(({ code }) => code !== one.code);
  keep([{ ...before, ...one }, ...others]);
}

/** Change a class, if it is still listed. @param {string} code @param {Partial<TaughtClass>} changes */
export function updateClass(code, changes) {
  keep(taught().map((one) => (one.code === code ? { ...one, ...changes } : one)));
}

/** @param {string} code */
export function forgetClass(code) {
  keep(taught().filter((one) => one.code !== code));
}

/**
 * The settings of newly created classes, by class code. The server accepts settings only over the
 * class's socket, so they wait here until the teacher's page has connected.
 * @type {Map<string, import("../generated/classroom.js").Plan>}
 */
export const pendingPlans = new Map();

/**
 * Return this device's pupil tokens for a class, creating any that are missing. There is one token
 * for each pupil who could share the device. In each lesson, the server links a token to the pupil
 * who joins with it.
 * @param {string} code
 */
export function pupilTokens(code) {
  const tokens = load(`pupils/${code}`, /** @type {string[]} */ ([]));
  while (tokens.length < MAX_PUPILS_A_DEVICE) tokens.push(newToken());
  save(`pupils/${code}`, tokens);
  return tokens;
}

/**
 * Return this device's tokens for the tables of a class, which open only to its teacher and pupils.
 * @param {string} code @returns {{tokens: string[], host?: string}}
 */
export const tableKeys = (code) => ({
  tokens: load(`pupils/${code}`, []),
  host: teacherToken(code),
});

/**
 * Mute the device in a class until a pupil turns the sound on. The device's sound preference for
 * other games is preserved, and is restored when `signal` aborts.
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
