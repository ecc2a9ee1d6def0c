// Caches one complete release for offline play. A new release is activated only between games.

import { cacheName } from "./caches.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const CACHE = cacheName(HOME, SITE.id);
const FILES = [...Object.keys(SITE.files), HOME];

const ourCaches = async () =>
  (await caches.keys()).filter((name) => name.startsWith(cacheName(HOME, "")));

/** Returns a verified copy of one of the release's files. @param {string} name */
async function obtain(name) {
  if (name === HOME) return downloadPage();
  // File names include a content hash, so an unchanged file is copied from an earlier release.
  for (const cacheName of await ourCaches()) {
    const earlier = await caches.match(name, { cacheName });
    if (earlier) return earlier;
  }
  const integrity = SITE.files[name];
  // The HTTP cache may hold a damaged copy for as long as the host's `max-age` allows.
  return fetch(name, { integrity }).catch(() => fetch(name, { integrity, cache: "reload" }));
}

/** Verifies the HTML page by its release id, not by a hash, because some hosts inject HTML. */
async function downloadPage() {
  // With "no-cache", the host could confirm a damaged copy in the HTTP cache by its ETag.
  const html = await (await fetch(HOME, { cache: "reload" })).text();
  if (!html.includes(`<!-- ${SITE.id} -->`)) throw new Error("the host is between two releases");
  return new Response(html, { headers: { "Content-Type": "text/html" } });
}

/**
 * Caches each file of this release that is not cached yet. If a download fails during the install,
 * the install fails and the old release stays active.
 * @param {() => void} [onMissing] Called before each file that must be added.
 */
async function cacheRelease(onMissing) {
  const cache = await caches.open(CACHE);
  for (const name of FILES) {
    if (await cache.match(name)) continue;
    onMissing?.();
    await cache.put(name, await obtain(name));
  }
}

/** Refills the offline copy, and reports each CopyState to a page. @param {MessagePort} port */
async function completeCopy(port) {
  try {
    await cacheRelease(() => port.postMessage("saving"));
    // A cache that is deleted while it is open still accepts files, so look it up again.
    const found = await Promise.all(FILES.map((name) => caches.match(name, { cacheName: CACHE })));
    port.postMessage(found.every(Boolean) ? "ready" : "missing");
  } catch {
    port.postMessage("missing");
  }
}

async function deleteOldCaches() {
  const old = (await ourCaches()).filter((name) => name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const name = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(name, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(cacheRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(deleteOldCaches()));
// Pages of every release send "take over" to the waiting worker, so that message must not change.
worker.addEventListener("message", (event) =>
  event.waitUntil(event.data === "take over" ? worker.skipWaiting() : completeCopy(event.ports[0])),
);
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
