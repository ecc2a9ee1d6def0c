// Stores strings in IndexedDB that are too large for localStorage, such as pictures. If IndexedDB
// is blocked or full, a string stays in memory until the page is reloaded.

import { edition } from "./edition.js";

/** @type {Map<string, string>} */
const unsaved = new Map();
/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/** @returns {Promise<IDBDatabase>} */
const open = () =>
  new Promise((done, fail) => {
    const request = indexedDB.open(`${edition.storageName}large`, 1);
    request.onupgradeneeded = () => request.result.createObjectStore("texts");
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });

/** @param {IDBTransactionMode} mode @param {(texts: IDBObjectStore) => IDBRequest} makeRequest */
async function transact(mode, makeRequest) {
  try {
    opening ??= open();
    const transaction = (await opening).transaction("texts", mode);
    const request = makeRequest(transaction.objectStore("texts"));
    return await new Promise((done, fail) => {
      transaction.oncomplete = () => done(request.result);
      transaction.onabort = () => fail(transaction.error);
    });
  } catch (error) {
    // Reconnect next time, because Safari closes the database connection of a background tab.
    opening = undefined;
    throw error;
  }
}

/**
 * Returns the string stored under `key`, or "" if there is none.
 * @param {string} key @returns {Promise<string>}
 */
export async function loadLarge(key) {
  const read = () => transact("readonly", (texts) => texts.get(key));
  return (
    unsaved.get(key) ??
    (await read()
      .catch(read)
      .catch(() => "")) ??
    ""
  );
}

/** Returns whether some string is held only in memory, and so would be lost in a reload. */
export const hasUnsavedLarge = () => [...unsaved.values()].some(Boolean);

/** @param {string} key @param {string} text The string to store, or "" to delete the key. */
export async function saveLarge(key, text) {
  const write = () =>
    transact("readwrite", (texts) => (text ? texts.put(text, key) : texts.delete(key)));
  // The string counts as unsaved from now on, because a write to a lost connection may never end.
  unsaved.set(key, text);
  try {
    await write().catch(write);
    if (unsaved.get(key) === text) unsaved.delete(key);
  } catch {
    if (text) dispatchEvent(new Event("unsaved"));
  }
}
