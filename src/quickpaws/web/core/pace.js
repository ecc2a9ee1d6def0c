// Waiting, for pages that play by themselves. A wait whose signal is aborted never ends.

import { scaled } from "./motion.js";
import { isSpeaking } from "./speech.js";

const LONGEST_OVERRUN = 8000; // Some voices never say that they have finished.
const GLANCE = 200;

/** @param {number} ms @param {AbortSignal} signal @returns {Promise<void>} */
export const wait = (ms, signal) =>
  new Promise((done) => setTimeout(() => signal.aborted || done(), scaled(ms)));

/** Wait until a caption has been read, and heard to its end. @param {string} text @param {AbortSignal} signal */
export async function takeIn(text, signal) {
  await wait(900 + 50 * text.length, signal);
  for (let over = 0; over < LONGEST_OVERRUN && isSpeaking(); over += GLANCE) {
    await wait(GLANCE, signal);
  }
  while (document.hidden) await wait(GLANCE, signal);
}
