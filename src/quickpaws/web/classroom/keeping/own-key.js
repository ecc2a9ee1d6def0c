// The device's own teacher key, under which its new classes are made, and the rules for replacing
// or erasing it.

import { load, save } from "../../core/storage.js";
import { KEY_LENGTH, KEY_LETTERS } from "../../generated/table.js";
import { taught, updateClass } from "../saved-classes.js";

/** Return the device's key, or an empty string if it has none. */
export const storedKey = () => load("teacher-key", "");

/** Return the device's key, generating the key on first use. */
export function teacherKey() {
  if (!storedKey()) {
    const random = crypto.getRandomValues(new Uint32Array(KEY_LENGTH));
    setKey(Array.from(random, (number) => KEY_LETTERS[number % KEY_LETTERS.length]).join(""));
  }
  return storedKey();
}

/**
 * Replace the device's key.
 * @param {string} key An empty string erases the key.
 * @param {string[]} codes The listed classes that the new key opens.
 */
export function setKey(key, codes = []) {
  save("teacher-key", key);
  save("teacher-key-known", codes.length > 0);
  for (const { code } of taught()) updateClass(code, { own: codes.includes(code) });
}

/** Record that the teacher has seen the key, and so may have written it down. */
export const markKeyKnown = () => save("teacher-key-known", true);

// A class that the server has not yet been asked about, as in 0.2.0's storage, counts as the key's.
const ownClasses = () => taught().filter(({ own }) => own !== false);

/**
 * Return whether `key` can become the device's key without displacing one that is in use.
 * @param {string} key
 */
export const canAdopt = (key) =>
  [key, ""].includes(storedKey()) || !(load("teacher-key-known", false) || ownClasses().length);

/**
 * Return whether `code` is the only listed class that the device's key opens.
 * @param {string} code
 */
export function isLastOfKey(code) {
  const [first, ...others] = ownClasses();
  return storedKey() !== "" && first?.code === code && !others.length;
}
