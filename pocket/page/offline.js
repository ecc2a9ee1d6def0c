// The offline copy, the change to a new release, and asking the browser to keep what is stored.

import { ONE_FILE } from "./parts.js";

const HANDOVER_WITHIN = 2000;
// There is none on plain http.
const workers = ONE_FILE ? undefined : navigator.serviceWorker;
let replaced = false;
let asked = false;

const SCRIPT = new URL("service-worker.js", document.baseURI).href;

// Our first service worker takes over a page of its own release. Any later one is a newer release.
// A site in a folder above may have a service worker too, which counts for nothing.
let controlled = workers?.controller?.scriptURL === SCRIPT;
workers?.addEventListener("controllerchange", () => {
  replaced = controlled;
  controlled = workers.controller?.scriptURL === SCRIPT;
});

/** Call this once the engine is downloaded, or it would be fetched twice. */
export const keepOffline = () => workers?.register(SCRIPT).catch(() => {});

export const worksOffline = () => ONE_FILE || controlled;

/** Resolves when a service worker next takes over, if ever. */
export const takeover = () =>
  new Promise((done) => workers?.addEventListener("controllerchange", done));

/**
 * Reload into a newer release if one is whole and waiting, and return whether it does. Other tabs
 * play on, since a page that has started needs no more files.
 */
export async function changeRelease() {
  if (!controlled) return false;
  const registration = await workers?.getRegistration().catch(() => undefined);
  if (registration?.waiting) {
    registration.waiting.postMessage("take over");
    await Promise.race([takeover(), new Promise((done) => setTimeout(done, HANDOVER_WITHIN))]);
  }
  if (replaced) location.reload();
  else registration?.update().catch(() => {});
  return replaced;
}

/** Firefox puts the question to the player, so it waits until there is something to keep. */
export function askToKeep() {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}

export const isKept = async () =>
  Boolean(await navigator.storage?.persisted?.().catch(() => false));
