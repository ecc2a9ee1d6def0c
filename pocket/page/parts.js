// Loads and verifies a "part", which is one gzipped file of the release. A part is embedded in the
// HTML of the single-file build, and otherwise comes from the offline cache or the network.

import { cacheName } from "../caches.js";

export const ONE_FILE = document.documentElement.hasAttribute("data-one-file");
const STALL_TIMEOUT = 30_000;
/** @type {Promise<void>[]} */
const writes = [];

/** Resolves when every part that has been downloaded so far is in the cache, or has failed to be. */
export const partsCached = () => Promise.all(writes);

/**
 * @param {Part} part
 * @param {object} [options]
 * @param {(bytes: number) => void} [options.onProgress] Called with the bytes loaded so far.
 * @param {() => Promise<unknown>} [options.beforeDownload] Awaited if the network is needed.
 */
export async function loadPart(part, { onProgress = () => {}, beforeDownload } = {}) {
  let bytes = await (ONE_FILE ? embedded(part) : cached(part));
  if (!bytes && !ONE_FILE) {
    await beforeDownload?.();
    bytes =
      (await download(part, onProgress, "default")) ??
      // Try again without the HTTP cache, which may have a damaged copy.
      (await download(part, onProgress, "reload"));
  }
  if (!bytes) throw new Error(`${part.name} is missing or damaged`);
  onProgress(part.size);
  return bytes;
}

/**
 * Returns `bytes` if they have the part's size and hash, and otherwise undefined.
 * @param {Part} part @param {Uint8Array<ArrayBuffer>} bytes
 */
async function verified({ size, sha256 }, bytes) {
  if (bytes.length !== size) return undefined;
  // `crypto.subtle` is undefined on plain http. The gzip checksum still detects damage there.
  if (!crypto.subtle) return bytes;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCharCode(...digest)) === sha256 ? bytes : undefined;
}

/** @param {Part} part */
async function embedded(part) {
  const read = () => document.getElementById(part.name)?.textContent ?? "";
  const length = 4 * Math.ceil(part.size / 3);
  // The worker's embedded files come after this script in the HTML, so the browser may still be
  // parsing them.
  if (read().length < length && document.readyState === "loading") {
    await new Promise((done) => addEventListener("DOMContentLoaded", done));
  }
  const base64 = read();
  return base64.length === length ? verified(part, decodeBase64(base64)) : undefined;
}

/** @param {string} base64 @returns {Uint8Array<ArrayBuffer>} */
function decodeBase64(base64) {
  // Newer browsers have a native decoder, which is several times as fast.
  const native = /** @type {any} */ (Uint8Array).fromBase64?.(base64);
  if (native) return native;
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** Opens this release's cache. This rejects on plain http, and where site data is blocked. */
const openCache = async () => caches.open(cacheName(document.baseURI, RELEASE.id));

/** @param {Part} part */
async function cached(part) {
  try {
    const cache = await openCache();
    const response = await cache.match(part.name);
    const bytes = response && (await verified(part, new Uint8Array(await response.arrayBuffer())));
    if (response && !bytes) await cache.delete(part.name);
    return bytes;
  } catch {
    return undefined;
  }
}

/** @param {Part} part @param {(bytes: number) => void} onProgress @param {RequestCache} cache */
async function download(part, onProgress, cache) {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALL_TIMEOUT);
  let timer = watch();
  const bytes = new Uint8Array(part.size);
  try {
    const response = await fetch(part.name, { cache, signal: stalled.signal });
    if (!response.ok || !response.body) return undefined;
    const reader = response.body.getReader();
    for (let length = 0, chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      if (length + chunk.value.length > part.size) return undefined;
      bytes.set(chunk.value, length);
      length += chunk.value.length;
      onProgress(length);
      clearTimeout(timer);
      timer = watch();
    }
  } finally {
    clearTimeout(timer);
  }
  if (!(await verified(part, bytes))) return undefined;
  // Cache the part, so that the service worker does not download it again. The caller does not
  // wait for the disk.
  const response = new Response(bytes);
  writes.push(
    openCache()
      .then((cached) => cached.put(part.name, response))
      .catch(() => {}),
  );
  return bytes;
}
