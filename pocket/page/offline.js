// Switches to a new release, and requests persistent storage.

import { ONE_FILE } from "./parts.js";

const ACTIVATION_TIMEOUT = 2000;
// `navigator.serviceWorker` is undefined on plain http.
export const workers = ONE_FILE ? undefined : navigator.serviceWorker;
let replaced = false;
let asked = false;

export const SCRIPT = new URL("service-worker.js", document.baseURI).href;

// True if this site's service worker controls the page. The first one to do so has the page's own
// release, so a later change of controller means a newer release. A service worker of another site,
// in a parent folder, does not count.
let controlled = workers?.controller?.scriptURL === SCRIPT;
workers?.addEventListener("controllerchange", () => {
  replaced = controlled;
  controlled = workers.controller?.scriptURL === SCRIPT;
});

/** Resolves when a service worker next takes control of this page, which may be never. */
const controllerChange = () =>
  new Promise((done) => workers?.addEventListener("controllerchange", done));

/**
 * Reloads the page if a newer release is fully cached, and returns whether it is reloading. Other
 * tabs keep working, because a page that has started needs no more files.
 */
export async function changeRelease() {
  if (!controlled) return false;
  const registration = await workers?.getRegistration().catch(() => undefined);
  if (registration?.waiting) {
    registration.waiting.postMessage("take over");
    await Promise.race([
      controllerChange(),
      new Promise((done) => setTimeout(done, ACTIVATION_TIMEOUT)),
    ]);
  }
  if (replaced) location.reload();
  else registration?.update().catch(() => {});
  return replaced;
}

/** Requests persistent storage. Firefox shows a prompt, so call this only once data is stored. */
export function requestPersistence() {
  if (!asked) navigator.storage?.persist?.().catch(() => {});
  asked = true;
}

export const isPersistent = async () =>
  Boolean(await navigator.storage?.persisted?.().catch(() => false));
