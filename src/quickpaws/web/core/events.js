// What a page needs to know of any tap or key press.

const LONGEST_DELIVERY = 10_000; // No event waits this long for a busy page.

/**
 * When an event happened, on the clock of `performance.now()`. iOS has stamped events with 0, with
 * negative times and by another clock, and then the present moment is the best guess.
 * @param {Event} event
 */
export function timeOf({ timeStamp }) {
  const now = performance.now();
  return timeStamp > Math.max(0, now - LONGEST_DELIVERY) ? Math.min(timeStamp, now) : now;
}

/**
 * Call `listener` inside every tap and key press, which is when a browser lets sound begin.
 * @param {() => void} listener @param {AbortSignal} [signal]
 */
export function onGesture(listener, signal) {
  for (const type of ["click", "touchend", "keydown"]) {
    addEventListener(type, listener, { capture: true, signal });
  }
}
