// Delays for pages that advance automatically, such as tutorials and replays. If a delay's signal
// is aborted, its promise never resolves.

import { scaled } from "./motion.js";
import { isSpeaking } from "./speech.js";

// The longest extra wait for speech to end, in milliseconds. Some voices never report the end.
const LONGEST_OVERRUN = 8000;
const POLL_INTERVAL = 200;

/** @param {number} ms @param {AbortSignal} signal @returns {Promise<void>} */
export const wait = (ms, signal) =>
  new Promise((done) => setTimeout(() => signal.aborted || done(), scaled(ms)));

/**
 * Waits long enough for a caption to be read, then until speech has ended and the page is visible.
 * @param {string} text @param {AbortSignal} signal
 */
export async function waitForCaption(text, signal) {
  await wait(900 + 50 * text.length, signal);
  for (let over = 0; over < LONGEST_OVERRUN && isSpeaking(); over += POLL_INTERVAL) {
    await wait(POLL_INTERVAL, signal);
  }
  while (document.hidden) await wait(POLL_INTERVAL, signal);
}
