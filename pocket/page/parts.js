// Gets one of the gzipped parts, whole: from the single file, the offline copy or the network.

import { cacheName } from "../caches.js";

export const ONE_FILE = document.documentElement.hasAttribute("data-one-file");
const STALLED_AFTER = 30_000;

/** @param {Part} part @param {(bytes: number) => void} [onProgress] Told how much has come. */
export async function loadPart(part, onProgress = () => {}) {
  const bytes = ONE_FILE
    ? await embedded(part)
    : ((await kept(part)) ??
      (await download(part, onProgress, "default")) ??
      // The browser's own cache may be what holds the damaged copy.
      (await download(part, onProgress, "reload")));
  if (!bytes) throw new Error(`${part.name} is missing or damaged`);
  onProgress(part.size);
  return bytes;
}

/** Returns the bytes if they are the part's. @param {Part} part @param {Uint8Array<ArrayBuffer>} bytes */
async function ifWhole({ size, sha256 }, bytes) {
  if (bytes.length !== size) return undefined;
  if (!crypto.subtle) return bytes; // Missing on plain http. Unzipping has its own checksum.
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCharCode(...digest)) === sha256 ? bytes : undefined;
}

/** @param {Part} part */
async function embedded(part) {
  const read = () => document.getElementById(part.name)?.textContent ?? "";
  const length = 4 * Math.ceil(part.size / 3);
  // The engine's parts come after this script, so the browser may still be reading them.
  if (read().length < length && document.readyState === "loading") {
    await new Promise((done) => addEventListener("DOMContentLoaded", done));
  }
  const base64 = read();
  if (base64.length !== length) return undefined;
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return ifWhole(part, bytes);
}

/** There is no cache on plain http, nor in some private windows. */
const openCache = () => globalThis.caches?.open(cacheName(document.baseURI, RELEASE.id));

/** @param {Part} part */
async function kept(part) {
  try {
    const cache = await openCache();
    const response = await cache.match(part.name);
    const bytes = response && (await ifWhole(part, new Uint8Array(await response.arrayBuffer())));
    if (response && !bytes) await cache.delete(part.name);
    return bytes;
  } catch {
    return undefined;
  }
}

/** @param {Part} part @param {(bytes: number) => void} onProgress @param {RequestCache} cache */
async function download(part, onProgress, cache) {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(), STALLED_AFTER);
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
  if (!(await ifWhole(part, bytes))) return undefined;
  // The service worker then finds it there, and does not download it again.
  await openCache()
    ?.then((kept) => kept.put(part.name, new Response(bytes)))
    .catch(() => {});
  return bytes;
}
