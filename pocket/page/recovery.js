// Decides whether the page reloads by itself when its connection to the store is lost.

import { hasUnsavedLarge } from "../../src/quickpaws/web/core/large-storage.js";
import { hasTypedText } from "../../src/quickpaws/web/ui/dialog.js";

// A loss within this many milliseconds of a reload means that reloading did not help. It is longer
// than the engine's START_TIMEOUT, so that a slow device cannot reload in a loop.
const RECENT_RELOAD = 3 * 60_000;
// This uses `Date`, because `performance.now()` stops while a tablet sleeps.
const LOADED_AT = Date.now();

/** True if a reload would lose pictures or typed text that only this page's memory holds. */
export const hasUnsavedWork = () => hasUnsavedLarge() || hasTypedText();

/** The browser is asked, because a mark in storage could be lost together with the store. */
function wasJustReloaded() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return (load?.type ?? "reload") === "reload" && Date.now() - LOADED_AT < RECENT_RELOAD;
}

/** @param {boolean} worksOffline Whether the page can load with no network. */
export const mayReload = (worksOffline) =>
  (worksOffline || navigator.onLine) && !wasJustReloaded() && !hasUnsavedWork();
