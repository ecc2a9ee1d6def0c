// The tab's history: an entry for each page, and a spare entry that lets Back close a dialog.
//
// Opening a dialog adds the spare entry above the page's own, with the same URL. The spare stays
// when the dialog closes, because removing it is asynchronous and would race with any navigation
// that follows. Instead the next dialog reuses it, the next page replaces it, and Back skips it.

import { setAddress } from "./storage.js";

/** @typedef {{id: number, spare: boolean}} Mark A page's entry and its spare have the same id. */

/** @returns {Mark | undefined} */
const storedMark = () => history.state?.mark;

let mark = storedMark();
// The page's URL. The page may change it while on the spare entry, which outdates the entry below.
let pageUrl = location.href;
/** @type {Map<number, string>} The last URL of each page whose spare entry another page replaced. */
const lastUrls = new Map();
/** @type {(() => void) | null} Runs in place of going back, when Back leaves the spare entry. */
let onBack = null;

/** @param {string} url @param {boolean} replace @param {Mark} [next] */
function write(url, replace, next) {
  setAddress(url, { replace, mark: next ?? null });
  mark = next;
}

/**
 * Makes Back call `listener` and stay on the page, until `signal` aborts.
 * @param {() => void} listener @param {AbortSignal} signal
 */
export function interceptBack(listener, signal) {
  onBack = listener;
  pageUrl = location.href;
  signal.addEventListener("abort", () => {
    onBack = null;
    pageUrl = location.href;
  });
  if (mark?.spare) return;
  const id = Math.random();
  try {
    write(pageUrl, true, { id, spare: false });
    write(pageUrl, false, { id, spare: true });
  } catch {
    // Safari rate-limits history changes. The dialog must open all the same.
  }
}

/** @type {(() => void) | null} */
let onSpareLeft = null;

/**
 * Adds a page to the history, or replaces the current page, and then calls `show`.
 * @template Shown
 * @param {string} url @param {boolean} replace @param {() => Promise<Shown>} show
 */
export async function enter(url, replace, show) {
  if (replace && mark?.spare) {
    await new Promise((done) => {
      if (!onSpareLeft) history.back();
      onSpareLeft = () => done(null);
    });
  }
  if (mark?.spare) lastUrls.set(mark.id, location.href);
  write(url, replace || Boolean(mark?.spare));
  return show();
}

/** Calls `show` when Back, Forward or an edited hash leads to another page. @param {() => void} show */
export function onTravel(show) {
  addEventListener("popstate", () => {
    const [from, replacing] = [mark, onSpareLeft];
    mark = storedMark();
    onSpareLeft = null;
    if (replacing) return replacing();
    const lastUrl = mark && lastUrls.get(mark.id);
    if (mark && lastUrl) {
      lastUrls.delete(mark.id);
      write(lastUrl, true, mark);
    }
    if (!from || from.id !== mark?.id) return show();
    if (!from.spare) return;
    write(pageUrl, true, mark);
    if (onBack) onBack();
    else history.back();
  });
}
