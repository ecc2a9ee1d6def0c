// Keeps one whole release for playing offline. A new one waits until a page is between games.

import { cacheName } from "./caches.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const CACHE = cacheName(HOME, SITE.id);

/** If any file fails, so does the install, and the release before stays as it was. */
async function keepRelease() {
  const cache = await caches.open(CACHE);
  for (const [name, integrity] of Object.entries(SITE.files)) {
    if (await cache.match(name)) continue;
    // A file's name holds its hash, so one that has not changed comes from the release before.
    const response = (await caches.match(name)) ?? (await fetch(name, { integrity }));
    await cache.put(name, response);
  }
  // Not by its hash, since some hosts add to a page.
  const page = await fetch(HOME, { cache: "no-cache" });
  const html = await page.text();
  if (!html.includes(`<!-- ${SITE.id} -->`)) throw new Error("the host is between two releases");
  await cache.put(HOME, new Response(html, { headers: { "Content-Type": "text/html" } }));
}

async function dropOthers() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(cacheName(HOME, "")));
  await Promise.all(ours.filter((name) => name !== CACHE).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const name = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(name, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
