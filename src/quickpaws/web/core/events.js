// Helpers for taps and key presses: reliable timestamps, and user-gesture callbacks.

// The greatest believable age of an event, in milliseconds. An older timestamp must be wrong.
const LONGEST_DELIVERY = 10_000;

/**
 * Returns the time of an event, on the `performance.now()` clock. iOS can give a timestamp that is
 * 0, negative or from another clock, and in that case this returns the current time.
 * @param {Event} event
 */
export function timeOf({ timeStamp }) {
  const now = performance.now();
  return timeStamp > Math.max(0, now - LONGEST_DELIVERY) ? Math.min(timeStamp, now) : now;
}

/**
 * Calls `listener` during every tap and key press. Browsers allow audio to start only during such a
 * user gesture.
 * @param {() => void} listener @param {AbortSignal} [signal]
 */
export function onGesture(listener, signal) {
  for (const type of ["click", "touchend", "keydown"]) {
    addEventListener(type, listener, { capture: true, signal });
  }
}
