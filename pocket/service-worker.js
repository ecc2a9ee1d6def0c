// Caches one complete release for offline play. A new release is activated only between games.

import { cacheName } from "./caches.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const CACHE = cacheName(HOME, SITE.id);

/**
 * Caches every file of this release. If any download fails, the install fails and the old release
 * stays active.
 */
async function cacheRelease() {
  const cache = await caches.open(CACHE);
  for (const [name, integrity] of Object.entries(SITE.files)) {
    if (await cache.match(name)) continue;
    // File names include a content hash, so an unchanged file is copied from the previous cache.
    const response = (await caches.match(name)) ?? (await fetch(name, { integrity }));
    await cache.put(name, response);
  }
  // Verify the HTML page by its release id, not by a hash, because some hosts inject HTML.
  const page = await fetch(HOME, { cache: "no-cache" });
  const html = await page.text();
  if (!html.includes(`<!-- ${SITE.id} -->`)) throw new Error("the host is between two releases");
  await cache.put(HOME, new Response(html, { headers: { "Content-Type": "text/html" } }));
}

async function deleteOldCaches() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(cacheName(HOME, "")));
  await Promise.all(ours.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const name = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(name, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(cacheRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(deleteOldCaches()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
