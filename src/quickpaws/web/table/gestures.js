// Tells the players on an iPad how to switch off the system gestures that interrupt a shared game.

import { t } from "../core/i18n.js";
import { isIPad } from "../core/platform.js";

const GESTURE_FINGERS = 4;

/**
 * Gives the advice once, after iPadOS has taken four or more fingers for a gesture. A page cannot
 * prevent that, and sees only that its touches are cancelled.
 * @param {(text: string, picture?: string) => void} tell @param {AbortSignal} signal
 */
export function watchGestures(tell, signal) {
  if (!isIPad()) return;
  let [fingers, interrupted, told] = [0, false, false];
  const options = { capture: true, passive: true, signal };

  function advise() {
    if (!interrupted || document.hidden) return;
    interrupted = false;
    told = true;
    tell(t("table.gestures"), "settings");
  }

  /** @param {TouchEvent} event */
  function count({ touches }) {
    fingers = touches.length;
  }

  function onCancel() {
    if (fingers < GESTURE_FINGERS || told) return;
    interrupted = true;
    // The gesture may be about to hide the page. The advice then waits until the page is back.
    setTimeout(() => signal.aborted || advise(), 1000);
  }

  addEventListener("touchstart", count, options);
  addEventListener("touchend", count, options);
  addEventListener("touchcancel", onCancel, options);
  document.addEventListener("visibilitychange", advise, { signal });
}
